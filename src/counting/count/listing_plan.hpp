// The plan for a board that is too large for the others, but has little of it left open. Its one unit lists
// the solutions.
#pragma once

#include "count/plan.hpp"

namespace queens::counting {

/// Throws InputError for a malformed board, or one with too many open squares.
std::unique_ptr<Plan> make_listing_plan(const Board& board);

}  // namespace queens::counting
