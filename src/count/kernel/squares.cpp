#include "count/kernel/squares.hpp"

#include <algorithm>
#include <cstdlib>

namespace queens::counting {

Squares::Squares(const std::vector<std::uint32_t>& open) : size_(static_cast<int>(open.size())) {
  struct Slant {
    bool falling;
    int offset;  // From the main diagonal of that direction.
  };
  for (const int colour : {0, 1}) {
    std::vector<Slant> lines;
    for (int offset = 1 - size_; offset < size_; ++offset) {
      if ((offset + size_ - 1 + colour) % 2 == 0) lines.push_back({false, offset});
      if ((offset + colour) % 2 == 0) lines.push_back({true, offset});
    }
    std::ranges::stable_sort(lines, {}, [](Slant line) { return std::abs(line.offset); });
    Diagonals bit = Diagonals{1} << 63;
    for (const Slant line : lines) {
      for (int row = 0; row < size_; ++row) {
        const int column = line.offset + (line.falling ? row : size_ - 1 - row);
        if (column >= 0 && column < size_ && (open[row] >> column & 1) != 0) diagonals_[row][column] |= bit;
      }
      bit >>= 1;
    }
  }
}

}  // namespace queens::counting
