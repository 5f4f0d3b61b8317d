#include "count/kernel/halves.hpp"

#include <cstdlib>
#include <numeric>

#include "count/kernel/deal.hpp"

namespace queens::counting {

FreeQuarter::FreeQuarter(const Squares& squares, Lines rows, Lines columns, int column_parity) {
  std::vector<int> order(line_count(squares.size(), 1));
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int row) { return std::abs(4 * row + 3 - squares.size()); });
  for (const int row : order) {
    for (int column = 0; column < line_count(squares.size(), column_parity); ++column) {
      if ((rows >> row & columns >> column & 1) == 0) continue;
      // On one half, the diagonals lie two apart.
      const HalfPlacement lines = 1ULL << row | 1ULL << (16 + column) | 1ULL << (32 + (row + column) / 2) |
                                  1ULL << (48 + (row - column + 16) / 2);
      halves[(row + column) % 2].push_back(
          {squares.diagonals(2 * row + 1, 2 * column + column_parity), lines});
    }
  }
}

HalfPlacement* HalfList::room_for(std::size_t more) {
  if (const std::size_t needed = size + more + layer_size; storage.size() < needed)
    storage.resize(needed + needed / 4);
  return &storage[size];
}

}  // namespace queens::counting
