// The plan for boards with little freedom left, where splitting by colour costs more than it saves.
// A unit fixes the queens of the most constrained rows, and backtracking does the rest.
#pragma once

#include "count/plan.hpp"

namespace queens::counting {

/// `open` has a bit for each column that each row may use.
std::unique_ptr<Plan> make_row_plan(const std::vector<std::uint32_t>& open);

}  // namespace queens::counting
