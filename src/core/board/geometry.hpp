// Questions about a board that every layer asks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "queens/board.hpp"

namespace queens {

constexpr int rising_index(Square square) { return square.row + square.column; }
constexpr int falling_index(Square square, int size) { return square.row - square.column + size - 1; }

/// Whether two different squares share a row, a column or a diagonal.
inline bool attack(Square a, Square b) {
  return a != b &&
         (a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column));
}

inline bool is_empty(const Board& board) {
  return board.queens.empty() && board.blocked.empty() && board.excluded.empty();
}

template <class Item>
void sort_distinct(std::vector<Item>& items) {
  if (!std::ranges::is_sorted(items)) std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Sorts the board's lists and drops repeats, so that boards which look the same compare equal.
inline void normalise(Board& board) {
  sort_distinct(board.queens);
  sort_distinct(board.blocked);
  sort_distinct(board.excluded);
}

/// Throws InputError if the size is out of range or anything lies off the board.
void validate(const Board& board);

/// For each row, a bit for each column where a completion may have a queen: not blocked, not excluded and not
/// attacked by a pinned queen. A pinned row keeps at most its queen's bit. For sizes up to 32.
std::vector<std::uint32_t> open_columns(const Board& board);

}  // namespace queens
