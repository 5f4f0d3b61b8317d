// The kernel's tuning. No result and no numbering depends on it. The figures come from timing the same units
// of n = 20 to 30 with one value after another, on a Zen 5 core with AVX-512 and with AVX2.
#pragma once

#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

/// The faster join for a colour that has this many of the board's queens. Pairs that fit get rarer with each
/// queen that it has more than the other, but less so on a large board.
constexpr JoinKind best_join(int size, int queens) {
  const int lead = 2 * queens - size;
  return lead >= (size < 26 ? 6 : 7) ? JoinKind::sparse : JoinKind::dense;
}

/// Smaller groups have more pivots and so fewer survivors, but each group must sieve and slice its own. A
/// join skips about half of a list that has sections.
constexpr int least_group(JoinKind kind, bool in_sections) {
  return kind == JoinKind::dense ? 3000 : in_sections ? 2500 : 1500;
}

}  // namespace queens::counting
