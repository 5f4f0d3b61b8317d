// What the kernel's choices and units cost. The guesses size batches and choose plans, and the parts of a
// count must agree on both. So a released numbering keeps its guesses, and they use only exactly rounded
// arithmetic.
#pragma once

#include "count/colour_unit.hpp"
#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

/// The faster join for a colour that has this many of the board's queens.
JoinKind best_join(int size, int queens);

/// Smaller groups have more pivots and so fewer survivors, but each group must sieve and slice its own.
std::size_t least_group(JoinKind kind, bool in_sections);

/// For the numbering colours-2, on one AVX2 core at 3 GHz. `open_share` is the share of the squares on which
/// a queen may stand.
double guess_seconds(int size, double open_share, const ColourUnit& unit);
/// For colours-1, on one AVX-512 core at 2.6 GHz.
double first_guess_seconds(int size, double open_share, const ColourUnit& unit);

}  // namespace queens::counting
