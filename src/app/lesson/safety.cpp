#include "lesson/safety.hpp"

#include "board/geometry.hpp"

namespace queens::lesson {

std::vector<SafetyStep> safety_steps(const Problem& problem, const State& state, const Names& names) {
  const Square square = state.event.square;
  if (problem.is_blocked(square))
    return {{Check::blocked, {}, {}, "The square is blocked, so it is not safe."}};

  std::vector<Square> queens = queens_on_board(problem, state);
  if (is_empty(problem.board)) std::ranges::reverse(queens);
  std::vector<SafetyStep> steps;
  for (const Square queen : queens) {
    const int gap = std::abs(queen.column - square.column);
    const int rows = std::abs(queen.row - square.row);
    const std::string variables = "r=" + std::to_string(queen.row) + " gap=" + std::to_string(gap);
    const std::string apart = "The queen in " + names.row(queen.row) + " is " + counted(rows, "row") +
                              " and " + counted(gap, "column") + " away: ";
    if (gap == 0) {
      steps.push_back(
          {Check::column, queen, variables, apart + "the same column, so the square is not safe."});
    } else if (gap == rows) {
      steps.push_back({Check::diagonal, queen, variables,
                       apart + "equal distances mean a diagonal, so the square is not safe."});
    } else {
      steps.push_back({Check::compare, queen, variables, apart + "neither the same column nor a diagonal."});
      continue;
    }
    return steps;
  }
  steps.push_back({Check::safe,
                   {},
                   {},
                   queens.empty()
                       ? "There is no queen to compare it with, so the square is safe."
                       : "Every queen has been checked and none attacks it, so the square is safe."});
  return steps;
}

}  // namespace queens::lesson
