// A solution by formula, for every size but 2 and 3 (Hoffman, Loessi and Moore, 1969).
//
// On an even board two staircases of knight's moves do it: the top half takes the odd columns and the bottom
// half the even ones. They clash when size mod 6 is 2, and then the top staircase starts in the middle, wraps
// round, and is turned half a turn to make the bottom. Neither pattern touches the main diagonal, so an odd
// board is the even one below it plus a queen in the last corner.
#pragma once

namespace queens {

constexpr int constructed_column(int size, int row) {
  const int even = size - size % 2;
  const int half = even / 2;
  if (row == even) return row;
  if (even % 6 != 2) return row < half ? 2 * row + 1 : 2 * (row - half);
  if (row < half) return (2 * row + half - 1) % even;
  return even - 1 - (2 * (even - 1 - row) + half - 1) % even;
}

}  // namespace queens
