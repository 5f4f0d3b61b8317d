// Backtracking as the textbooks teach it. One array holds the board: queens[row] is that row's column.
#include "solve/textbook.hpp"

namespace queens {
namespace {

/// Whether no queen in the rows above attacks the square.
bool is_safe(const Solution& queens, int row, int column) {
  for (int distance = 1; distance <= row; ++distance) {
    const int other = queens[row - distance];
    if (other == column) return false;             // straight above
    if (other == column - distance) return false;  // on the upper-left diagonal
    if (other == column + distance) return false;  // on the upper-right diagonal
  }
  return true;
}

/// Fills this row and all below it, if the queens above allow that.
bool search(Solution& queens, int row, int size) {
  if (row == size) return true;  // Every row has its queen.

  for (int column = 0; column < size; ++column) {
    if (!is_safe(queens, row, column)) continue;
    queens.push_back(column);                        // Place a queen,
    if (search(queens, row + 1, size)) return true;  // try to fill the rest,
    queens.pop_back();                               // and if that fails, take it back.
  }
  return false;  // No column works: backtrack.
}

}  // namespace

std::optional<Solution> textbook_solution(int size) {
  Solution queens;
  if (search(queens, 0, size)) return queens;
  return std::nullopt;
}

}  // namespace queens
