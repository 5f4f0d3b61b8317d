// What the colour numberings have in common. It is frozen with them: see record.hpp.
#pragma once

#include <functional>

#include "count/colour_plan.hpp"

namespace queens::counting {

/// The least tile size that needs no more tiles than `most` does, so that the last tile is no sliver.
std::size_t evened(std::size_t count, std::size_t most);

struct TileLimits {
  std::uint64_t table_rows;
  std::uint64_t inner_placements;
  std::uint64_t outer_placements;  ///< Of both colours together.
  std::uint64_t columns;           ///< In a tile.
};

/// The terms with `queens` on even rows and even columns as sets, in the largest tiles within the limits.
/// Empty if there are none.
std::vector<Tiling> tile_sets(const Problem& problem, int queens, const TileLimits& limits);
/// The limits that keep a thread within the problem's megabytes.
TileLimits limits_for_megabytes(const Problem& problem);

/// The same terms as necklaces. A tile has as many of the columns, up to `most_columns`, as still `fit` with
/// as many of the rows, and then as many rows as fit. Wide tiles of columns give the dense join like lanes to
/// choose from, but make units long and tables large.
std::vector<Tiling> tile_necklaces(int size, int queens, std::size_t most_columns,
                                   const std::function<bool(std::uint64_t rows, std::uint64_t columns)>& fit);
/// The same terms as halves.
std::vector<Tiling> tile_halves(int size, int queens);

/// What a cost model sees of a unit.
struct Workload {
  struct List {
    double sets;
    int queens;
  };
  struct Quarters {
    List outer, inner;

    int queens() const { return outer.queens + inner.queens; }
  };

  Workload(const Problem& problem, const ColourUnit& unit);

  /// Of one of the list's sets.
  double placements(List list) const;
  /// The fuller a colour's diagonals are, the fewer inner placements survive a group's pivots.
  double usual_survival(int queens) const;

  int size;
  double open_share = 0;     ///< Of all squares.
  double rows, evens, odds;  ///< The sets that the unit keeps of each tile.
  Quarters black, white;
};

}  // namespace queens::counting
