// How large the tiles of a family may be. This fixes the numbering of units, so saved counts depend on it.
#pragma once

#include <optional>

#include "count/tiling.hpp"

namespace queens::counting {

/// A thread's memory in the numbering colours-2 is a power of two in this range.
inline constexpr std::uint32_t least_megabytes = 128, most_megabytes = 2048;

/// More than this would make a count of that size no faster.
std::uint32_t useful_megabytes(int size);

/// The tiles of the numbering colours-1, which need up to 256 MB.
TileSizes first_tile_sizes(const Family& family, int size, int queens);

/// The tiles of colours-2. Nothing if the family is of necklaces, and one of each needs more memory than
/// that.
std::optional<TileSizes> tile_sizes(const Family& family, int size, int queens, std::uint32_t megabytes);

}  // namespace queens::counting
