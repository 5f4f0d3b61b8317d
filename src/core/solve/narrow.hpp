// The one hot loop of CoverSearch.
#pragma once

#include <cstddef>
#include <cstdint>

namespace queens {

/// A bit for each square that a row or column has left, and `open_line` until it has its queen.
using LineState = std::uint32_t;
inline constexpr LineState open_line = 1U << 31;

/// Arrays of lines are padded with zeros to a multiple of this.
inline constexpr std::size_t line_block = 16;

/// The open line with the fewest squares, and the lowest number among equals.
struct Tightest {
  std::uint32_t key;

  bool exists() const { return squares() < 32; }
  std::uint32_t squares() const { return key >> 16; }
  std::uint32_t line() const { return key & 0xFFFF; }
};

/// Sets to[i] = from[i] & keep[i]. `to` may be `from`.
Tightest narrow(const LineState* from, const LineState* keep, LineState* to, std::size_t lines);

}  // namespace queens
