#pragma once

#include <cstdint>

namespace queens::app {

/// Prints the cycles that sampled units take for each 512 pairs of an outer and an inner placement.
void print_cycles_per_pair(int size, std::uint64_t samples);

}  // namespace queens::app
