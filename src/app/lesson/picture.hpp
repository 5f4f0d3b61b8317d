// What there is to see on the board, without saying how it is drawn.
#pragma once

#include <optional>
#include <vector>

#include "lesson/algorithm.hpp"

namespace queens::lesson {

struct SquareLook {
  enum class Piece { none, queen, pinned_queen };
  enum class Mark {
    none,
    attacked,   ///< By some queen on the board.
    ruled_out,  ///< Rejected by the running call, struck out just now, or marked by a player.
    exhausted,  ///< A queen stood here and was taken back.
    blocked,
  };

  Piece piece = Piece::none;
  Mark mark = Mark::none;
  int attacks = -1;  ///< A number to show, if not negative.

  friend bool operator==(const SquareLook&, const SquareLook&) = default;
};

/// The square that the latest step was about.
struct Spotlight {
  enum class Kind { safe, rejected, placed, taken_back, chosen };
  Kind kind = Kind::safe;
  Square square;
  std::optional<Square> from = {};  ///< Where a placed queen came from.

  friend bool operator==(const Spotlight&, const Spotlight&) = default;
};

struct Picture {
  int size = 0;
  std::vector<SquareLook> cells = {};
  std::vector<std::pair<Square, Square>> attacks;  ///< Lines, from the attacker.
  std::optional<Spotlight> spotlight;
  std::vector<Square> culprits;    ///< Queens to be ringed.
  std::vector<Square> ghosts;      ///< Imagined queens, numbered from 1.
  std::optional<Square> compared;  ///< The queen that the spotlit square is being checked against.
  std::optional<int> active_row;
  std::optional<int> active_column;
  std::optional<int> dead_row;
  std::optional<int> dead_column;
  bool solved = false;
  bool has_array = true;  ///< The code that is shown keeps its queens in queens[].

  SquareLook& at(Square square) { return cells[square.row * size + square.column]; }
  const SquareLook& at(Square square) const { return cells[square.row * size + square.column]; }

  friend bool operator==(const Picture&, const Picture&) = default;
};

/// The board's blocked squares, and its queens as pinned ones.
Picture picture_of(const Board& board);
Picture picture_of(const Solution& solution);
Picture picture_of(const Search& search, const State& state);

/// Takes the dots off the attacked squares.
void hide_attacks(Picture& picture);

/// The board as one of the state's calls saw it on entry.
Picture picture_of_call(const Search& search, State state, int frame);

}  // namespace queens::lesson
