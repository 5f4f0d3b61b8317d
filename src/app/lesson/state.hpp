// One moment of a recursive search as a plain value. The call stack is data here, not the machine's own, so
// that a search can be copied, put aside and taken up again: that is all that stepping backwards needs.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lesson/moment.hpp"
#include "lesson/problem.hpp"

namespace queens::lesson {

/// A queen and everything that was tried while it stood: a subtree of the search.
struct Branch {
  Square square;
  Step placed = 0;
  Step removed = 0;
  std::uint64_t nodes = 0;
  std::uint64_t solutions = 0;

  friend bool operator==(const Branch&, const Branch&) = default;
};

/// One call of search().
struct Frame {
  int row = 0;
  int column = no_queen;         ///< The loop variable.
  std::size_t first_branch = 0;  ///< Where this call's finished branches begin in State::branches.
  Step placed = 0;               ///< When its queen was placed; 0 while it has none.
  std::uint64_t placements_before = 0;
  std::uint64_t solutions_before = 0;

  friend bool operator==(const Frame&, const Frame&) = default;
};

struct State : Moment {
  std::array<std::int8_t, max_size> queens = {};  ///< The column of each row's queen, or no_queen.

  /// The first `depth` frames are running. Any others have returned, and keep the path to a solution.
  std::vector<Frame> frames;
  int returned_row = 0;          ///< Of the call that returned last.
  std::vector<Branch> branches;  ///< The finished branches of all frames, outermost first.

  /// The columns and diagonals that hold a queen. Only meaningful while no two queens share one.
  std::uint64_t columns = 0;
  std::uint64_t falling = 0;
  std::uint64_t rising = 0;

  bool has_queen(Square square) const { return queens[square.row] == square.column; }
  Frame& top() { return frames[depth - 1]; }
  const Frame& top() const { return frames[depth - 1]; }

  /// The columns of an empty row that no queen attacks, without regard to the board's edge.
  Columns unattacked(int row) const {
    return ~static_cast<Columns>(columns | falling >> (max_size - 1 - row) | rising >> row);
  }

  /// Puts a queen on a square, or takes it off, without counting a move.
  void toggle(Square square) {
    queens[square.row] = static_cast<std::int8_t>(has_queen(square) ? no_queen : square.column);
    columns ^= std::uint64_t{1} << square.column;
    falling ^= std::uint64_t{1} << (square.column - square.row + max_size - 1);
    rising ^= std::uint64_t{1} << (square.column + square.row);
  }

  friend bool operator==(const State&, const State&) = default;
};

/// The squares of an empty row where a queen could go now.
inline Columns open_squares(const Problem& problem, const State& state, int row) {
  return problem.unblocked[row] & state.unattacked(row);
}

/// The first row without a queen, or the size if there is none.
int first_empty_row(const Problem& problem, const State& state);

/// The first empty row that has no open square.
std::optional<int> dead_row(const Problem& problem, const State& state);

/// The queens in other rows that attack a square: those above it nearest first, as the textbook looks for
/// them, then those below.
std::vector<Square> attackers(const Problem& problem, const State& state, Square square);

std::vector<Square> queens_on_board(const Problem& problem, const State& state);

}  // namespace queens::lesson
