// A recording at any one step. Nothing is replayed from the start: each answer is a few binary searches.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/diagnosis.hpp"
#include "recording/history.hpp"
#include "words/names.hpp"

namespace queens::homework {

struct Variable {
  std::string name;
  std::string value;     ///< As a programmer would write it, cut short if it is long.
  bool changed = false;  ///< At this very step.
};

struct Call {
  std::string function;  ///< Empty for the globals.
  int line = 0;
  std::vector<Variable> variables;
  Index called = 0;  ///< A step.
};

struct Moment {
  int line = 0;                    ///< From 1; 0 if nothing ran.
  std::vector<Call> calls = {};    ///< The globals, then from the outermost call to the running one.
  std::size_t calls_left_out = 0;  ///< From after the globals, if the stack is very deep.
  Index node = 0;                  ///< Of the search.
  std::vector<Square> queens = {};
  std::string_view output = {};  ///< So far. It lives as long as the replay.
  std::string sentence = {};
  std::string cause = {};  ///< Of the mistake, wherever that or its call is shown.
  bool is_mistake = false;
};

class Replay {
 public:
  /// Throws InputError as `diagnose` does.
  explicit Replay(Recording recording, const std::string& board = {});
  Replay(const Replay&) = delete;  // Its history refers to its recording.
  Replay& operator=(const Replay&) = delete;

  const Recording& recording() const { return recording_; }
  const Diagnosis& diagnosis() const { return diagnosis_; }
  const Search& search() const { return diagnosis_.search; }

  /// One past the recorded steps: the run is over, and the sentence is the verdict.
  Index last_step() const { return static_cast<Index>(recording_.steps.size()); }
  Moment at(Index step, Labels labels = Labels::from_zero) const;

 private:
  std::vector<Variable> variables(Index frame, Index step) const;
  std::string board_news(Index step, const Names& names) const;
  std::string sentence(Index step, const std::vector<Call>& calls, const Names& names) const;
  std::string renamed(std::string text, const Names& names) const;

  Recording recording_;
  Diagnosis diagnosis_;
  History history_;
};

}  // namespace queens::homework
