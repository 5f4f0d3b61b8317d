// To the kernel, a queen is the two diagonals that it occupies, and a placement is the union of its queens.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace queens::counting {

/// A bit for each diagonal of one colour, from the top bit down. The longest, and so the busiest, come first.
using Diagonals = std::uint64_t;

enum class Colour { black, white };

class Squares {
 public:
  /// `open` has a bit for each column that each row may use.
  explicit Squares(const std::vector<std::uint32_t>& open) : Squares(static_cast<int>(open.size()), open) {}
  /// An empty board. At size 33, only the black squares are of use.
  explicit Squares(int size) : Squares(size, {}) {}

  int size() const { return size_; }
  /// The highest bit of Diagonals that no diagonal uses. There always is one.
  int spare_bit() const { return size_ > 32 ? 1 : 63 - (2 * size_ - 1 + size_ % 2); }
  /// 0 if no queen may stand there.
  Diagonals diagonals(int row, int column) const { return diagonals_[row][column]; }

  /// Rises with the share of that colour's placements that use any of these diagonals.
  int reach(Colour colour, Diagonals set) const;

 private:
  Squares(int size, const std::vector<std::uint32_t>& open);

  int size_;
  std::array<std::array<Diagonals, 33>, 33> diagonals_ = {};
  std::array<std::array<int, 64>, 2> open_squares_ = {};  ///< By colour and bit.
};

}  // namespace queens::counting
