// Whether what a program printed answers the puzzle: with a solution, all of them, or their number.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "printout/printout.hpp"
#include "recording/recording.hpp"
#include "recording/search.hpp"

namespace queens::homework {

/// The solutions that a program's board passed through.
struct Reached {
  std::size_t count = 0;  ///< Different ones.
  Index first = none;     ///< A step.
  /// It took back the last of them and searched on, so it was not content with what it had.
  bool searched_on = false;
  bool share_a_queen = false;
};

Reached solutions_reached(const Search& search);

struct Answer {
  enum class Grade { right, wrong, unclear };
  Grade grade = Grade::unclear;
  std::string words;       ///< A sentence about the output.
  std::size_t offset = 0;  ///< Of the output that is wrong.
  bool too_few = false;    ///< It is true to what was reached, but there are more solutions.
  bool too_many = false;
  std::size_t solutions = 0;  ///< The different ones that it printed.
  bool has_total = false;
  std::vector<PrintedBoard> failures = {};  ///< The printed boards that are not solutions.
};

/// `search` may be empty, apart from its size.
Answer judge_answer(const Recording& recording, const Search& search);

}  // namespace queens::homework
