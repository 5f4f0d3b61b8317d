#pragma once

namespace queens::app {

/// Prints the times of the product and of a plain bit-mask backtracker, from many random pins down to few.
void print_pinned_times(int size);

}  // namespace queens::app
