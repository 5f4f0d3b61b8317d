// What the kernel's choices and units cost, fitted to one AVX-512 core at 2.6 GHz.
// The guesses size batches and choose plans. A saved count keeps both, so they may be refitted.
#pragma once

#include "count/colour_unit.hpp"
#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

/// The faster join for a colour that has this many of the board's queens.
JoinKind best_join(int size, int queens);

/// `open_share` is the share of the squares on which a queen may stand.
double guess_seconds(int size, double open_share, const ColourUnit& unit);

}  // namespace queens::counting
