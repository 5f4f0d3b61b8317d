// The plan for boards with little freedom left, where splitting by colour costs more than it saves.
// A unit fixes the queens of the most constrained rows, and row_search.hpp does the rest.
#pragma once

#include "count/plan.hpp"

namespace queens::counting {

/// `open` has a bit for each column that each row may use. The time decides how many rows a unit fixes.
std::unique_ptr<Plan> make_row_plan(std::string label, const std::vector<std::uint32_t>& open,
                                    double seconds_per_node);

}  // namespace queens::counting
