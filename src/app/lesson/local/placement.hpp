// At most one queen a row, who may attack each other.
#pragma once

#include <array>
#include <vector>

#include "lesson/moment.hpp"
#include "lesson/problem.hpp"

namespace queens::lesson {

/// It counts the queens on every line, so what a move would do is known at once.
class Placement {
 public:
  Placement() { columns_.fill(no_queen); }

  /// Of the row's queen, or no_queen.
  int column(int row) const { return columns_[row]; }  // NOLINT(bugprone-signed-char-misuse): a number
  bool has_queen(Square square) const { return column(square.row) == square.column; }
  /// Those that share a line, whether or not another queen stands between them.
  int pairs() const { return pairs_; }

  /// How many queens of other rows share a line with the square.
  int attackers(Square square) const {
    return in_column_[square.column] + falling_[falling(square)] + rising_[rising(square)] -
           (has_queen(square) ? 3 : 0);
  }
  /// The pairs that there would be if the row's queen, who must be there, moved to the square.
  int pairs_after(Square square) const {
    return pairs_ + attackers(square) - attackers({square.row, column(square.row)});
  }

  void clear(int row) {
    const Square square{row, column(row)};
    if (square.column == no_queen) return;
    pairs_ -= attackers(square);
    --in_column_[square.column], --falling_[falling(square)], --rising_[rising(square)];
    columns_[row] = no_queen;
  }

  /// In place of the row's queen, if it has one.
  void put(Square square) {
    clear(square.row);
    pairs_ += attackers(square);
    ++in_column_[square.column], ++falling_[falling(square)], ++rising_[rising(square)];
    columns_[square.row] = static_cast<std::int8_t>(square.column);
  }

  std::vector<Square> queens() const {
    std::vector<Square> all;
    for (int row = 0; row < max_size; ++row) {
      if (column(row) != no_queen) all.push_back({row, column(row)});
    }
    return all;
  }

 private:
  static int falling(Square square) { return square.column - square.row + max_size; }
  static int rising(Square square) { return square.column + square.row; }

  std::array<std::int8_t, max_size> columns_;
  std::array<std::uint8_t, max_size> in_column_ = {};
  std::array<std::uint8_t, 2 * max_size> falling_ = {};
  std::array<std::uint8_t, 2 * max_size> rising_ = {};
  int pairs_ = 0;
};

}  // namespace queens::lesson
