// Cuts a family into work units, and numbers them.
//
// The odd rows, the even columns and the odd columns are each cut into *tiles*, small enough for the kernel's
// memory. A unit is one tile of each, and one set of even rows. Units that differ only in the even rows are
// consecutive: they form a *stretch*, and share the kernel's most expensive preparation.
#pragma once

#include <vector>

#include "count/families.hpp"
#include "count/plan.hpp"

namespace queens::counting {

/// The most sets in a tile.
struct TileSizes {
  std::size_t rows = 1, even_columns = 1, odd_columns = 1;
};

class Tiling {
 public:
  /// The family must not be empty.
  Tiling(Family family, TileSizes sizes);

  std::uint64_t unit_count() const { return first_unit_.back(); }
  /// The unit's lists point into this object.
  ColourUnit unit(std::uint64_t number) const;
  UnitRange stretch_of(std::uint64_t number) const { return locate(number).stretch; }

 private:
  struct Place {
    std::size_t odd_row_tile, even_column_tile, odd_column_tile;
    UnitRange stretch;
  };

  Place locate(std::uint64_t number) const;

  Family family_;
  TileSizes sizes_;
  /// A tile's *reach* is how many even row sets rank high enough to keep any of it. Three tiles make a
  /// stretch as long as their least reach.
  std::vector<std::uint64_t> odd_row_reach_, even_column_reach_, odd_column_reach_;
  /// Of all odd column tiles, if the other two reach this far.
  std::vector<std::uint64_t> units_within_reach_;
  std::vector<std::uint64_t> first_unit_ = {0};  ///< Of each tile of odd rows, and then the end.
};

}  // namespace queens::counting
