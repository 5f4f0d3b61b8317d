// Reasoning as a person does it, with no search. Every row and every column needs a queen, so a line on which
// all squares but one can be ruled out has its queen on that one. How hard it is to rule them out grades a
// step, and the hardest step grades a puzzle.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "queens/board.hpp"

namespace queens::game {

enum class Difficulty {
  easy,    ///< The other squares are attacked.
  medium,  ///< A queen on one of them would attack all that is left of another line.
  hard,    ///< A queen on one of them would force further queens, and those leave a line with no square.
};

inline constexpr std::array difficulties = {Difficulty::easy, Difficulty::medium, Difficulty::hard};

std::string_view to_string(Difficulty difficulty);

struct Line {
  enum class Kind { row, column };
  Kind kind = Kind::row;
  int index = 0;

  friend bool operator==(const Line&, const Line&) = default;
};

/// Why no queen can stand on a square that is not attacked.
struct Refutation {
  Square square;
  std::vector<Square> forced;  ///< The queens that would have to follow, in order.
  Line starved;                ///< The line that would then have no square.
};

struct Deduction {
  Difficulty difficulty = Difficulty::easy;
  Line line;
  std::vector<Refutation> ruled_out;  ///< All the line's safe squares but one.
  Square square;                      ///< That one.
};

/// The simplest step that the position allows, if any is within the limit. For sizes up to 32.
std::optional<Deduction> deduce(const Board& position, Difficulty limit = Difficulty::hard);

/// The hardest step on the way to a full board, or nothing if steps within the limit do not get there. Each
/// step is a proof, so a position with a grade has exactly one completion.
std::optional<Difficulty> grade(const Board& position, Difficulty limit = Difficulty::hard);

/// The first line that needs a queen and has no safe square.
std::optional<Line> starved_line(const Board& position);

/// The first of the rows without a queen that have the fewest safe squares; nothing on a full board.
std::optional<int> tightest_row(const Board& position);

}  // namespace queens::game
