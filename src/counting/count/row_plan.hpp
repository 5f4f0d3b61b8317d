// The plan for boards with little freedom left, where splitting by colour costs more than it saves.
// A unit fixes the queens of the most constrained rows, and row_search.hpp does the rest.
#pragma once

#include "count/plan.hpp"

namespace queens::counting {

/// rows-1 and rows-2. They differ only in how they guess the time, and so in how many rows a unit fixes.
enum class RowNumbering { first, second };

/// `open` has a bit for each column that each row may use.
std::unique_ptr<Plan> make_row_plan(const std::vector<std::uint32_t>& open, RowNumbering numbering);

}  // namespace queens::counting
