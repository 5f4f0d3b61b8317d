// A remainder as an exact cover: its squares are numbered, and each lies on four numbered lines.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/remainder.hpp"

namespace queens {

/// Lines are numbered from 0: the open rows, the open columns, and then the diagonals that have squares.
struct Cover {
  struct Lines {
    int row, column, rising, falling;
  };

  explicit Cover(const Remainder& remainder);

  /// The most squares in any row or column.
  int widest_line() const;

  /// Whether the rows can at least be given distinct columns. Backtracking and SAT solvers both take
  /// exponential time to notice that twenty rows are confined to nineteen columns.
  bool has_perfect_matching() const;

  int rows;
  std::vector<Square> squares;               ///< Row by row.
  std::vector<Lines> lines_of;               ///< By square.
  std::vector<std::vector<int>> squares_on;  ///< By line.
};

}  // namespace queens
