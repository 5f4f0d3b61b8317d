// Forward checking (Haralick and Elliott, 1980), with the choice of the next row left open. Each new queen
// strikes out the squares that it attacks, and is taken back at once if some row has none left.
#pragma once

#include <string_view>

#include "lesson/recursive_search.hpp"

namespace queens::lesson::forward_checking {

/// Returns an empty row, or the size if there is none.
using RowChoice = int (*)(const Problem&, const State&);

/// One test is counted for each open square that is checked against a new queen.
void advance(const Problem& problem, State& state, RowChoice next_row);
std::string tell(const Problem& problem, const State& state, const Names& names);

/// Listings, given the one function that differs: next_row(open).
std::string cpp(std::string_view next_row);
std::string java(std::string_view next_row);
std::string python(std::string_view next_row);
std::string pseudocode(std::string_view next_row);

}  // namespace queens::lesson::forward_checking
