// An algorithm is a function from one state to the next, with its listings and its sentences.
// Each file NAME.cpp in algorithms/ defines `NAME_algorithm::definition()`, and the build finds it.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/state.hpp"
#include "words/names.hpp"

namespace queens::lesson {

struct Verdict {
  bool right = false;
  std::string explanation;              ///< Of a wrong guess, only why it fails.
  std::string answer = {};              ///< The real move and its reason, for a learner who is stuck.
  std::optional<Square> attacker = {};  ///< The queen that rules the guess out, if one does.
};

struct Algorithm {
  std::string_view name;  ///< On the command line and in saved lessons.
  std::string_view title;
  int position = 0;          ///< In menus.
  bool recursive = true;     ///< If not, it has no search tree, finds one solution and proves nothing.
  bool picks_rows = false;   ///< Whether it fills the rows in an order of its own.
  bool looks_ahead = false;  ///< Whether it knows which squares of later rows are attacked.

  /// Completes step 0, given the pinned queens.
  void (*begin)(const Problem&, State&) = nullptr;
  /// Does the one thing that follows `state.event`, and records it there.
  void (*advance)(const Problem&, State&) = nullptr;
  /// What `state.event` was, and why.
  std::string (*tell)(const Problem&, const State&, const Names&) = nullptr;

  /// Whether a learner can work out the next move from a state with this event.
  bool (*asks_after)(Action) = nullptr;
  /// Judges a click in `asked`, given the state just after the real move.
  Verdict (*judge)(const Problem&, const State& asked, const State& moved, Square guess,
                   const Names&) = nullptr;

  /// In the notation that listing.hpp describes.
  std::string cpp;
  std::string java;
  std::string python;
  std::string pseudocode;
};

const std::vector<const Algorithm*>& algorithms();
std::vector<std::string> algorithm_names();

/// Throws InputError if there is none of that name.
const Algorithm& find_algorithm(std::string_view name);

enum class Ending { solved, no_solution, gave_up };

/// An algorithm at work on a problem: the step stream behind both the window and `queens trace`.
class Search {
 public:
  Search(const Algorithm& algorithm, Problem problem);

  const Algorithm& algorithm() const { return *algorithm_; }
  const Problem& problem() const { return problem_; }

  State start() const;

  /// The state must not be finished.
  void advance(State& state) const {
    ++state.step;
    algorithm_->advance(problem_, state);
  }

  std::string sentence(const State& state, Labels labels = Labels::from_zero) const;
  /// The state at the finish, or after `most_steps`, or once stopped.
  State run(Step most_steps, const std::stop_token& stop = {}) const;
  /// For a finished state.
  Ending ending(const State& state) const;

 private:
  const Algorithm* algorithm_;
  Problem problem_;
};

}  // namespace queens::lesson
