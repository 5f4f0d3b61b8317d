#include "lesson/state.hpp"

#include "board/geometry.hpp"

namespace queens::lesson {

int first_empty_row(const Problem& problem, const State& state) {
  int row = 0;
  while (row < problem.size() && state.queens[row] != no_queen) ++row;
  return row;
}

std::optional<int> dead_row(const Problem& problem, const State& state) {
  for (int row = 0; row < problem.size(); ++row) {
    if (state.queens[row] == no_queen && open_squares(problem, state, row) == 0) return row;
  }
  return std::nullopt;
}

std::vector<Square> attackers(const Problem& problem, const State& state, Square square) {
  std::vector<Square> found;
  const auto examine = [&](int row) {
    const Square queen{row, state.queens[row]};
    if (queen.column != no_queen && attack(queen, square)) found.push_back(queen);
  };
  for (int row = square.row - 1; row >= 0; --row) examine(row);
  for (int row = square.row + 1; row < problem.size(); ++row) examine(row);
  return found;
}

std::vector<Square> queens_on_board(const Problem& problem, const State& state) {
  std::vector<Square> queens;
  for (int row = 0; row < problem.size(); ++row) {
    if (state.queens[row] != no_queen) queens.push_back({row, state.queens[row]});
  }
  return queens;
}

}  // namespace queens::lesson
