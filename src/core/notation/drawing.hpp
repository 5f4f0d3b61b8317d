// Which rows belong to a drawn board, and which of their cells are its squares.
#pragma once

#include "notation/chooser.hpp"

namespace queens::notation {

struct Drawing {
  enum Shape { broken, square, cropped, folded };  ///< A folded board is all on one line.
  Shape shape = broken;
  std::vector<const Row*> rows = {};
  std::size_t taken = 0;  ///< With the rules between them.
  std::size_t size = 0;
  std::size_t left = 0;  ///< Cells before the squares.
  std::size_t gaps = 0;  ///< Between its rows.

  std::vector<Cell> squares() const;
};

/// Most of a grid's row is marks, zeros and ones, or it is a 1 on some other number. Most of a list is not.
bool is_grid_like(const Row* row);

/// The first row after the front that is no rule, if only a few come between.
std::size_t past_rules(Rows rows);

/// The front row must be grid-like. Takes no rows if that is mere decoration.
Drawing find_drawing(Rows rows, const Reader& reader);

/// Whether so many of a mark on a board of that size are one a row, give or take a quarter.
constexpr bool is_about_one_a_row(std::ptrdiff_t count, std::ptrdiff_t size) {
  return 4 * std::max(count - size, size - count) <= size;
}

/// The board that it shows. Throws InputError if its marks make no sense.
Board read_marks(const Drawing& drawing, Reader& reader);

}  // namespace queens::notation
