#include "count/kernel/squares.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace queens::counting {

Squares::Squares(int size, const std::vector<std::uint32_t>& open) : size_(size) {
  struct Slant {
    bool falling;
    int offset;  // From the main diagonal of that direction.
  };
  for (const int colour : {0, 1}) {
    std::vector<Slant> lines;
    // Size 33 has too many diagonals for a word. Those of one square can go, since no two queens share them.
    const int furthest = size_ > 32 ? size_ - 2 : size_ - 1;
    for (int offset = -furthest; offset <= furthest; ++offset) {
      if ((offset + size_ - 1 + colour) % 2 == 0) lines.push_back({false, offset});
      if ((offset + colour) % 2 == 0) lines.push_back({true, offset});
    }
    std::ranges::stable_sort(lines, {}, [](Slant line) { return std::abs(line.offset); });
    Diagonals bit = Diagonals{1} << 63;
    for (const Slant line : lines) {
      for (int row = 0; row < size_; ++row) {
        const int column = line.offset + (line.falling ? row : size_ - 1 - row);
        if (column < 0 || column >= size_ || (!open.empty() && (open[row] >> column & 1) == 0)) continue;
        diagonals_[row][column] |= bit;
        ++lengths_[colour][std::countr_zero(bit)];
      }
      bit >>= 1;
    }
  }
}

}  // namespace queens::counting
