// Random small problems, and the slowest possible ways to judge them.
#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <ostream>

#include "board/geometry.hpp"

namespace queens {

inline void PrintTo(Square square, std::ostream* out) { *out << square.row << ',' << square.column; }

inline void PrintTo(const Board& board, std::ostream* out) {
  *out << "size " << board.size << ", queens";
  for (const Square square : board.queens) PrintTo(square, &(*out << ' '));
  *out << ", blocked";
  for (const Square square : board.blocked) PrintTo(square, &(*out << ' '));
  *out << ", " << board.excluded.size() << " excluded diagonals";
}

}  // namespace queens

namespace queens::test {

/// From `least` to `most`, whatever RapidCheck's current size. Only inside a property.
inline int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

/// With up to so many of each thing. The lists are in no order, and may hold repeats.
inline Board pick_board(int size, int queens, int blocked, int excluded) {
  Board board{size};
  for (int i = pick(0, queens); i > 0; --i) board.queens.push_back({pick(0, size - 1), pick(0, size - 1)});
  for (int i = pick(0, blocked); i > 0; --i) board.blocked.push_back({pick(0, size - 1), pick(0, size - 1)});
  for (int i = pick(0, excluded); i > 0; --i) {
    board.excluded.push_back({static_cast<Diagonal::Direction>(pick(0, 1)), pick(0, 2 * size - 2)});
  }
  return board;
}

inline bool is_forbidden(Square square, const Board& board) {
  for (const auto [direction, index] : board.excluded) {
    const bool rises = direction == Diagonal::Direction::rising;
    if (index == (rises ? square.row + square.column : square.row - square.column + board.size - 1))
      return true;
  }
  return std::ranges::count(board.blocked, square) > 0;
}

inline void extend(Solution& start, const Board& problem, std::vector<Solution>& found) {
  const int row = static_cast<int>(start.size());
  if (row == problem.size) return found.push_back(start);
  for (int column = 0; column < problem.size; ++column) {
    bool fits = true;
    for (int above = 0; fits && above < row; ++above) {
      fits = start[above] != column && std::abs(start[above] - column) != row - above;
    }
    for (const Square pin : problem.queens) fits = fits && (pin.row == row) == (pin.column == column);
    if (!fits || is_forbidden({row, column}, problem)) continue;
    start.push_back(column);
    extend(start, problem, found);
    start.pop_back();
  }
}

/// Every solution, in lexicographic order.
inline std::vector<Solution> brute_force(const Board& problem) {
  std::vector<Solution> found;
  Solution start;
  extend(start, problem, found);
  return found;
}

}  // namespace queens::test
