// Lists the placements on a quarter of the board: the squares with one row parity and one column parity.
//
// The upper and the lower half of the rows are each solved once by backtracking, and filed by the columns
// that they use. The placements on a given set of columns are then the pairs of halves that split those
// columns and share no diagonal, which a loop without branches finds.
#pragma once

#include <span>
#include <vector>

#include "count/colour_unit.hpp"
#include "count/kernel/squares.hpp"

namespace queens::counting {

class Quarter {
 public:
  /// The quarter's rows are those of the set if it is black, and the others of that parity if it is white.
  Quarter(const Squares& squares, Colour colour, int row_parity, const LineSet& rows);

  /// Every way to put a queen in each of its rows and each of the set's (or the other) columns. It lasts
  /// until the next call.
  std::span<const Diagonals> list(const LineSet& columns);

 private:
  struct Half {
    std::vector<std::uint32_t> first;  ///< Indexed by the set of columns.
    std::vector<Diagonals> placements;

    std::span<const Diagonals> on(Lines columns) const {
      return {placements.data() + first[columns], placements.data() + first[columns + 1]};
    }
  };

  Lines own(const LineSet& set, int parity) const;
  Half solve(Lines rows) const;
  template <class Found>
  void search(Lines rows, Lines columns, Diagonals used, const Found& found) const;

  const Squares& squares_;
  Colour colour_;
  int row_parity_, column_parity_;
  Half upper_, lower_;
  std::vector<std::uint32_t>
      splits_;  ///< Which of a set's columns go to the upper half, as bits of an index.
  std::vector<Diagonals> found_;
};

}  // namespace queens::counting
