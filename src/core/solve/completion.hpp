#pragma once

#include "queens/check.hpp"
#include "solve/deadline.hpp"
#include "solve/remainder.hpp"

namespace queens {

/// Finds any completion or proves that there is none, with the tool that suits the problem.
Completion complete(const Remainder& remainder, const Deadline& deadline);

/// Counts a problem's solutions one by one, at any size, or gives up. Quick when few rows are open.
std::optional<std::uint64_t> count_by_listing(const Board& problem, const Patience& patience);

struct EmptyLine {
  Line kind = Line::row;  ///< A row or a column.
  int index = 0;
};

/// The first row, or else column, on which no queen can stand. Nothing if the pinned queens break a rule.
std::optional<EmptyLine> find_empty_line(const Board& problem);

}  // namespace queens
