#pragma once

#include <vector>

#include "queens/board.hpp"

namespace queens::game {

/// Every completion of pinned queens and blocked squares, by a search that shares nothing with the product.
std::vector<Solution> brute_force(const Board& board);

}  // namespace queens::game
