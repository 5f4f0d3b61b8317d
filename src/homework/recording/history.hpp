// A recording's variables at any step. Nothing is replayed from the start: each answer is a binary search.
#pragma once

#include <string>
#include <vector>

#include "recording/recording.hpp"
#include "recording/value.hpp"

namespace queens::homework {

/// A variable, or a field of an object, that has changed.
struct Difference {
  std::string name;  ///< Of a field, without its object's.
  Value before, after;
  Index step = 0;  ///< At which its variable last changed.
};

/// Where a line of code has this name or keyword, and not as part of a longer one; or `npos`.
std::size_t find_word(std::string_view text, std::string_view word);

class History {
 public:
  /// The recording must outlive it.
  explicit History(const Recording& recording);

  /// The latest change of each of the call's variables that is in scope, in order of their first appearance.
  std::vector<Change> variables(Index frame, Index step) const;
  /// The variables with which the call began.
  std::vector<Change> arguments(Index frame) const;

  /// Between two steps, among the variables that the call had at both.
  std::vector<Difference> differences(Index frame, Index from, Index to) const;

  /// As a programmer would write it, cut short if it is long.
  std::string shown(Index value) const;
  /// With those of its arguments that are short, as in "solve(board, 3)".
  std::string call_name(Index frame) const;

 private:
  const Recording& recording_;
  std::vector<Change> by_variable_;  ///< Sorted by frame, name and step.
};

}  // namespace queens::homework
