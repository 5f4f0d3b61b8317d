// What is left of a phrase without its labels and punctuation, before it is known what board it belongs to.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace queens::notation {

/// A number, or a mark as its character's code negated.
using Cell = int;
using Cells = std::span<const Cell>;

/// The side of the smallest board that has a solution, but for the board of one square. Fewer cells are too
/// few to be known for a row by their looks.
inline constexpr std::size_t least_cells = 4;

constexpr Cell mark(char symbol) { return -static_cast<unsigned char>(symbol); }
inline constexpr Cell none = -1;          ///< -1, None, null or NaN.
inline constexpr Cell blank = mark(' ');  ///< Nothing between two separators.

constexpr bool is_letter_mark(Cell cell) {
  return (cell <= mark('a') && cell >= mark('z')) || cell == mark('?');
}
/// An empty row in a list, and an empty square in a grid.
constexpr bool is_hole(Cell cell) {
  return cell == none || cell == blank || cell == mark('.') || cell == mark('-') || cell == mark('_');
}

/// Whether no number is too large for a list of this length.
inline bool fits(Cells cells) { return std::ranges::max(cells) <= std::ssize(cells); }

/// Whether the cells are the numbers from 0 or from 1, each once.
bool is_permutation(Cells cells);

/// The cells without the blank ones at either end.
Cells unpadded(Cells cells);

/// A cell for each character.
std::vector<Cell> cells_of(std::string_view packed);

struct Row {
  enum Kind {
    plain,     ///< A list or part of one, a row of a grid, or two numbers that may be a square.
    pair,      ///< Row and column.
    keyed,     ///< The same as name and value, which need not count from the same number.
    block,     ///< A blocked square.
    chess,     ///< Rank and file, from 1.
    literals,  ///< Part of a SAT solver's model.
    size,      ///< "n = 8"
    init,      ///< The last three are the names of CSPLib's lists, whose pairs follow.
    blocks,
    diags,
  };
  Kind kind = plain;
  std::vector<Cell> cells = {};  ///< Never empty.
  int line = 0;
  Cell highest = 0;  ///< Of a plain row.
  int number = -1;   ///< If the row is one number. Its cells are then its digits, if those could be a row.
  int queen_place = -1;    ///< In the line, if it has one Q and spaces that may be squares.
  int last_place = 0;      ///< Of its last mark, in that case.
  bool after_gap = false;  ///< A blank line, prose, a frame or the end of a group came before.
  bool in_brackets = false;
  bool is_packed = false;  ///< As in ".Q..".
  bool is_framed = false;  ///< As in "| Q |   |".
  bool is_drawn = false;   ///< It has marks that no list has.
  bool is_rule = false;    ///< Like "-----" or "*****", it may be mere decoration.
};

Row make_row(std::vector<Cell> cells, bool is_packed = false);

}  // namespace queens::notation
