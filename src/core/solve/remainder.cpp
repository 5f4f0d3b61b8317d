#include "solve/remainder.hpp"

namespace queens {
namespace {

std::vector<int> lines_without_queen(const Board& problem, int Square::* coordinate) {
  std::vector<bool> taken(problem.size);
  for (const Square queen : problem.queens) taken[queen.*coordinate] = true;
  std::vector<int> open;
  open.reserve(std::max<std::ptrdiff_t>(problem.size - std::ssize(problem.queens), 0));
  for (int line = 0; line < problem.size; ++line) {
    if (!taken[line]) open.push_back(line);
  }
  return open;
}

}  // namespace

void Remainder::Diagonals::exclude(Diagonal diagonal) {
  const unsigned index = diagonal.index + (diagonal.direction == Diagonal::Direction::rising ? 0 : 2 * size_);
  if (bit(index) == 0) flip(index);
}

Remainder::Remainder(const Board& problem)
    : size_(problem.size),
      rows_(lines_without_queen(problem, &Square::row)),
      columns_(lines_without_queen(problem, &Square::column)),
      diagonals_(problem.size),
      blocked_(problem.blocked) {
  for (const Square queen : problem.queens) {
    if (diagonals_.are_free(queen)) diagonals_.toggle(queen);  // A queen may be listed twice.
  }
  for (const Diagonal diagonal : problem.excluded) diagonals_.exclude(diagonal);
  sort_distinct(blocked_);
}

bool Remainder::allows_at_most(std::int64_t squares) const {
  if (open_rows() > 5000) return false;
  for (const int row : rows_) {
    squares -= std::ranges::count_if(columns_, [&](int column) { return allows({row, column}); });
    if (squares < 0) return false;
  }
  return true;
}

void Remainder::pin(Square square) {
  rows_.erase(std::ranges::lower_bound(rows_, square.row));
  columns_.erase(std::ranges::lower_bound(columns_, square.column));
  diagonals_.toggle(square);
}

void Remainder::unpin(Square square) {
  rows_.insert(std::ranges::lower_bound(rows_, square.row), square.row);
  columns_.insert(std::ranges::lower_bound(columns_, square.column), square.column);
  diagonals_.toggle(square);
}

Solution merge_with_pins(std::vector<int> columns, const Board& problem) {
  if (problem.queens.empty()) return columns;
  constexpr int open = -1;
  Solution solution(problem.size, open);
  for (const auto [row, column] : problem.queens) solution[row] = column;
  auto next = columns.begin();
  for (int& column : solution) {
    if (column == open) column = *next++;
  }
  return solution;
}

}  // namespace queens
