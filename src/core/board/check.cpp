#include "queens/check.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <unordered_map>

#include "board/geometry.hpp"
#include "board/is_solution.hpp"

namespace queens {
namespace {

constexpr std::array all_lines = {Line::row, Line::column, Line::falling_diagonal, Line::rising_diagonal};

int line_index(Line line, Square square, int size) {
  switch (line) {
    case Line::row: return square.row;
    case Line::column: return square.column;
    case Line::falling_diagonal: return falling_index(square, size);
    case Line::rising_diagonal: break;
  }
  return rising_index(square);
}

/// The queens on each of a set of parallel lines. A line costs one bit until it is shared.
class LineCounts {
 public:
  explicit LineCounts(int size) : taken_(2 * size - 1) {}

  /// Adds a queen, and returns how many were there before it.
  std::uint32_t add(int index) {
    if (taken_[index]) return ++newcomers_[index];
    taken_[index] = true;
    return 0;
  }

 private:
  std::vector<bool> taken_;
  std::unordered_map<int, std::uint32_t> newcomers_;
};

Faults<Attack> find_attacks(std::span<const Square> queens, int size, std::size_t max_examples) {
  Faults<Attack> attacks;
  for (const Line line : all_lines) {
    LineCounts counts(size);
    for (const Square& queen : queens) {
      const int index = line_index(line, queen, size);
      const std::uint32_t earlier = counts.add(index);
      if (earlier == 0) continue;
      attacks.total += earlier;
      for (const Square* other = queens.data(); attacks.examples.size() < max_examples && other != &queen;
           ++other) {
        if (line_index(line, *other, size) == index) attacks.examples.push_back({*other, queen, line});
      }
    }
  }
  return attacks;
}

template <class Fault>
void note(Faults<Fault>& faults, Fault fault, std::size_t max_examples) {
  if (faults.total++ < max_examples) faults.examples.push_back(fault);
}

/// The squares that a problem rules out.
class Forbidden {
 public:
  explicit Forbidden(const Board& board)
      : size_(board.size), blocked_(board.blocked), excluded_(board.excluded) {
    std::ranges::sort(blocked_);
    std::ranges::sort(excluded_);
  }

  bool contains(Square square) const {
    using enum Diagonal::Direction;
    return std::ranges::binary_search(blocked_, square) ||
           std::ranges::binary_search(excluded_, Diagonal{rising, rising_index(square)}) ||
           std::ranges::binary_search(excluded_, Diagonal{falling, falling_index(square, size_)});
  }

 private:
  int size_;
  std::vector<Square> blocked_;
  std::vector<Diagonal> excluded_;
};

/// The common case, in one pass: a queen for each row in order, nothing forbidden, and nothing to report.
bool is_plain_solution(const Board& board) {
  if (std::ssize(board.queens) != board.size || !board.blocked.empty() || !board.excluded.empty())
    return false;
  return is_solution(board.size,
                     [&](int row) { return board.queens[row].row == row ? board.queens[row].column : -1; });
}

}  // namespace

CheckReport check(const Board& board, std::size_t max_examples) {
  if (board.size >= 1 && board.size <= max_board_size && is_plain_solution(board)) return {};
  validate(board);
  std::span<const Square> queens = board.queens;
  std::vector<Square> distinct;
  if (std::ranges::adjacent_find(queens, std::greater_equal{}) != queens.end()) {
    distinct = board.queens;
    sort_distinct(distinct);
    queens = distinct;
  }

  CheckReport report{.attacks = find_attacks(queens, board.size, max_examples)};
  const Forbidden forbidden(board);
  std::vector<bool> has_queen(board.size);
  for (const Square queen : queens) {
    has_queen[queen.row] = true;
    if (forbidden.contains(queen)) note(report.forbidden, queen, max_examples);
  }
  for (int row = 0; row < board.size; ++row) {
    if (!has_queen[row]) note(report.empty_rows, row, max_examples);
  }
  return report;
}

bool completes(const Solution& solution, const Board& problem) {
  validate(problem);
  const int size = problem.size;
  if (std::ssize(solution) != size) return false;
  if (std::ranges::any_of(solution, [size](int column) { return column < 0 || column >= size; }))
    return false;

  const Forbidden forbidden(problem);
  const auto column_of = [&](int row) {
    return forbidden.contains({row, solution[row]}) ? -1 : solution[row];
  };
  if (!is_solution(size, column_of)) return false;
  return std::ranges::all_of(problem.queens, [&](Square pin) { return solution[pin.row] == pin.column; });
}

}  // namespace queens
