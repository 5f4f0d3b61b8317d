// The colour split, its symmetries, and the numbering of its work units.
//
// Squares of different colours share no diagonal. Once it is known which rows R and columns C hold the queens
// on black squares, the colours are independent: Q = Σ Black(R, C) × White(not R, not C). R and C each have
// an even and an odd part, so a term of that sum is four line sets, and all terms with the same number of
// black queens form a *family*. Symmetries permute the four sets, so only terms in which the even rows have
// the highest rank are counted, with a weight.
//
// A family's odd rows, even columns and odd columns are cut into tiles small enough for the kernel's memory.
// A unit is one tile of each, and one set of even rows. Units that differ only in the even rows are
// consecutive: they form a *stretch*, and share the kernel's most expensive preparation.
#pragma once

#include <vector>

#include "count/colour_unit.hpp"
#include "count/plan.hpp"

namespace queens::counting {

class Family {
 public:
  /// `open` has a bit for each column that each row may use. `queens` stand on even rows and even columns.
  Family(const std::vector<std::uint32_t>& open, bool symmetric, int queens);

  std::uint64_t unit_count() const { return first_unit_.back(); }
  /// The unit's lists point into this family.
  ColourUnit unit(std::uint64_t number) const;
  UnitRange stretch_of(std::uint64_t number) const { return locate(number).stretch; }

 private:
  struct Place {
    std::size_t odd_row_tile, even_column_tile, odd_column_tile;
    UnitRange stretch;
  };

  void rank_for_even_size(int size, int queens);
  void rank_for_odd_size(int size);
  void cut_tiles(int size, int queens);

  Place locate(std::uint64_t number) const;

  std::vector<LineSet> even_rows_, odd_rows_, even_columns_, odd_columns_;
  bool half_turn_ = false;
  std::size_t rows_per_tile_ = 1, columns_per_tile_ = 1;
  /// A tile's *reach* is how many even row sets rank high enough to keep any of it. Three tiles make a
  /// stretch as long as their least reach.
  std::vector<std::uint64_t> odd_row_reach_, even_column_reach_, odd_column_reach_;
  std::vector<std::uint64_t>
      units_within_reach_;  ///< Of all odd column tiles, if the other two reach this far.
  std::vector<std::uint64_t> first_unit_ = {0};  ///< Of each tile of odd rows, and then the end.
};

/// False if the diagonals of one colour are too few and too short for this many queens, whatever their lines.
bool colour_can_hold(int size, int queens);

/// About how many ways there are to put `queens` on as many given rows and columns of a quarter of the board.
std::uint64_t typical_placements(int size, int queens);

}  // namespace queens::counting
