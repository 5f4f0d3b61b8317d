// The functions that the listings of local searches share: below, uniform, pick, attacks, pairs,
// attacked_rows, clear_board, and moves, cost and make for a Move.
#pragma once

#include "lesson/algorithm.hpp"

namespace queens::lesson {

/// Puts those that each source calls before its own helpers.
Sources with_local_helpers(Sources sources);

}  // namespace queens::lesson
