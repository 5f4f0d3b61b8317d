// What there is to see on the board, without saying how it is drawn.
#pragma once

#include <optional>
#include <vector>

#include "lesson/recursive_search.hpp"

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
  int number = -1;       ///< Shown if it is not negative.
  bool is_best = false;  ///< No other number is lower.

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

/// Two generations of a genetic algorithm, which are shown beside the board.
struct Breeding {
  struct Member {
    std::vector<int> columns;
    int fitness = 0;

    friend bool operator==(const Member&, const Member&) = default;
  };

  int generation = 0;  ///< Of the young.
  int population = 0;
  int perfect_fitness = 0;
  std::vector<Member> old = {};
  std::vector<Member> young = {};
  std::optional<std::array<int, 2>> parents = {};  ///< A and B, among the old.
  std::optional<int> cut = {};                     ///< The first row that the last of the young has from B.
  std::optional<int> mutated_row = {};

  friend bool operator==(const Breeding&, const Breeding&) = default;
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
  std::optional<Breeding> breeding;

  SquareLook& at(Square square) { return cells[square.row * size + square.column]; }
  const SquareLook& at(Square square) const { return cells[square.row * size + square.column]; }

  friend bool operator==(const Picture&, const Picture&) = default;
};

/// The board's blocked squares, and its queens as pinned ones.
Picture picture_of(const Board& board);
Picture picture_of(const Solution& solution);
Picture picture_of(const RecursiveSearch& search, const State& state);

/// Every pair that shares a line, whether or not another queen stands between them.
std::vector<std::pair<Square, Square>> attacking_pairs(const std::vector<Square>& queens);

/// Takes off what would give the next move away: the dots on attacked squares, and the marks of the best.
void hide_attacks(Picture& picture);

/// The board as one of the state's calls saw it on entry.
Picture picture_of_call(const RecursiveSearch& search, State state, int frame);

}  // namespace queens::lesson
