#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "board/geometry.hpp"

namespace queens {

/// The heart of the checker. It needs five bits a queen, and the columns need not be stored anywhere.
template <class ColumnOfRow>
bool is_solution(int size, ColumnOfRow column_of) {
  if (size <= 32) {  // A word for each kind of line.
    std::uint64_t columns = 0;
    std::uint64_t falling = 0;
    std::uint64_t rising = 0;
    for (int row = 0; row < size; ++row) {
      const Square queen{row, column_of(row)};
      if (queen.column < 0 || queen.column >= size) return false;
      columns |= std::uint64_t{1} << queen.column;
      falling |= std::uint64_t{1} << falling_index(queen, size);
      rising |= std::uint64_t{1} << rising_index(queen);
    }
    return std::popcount(columns) == size && std::popcount(falling) == size && std::popcount(rising) == size;
  }
  // Columns, then falling diagonals, then rising ones.
  std::vector<std::uint64_t> taken(5 * static_cast<std::size_t>(size) / 64 + 1);
  std::uint64_t clashes = 0;
  for (int row = 0; row < size; ++row) {
    const Square queen{row, column_of(row)};
    if (queen.column < 0 || queen.column >= size) return false;
    for (const unsigned line :
         {queen.column, size + falling_index(queen, size), 3 * size + rising_index(queen)}) {
      const std::uint64_t bit = std::uint64_t{1} << line % 64;
      clashes |= taken[line / 64] & bit;
      taken[line / 64] |= bit;
    }
  }
  return clashes == 0;
}

}  // namespace queens
