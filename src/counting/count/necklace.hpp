// A *necklace* is a set of lines of one parity together with its rotations, on a board of even size.
//
// Imagine the rows repeating for ever, and a board cut out of them that starts at row 0 or at row 1. A
// necklace of even rows and one of odd rows then give many row sets that are one pattern, cut in different
// places, and likewise for columns. A *quartet* of necklaces, in the order of a unit's lists, gives
// 4 × (size / 2)⁴ terms of the colour split. They are counted together because they have few different
// factors: see kernel/shapes.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/colour_unit.hpp"

namespace queens::counting {

/// Sets of `lines` lines, of which the last is next to the first.
class Ring {
 public:
  explicit Ring(int lines) : lines_(lines) {}

  int lines() const { return lines_; }
  Lines others(Lines set) const { return set ^ ((Lines{1} << lines_) - 1); }
  /// Line `steps`, from 0 to lines(), becomes line 0.
  Lines turned(Lines set, int steps) const { return (set >> steps | set << (lines_ - steps)) & others(0); }
  /// The set's different rotations, or `most` of them from the `first`.
  std::vector<Lines> turns(Lines set, int first = 0, int most = 16) const;
  /// The rotation that names a necklace.
  Lines least_turn(Lines set) const;

  /// A necklace's name, that of its mirror image, and then those of their other lines if these are as many.
  /// Otherwise the first two are repeated.
  using Images = std::array<Lines, 4>;
  Images images(Lines set) const;
  /// The same for a necklace's images, and for no other. It is scrambled so that the necklaces of a tile are
  /// a fair sample, and tiles take about equal time and memory.
  static std::uint32_t rank(const Images& images) { return std::ranges::min(images) * 40'503 % 65'536; }

 private:
  int lines_;
};

/// The images of a quartet's necklaces: even rows, odd rows, even columns, odd columns.
using Quartet = std::array<Ring::Images, 4>;

/// How many quartets the symmetries make of this one, if it is the one that is counted for them all, and
/// otherwise 0. That one has the highest rank first, and after that the least names.
std::uint32_t quartet_weight(const Quartet& quartet, bool colours_are_even);

/// All quartets together meet each solution this many times. `colours_are_even` if both have as many queens.
constexpr std::uint32_t meetings(bool colours_are_even) { return colours_are_even ? 4 : 2; }

/// The set, read from its last line to its first.
Lines reversed(Lines set, int lines);

}  // namespace queens::counting
