#include "game/brute_force.hpp"

#include <algorithm>
#include <cstdlib>

namespace queens::game {
namespace {

bool clash(Square a, Square b) {
  return a != b &&
         (a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column));
}

void extend(const Board& board, Solution& columns, std::vector<Solution>& found) {
  const int row = static_cast<int>(columns.size());
  if (row == board.size) return found.push_back(columns);
  for (int column = 0; column < board.size; ++column) {
    const Square square{row, column};
    bool safe = std::ranges::count(board.blocked, square) == 0 &&
                std::ranges::none_of(board.queens, [&](Square pin) { return clash(pin, square); });
    for (int above = 0; safe && above < row; ++above) safe = !clash({above, columns[above]}, square);
    if (!safe) continue;
    columns.push_back(column);
    extend(board, columns, found);
    columns.pop_back();
  }
}

}  // namespace

std::vector<Solution> brute_force(const Board& board) {
  std::vector<Solution> found;
  Solution columns;
  extend(board, columns, found);
  return found;
}

}  // namespace queens::game
