// A lesson is all that is needed to show the same moment again: the problem, the algorithm and the step.
#pragma once

#include <string>
#include <string_view>

#include "lesson/algorithm.hpp"

namespace queens::lesson {

struct Lesson {
  Board board;
  std::string algorithm = "backtrack";
  std::string rival = {};  ///< An algorithm to compare it with, or empty.
  Goal goal = Goal::first_solution;
  std::uint64_t seed = 1;
  Step step = 0;

  /// One search, or two with a rival. Throws InputError if the lesson makes no sense.
  std::vector<Search> searches() const;

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

inline constexpr std::size_t max_lesson_bytes = 1 << 20;

std::string write_lesson(const Lesson& lesson);

/// Whether the text claims to be a lesson, as against a board.
bool is_lesson(std::string_view text);

/// Throws InputError, naming the field at fault.
Lesson read_lesson(std::string_view text);

}  // namespace queens::lesson
