// Backtracking row by row, for boards with few open squares, on many positions at once.
//
// Plain backtracking loses most of its time to branches that the processor guesses wrongly. Here each row has
// a stack of positions that wait for a queen in it. A pass gives each of a few hundred its next queen, in
// vectors, and moves those that can go on to the next row's stack. No branch depends on a position.
#pragma once

#include <cstdint>
#include <span>
#include <stop_token>

namespace queens::counting {

struct OpenRow {
  int number;
  std::uint32_t columns;
};

/// The ways to fill all of a board's rows, which are taken in this order. Solutions are found a few at a
/// time, so 64 bits cannot overflow. If stopped, the count is too low.
std::uint64_t search_rows(std::span<const OpenRow> rows, const std::stop_token& stop);

}  // namespace queens::counting
