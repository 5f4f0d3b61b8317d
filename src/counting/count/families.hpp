// The colour split, and how its symmetries sort the terms into families.
//
// Squares of different colours share no diagonal. Once it is known which rows R and columns C hold the queens
// on black squares, the colours are independent: Q = Σ Black(R, C) × White(not R, not C). R and C each have
// an even and an odd part, so a term of that sum is four line sets. A *family* is four lists of such sets,
// all with the same number of black queens; its terms are the ways to take one set from each list.
//
// The board's symmetries exchange terms of equal value, and only one of those is counted, with a weight. To
// choose it, each set has a rank that no symmetry changes. The term that is counted is the one whose even
// rows have the highest rank of its four sets.
#pragma once

#include <vector>

#include "count/colour_unit.hpp"

namespace queens::counting {

/// Each list is in order of rank. The flags are those of ColourUnit.
struct Family {
  std::vector<LineSet> even_rows, odd_rows, even_columns, odd_columns;
  bool half_turn = false;
  UnitKind kind = UnitKind::sets;

  bool empty() const {
    return even_rows.empty() || odd_rows.empty() || even_columns.empty() || odd_columns.empty();
  }
};

/// The numbers of queens that the even rows can have on black squares. The most even splits come first,
/// because they hold most of the work.
std::vector<int> family_sizes(int size);

/// The terms with `queens` on even rows and even columns. `open` has a bit for each column that each row may
/// use. Only an empty board is `symmetric`.
Family family_of_sets(const std::vector<std::uint32_t>& open, bool symmetric, int queens);

/// The same terms for an empty board, with only the symmetries that keep the dear colour's even quarter in
/// its place. The other quarter's sets are then all kept, and have no weight.
Family family_of_halves(int size, int queens);

/// The same terms for an empty board, in quartets of necklaces. They make several families,
/// because a necklace that is its own image needs fewer partners. The largest family is the first.
std::vector<Family> families_of_necklaces(int size, int queens);

/// About how many ways there are to put `queens` on as many given rows and columns of a quarter of the board.
std::uint64_t typical_placements(int size, int queens);

}  // namespace queens::counting
