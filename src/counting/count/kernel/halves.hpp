// What the halves join works on: see halves_join-inl.hpp.
#pragma once

#include <vector>

#include "count/colour_unit.hpp"
#include "count/kernel/squares.hpp"
#include "count/kernel/table.hpp"

namespace queens::counting {

/// Queens on one half. From the lowest, 16 bits each for rows, columns, rising and falling diagonals.
using HalfPlacement = std::uint64_t;

/// A quarter on the odd rows, in its two *halves*: the colours that it has as a board of its own.
struct FreeQuarter {
  struct Square {
    Diagonals diagonals;
    HalfPlacement lines;
  };

  /// Only the squares on these rows and columns.
  FreeQuarter(const Squares& squares, Lines rows, Lines columns, int column_parity);

  /// Row by row, from the middle outwards.
  std::array<std::vector<Square>, 2> halves;
};

/// A value for each set of rows with each set of columns.
struct CellValues {
  /// Indexed by a set. The sum of two is an index of `values`. Sets that are left out have the place 0, and
  /// the value 0 with every other.
  std::vector<std::uint32_t> row_places, column_places;
  std::vector<std::uint16_t> values;
};

/// Keeps its memory, and has room after its end for a layer to be read.
struct HalfList {
  std::vector<HalfPlacement> storage;
  std::size_t size = 0;

  std::span<const HalfPlacement> placements() const { return {storage.data(), size}; }
  HalfPlacement* room_for(std::size_t more);
};

struct HalvesScratch {
  std::array<std::array<HalfList, 17>, 2> lists;  ///< By half, and by the number of queens.
  HalfList candidates;
  std::vector<Line> planes, allowed;
  std::vector<std::uint64_t> bits, sources, fits;
};

}  // namespace queens::counting
