// To the kernel, a queen is the two diagonals that it occupies, and a placement is the union of its queens.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace queens::counting {

/// A bit for each diagonal of one colour, from the top bit down. The longest, and so the busiest, come first.
using Diagonals = std::uint64_t;

/// A number for each bit of Diagonals.
using PerDiagonal = std::array<int, 64>;

enum class Colour { black, white };

constexpr Colour other(Colour colour) { return colour == Colour::black ? Colour::white : Colour::black; }

class Squares {
 public:
  /// `open` has a bit for each column that each row may use.
  explicit Squares(const std::vector<std::uint32_t>& open) : Squares(static_cast<int>(open.size()), open) {}
  /// An empty board. At size 33, only the black squares are of use.
  explicit Squares(int size) : Squares(size, {}) {}

  int size() const { return size_; }
  /// How many of the lowest bits of Diagonals no diagonal uses.
  int spare_bits() const { return size_ > 32 ? 0 : 64 - (2 * size_ - 1 + size_ % 2); }
  /// 0 if no queen may stand there.
  Diagonals diagonals(int row, int column) const { return diagonals_[row][column]; }

  /// How many open squares each diagonal has. The share of placements that avoid some diagonals falls about
  /// exponentially with the sum of their lengths.
  const PerDiagonal& lengths(Colour colour) const { return lengths_[colour == Colour::black ? 0 : 1]; }

 private:
  Squares(int size, const std::vector<std::uint32_t>& open);

  int size_;
  std::array<std::array<Diagonals, 33>, 33> diagonals_ = {};
  std::array<PerDiagonal, 2> lengths_ = {};
};

}  // namespace queens::counting
