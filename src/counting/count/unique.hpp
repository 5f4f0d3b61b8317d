// Counting up to rotation and reflection.
#pragma once

#include <optional>
#include <stop_token>

#include "queens/big_count.hpp"
#include "queens/board.hpp"

namespace queens::counting {

/// Throws InputError unless the board is empty: pins and blocks break the symmetry.
void require_symmetric(const Board& board);

/// How many solutions of an empty board a turn by so many quarters, 1 or 2, leaves unchanged; nothing if
/// stopped.
std::optional<BigCount> count_symmetric(int size, int quarters, int threads, const std::stop_token& stop);

/// The number of distinct solutions of an empty board, given the number of all; nothing if stopped.
std::optional<BigCount> count_unique(int size, BigCount all, int threads, const std::stop_token& stop);

}  // namespace queens::counting
