// An algorithm is a way from one step to the next, with its settings and its listings.
// Each file NAME.cpp in algorithms/ defines `NAME_algorithm::definition()`, and the build finds it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lesson/problem.hpp"
#include "words/names.hpp"

namespace queens::lesson {

struct State;
class LocalSearch;

/// A search that calls itself for each row. It has a tree, can find every solution, and can prove that there
/// is none. See recursion.hpp.
struct RecursiveMethod {
  bool picks_rows = false;   ///< Whether it fills the rows in an order of its own.
  bool looks_ahead = false;  ///< Whether it knows which squares of later rows are attacked.

  /// Completes step 0, given the pinned queens.
  void (*begin)(const Problem&, State&) = nullptr;
  /// Does the one thing that follows `state.event`, and records it there.
  void (*advance)(const Problem&, State&) = nullptr;
  /// What `state.event` was, and why.
  std::string (*tell)(const Problem&, const State&, const Names&) = nullptr;
};

/// Makes step 0 of a search that improves full boards, which the problem must outlive. See local/search.hpp.
using LocalMethod = std::unique_ptr<LocalSearch> (*)(const Problem&, std::uint64_t seed);

/// In the notation that listing.hpp describes.
struct Sources {
  std::string cpp;
  std::string java;
  std::string python;
  std::string pseudocode;
};

struct Algorithm {
  std::string_view name;  ///< On the command line and in saved lessons.
  std::string_view title;
  int position = 0;  ///< In menus.
  std::variant<RecursiveMethod, LocalMethod> method;
  Sources sources;
  std::vector<Setting> settings = {};

  bool is_local() const { return std::holds_alternative<LocalMethod>(method); }
  bool takes(std::string_view setting) const;
};

const std::vector<const Algorithm*>& algorithms();
std::vector<std::string> algorithm_names();
std::vector<std::string> local_search_names();
/// Those of all algorithms.
const std::vector<Setting>& all_settings();

/// Throws InputError if there is none of that name.
const Algorithm& find_algorithm(std::string_view name);

/// An algorithm and the problem that it is to work on.
class Search {
 public:
  Search(const Algorithm& algorithm, Problem problem)
      : algorithm_(&algorithm), problem_(std::move(problem)) {}

  const Algorithm& algorithm() const { return *algorithm_; }
  const Problem& problem() const { return problem_; }

 private:
  const Algorithm* algorithm_;
  Problem problem_;
};

}  // namespace queens::lesson
