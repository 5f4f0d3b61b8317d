// The second step in reading free-form text: the cells of a phrase, before it is known whether they make a
// list, a pair or a row of a grid.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace queens::notation {

/// A number, or one of the negative marks below.
using Cell = int;

namespace mark {
inline constexpr Cell dot = -1;
inline constexpr Cell dash = -2;
inline constexpr Cell blank = -3;  ///< Nothing between two separators.
inline constexpr Cell queen = -4;
inline constexpr Cell cross = -5;
inline constexpr Cell nought = -6;
inline constexpr Cell block = -7;
}  // namespace mark

/// Whether the mark occurs only in grids, never in lists.
constexpr bool is_drawn(Cell cell) { return cell <= mark::queen; }

struct Row {
  std::vector<Cell> cells = {};
  std::string digits = {};  ///< As typed, if the row is a single number: 0100 may be four cells.
  int line = 0;
  bool after_gap = false;
  bool is_packed = false;   ///< Marks without separators, as in ".Q..".
  bool is_pair = false;     ///< Two numbers, bracketed as a square is.
  bool is_blocked = false;  ///< A pair named as in block(1,2).
};

struct Tokens {
  Row row;
  std::size_t words = 0;          ///< Tokens that are not cells.
  std::size_t leading_words = 0;  ///< Those before the first cell.
  std::size_t packed_runs = 0;
  std::string_view last_word = {};
};

Tokens tokenise(std::string_view text);

}  // namespace queens::notation
