// A *necklace* is a set of lines of one parity together with its rotations.
//
// A necklace of even rows and one of odd rows give many row sets, and likewise for columns. Rotating both by
// one line moves the board's first two rows to its end, and a colour that has neither of them only slides. A
// *quartet* of necklaces, in the order of a unit's lists, therefore gives many terms of the colour split with
// few different factors: see kernel/shapes.hpp.
//
// On a board of even size, more can be shared. Imagine its rows repeating for ever: a board can be cut out of
// them that *starts* at row 0 or at row 1. So a quartet there has four times as many terms.
#pragma once

#include <array>
#include <bit>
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

/// The even and the odd lines of a board.
struct Rings {
  explicit Rings(int size) : even(line_count(size, 0)), odd(line_count(size, 1)) {}

  bool are_alike() const { return even.lines() == odd.lines(); }
  /// A cut of the rows, or of the columns, starts at one of the first so many lines.
  int starts() const { return are_alike() ? 2 : 1; }
  /// How many quartets the symmetries make of this one, if it is the one that is counted for them all, and
  /// otherwise 0. That one has the highest rank first, and after that the least names.
  std::uint32_t weight(const Quartet& quartet) const;
  /// All quartets of a family together meet each solution this many times.
  std::uint32_t meetings(Lines even_rows) const { return starts() * (colours_are_even(even_rows) ? 2 : 1); }

  Ring even, odd;

 private:
  bool colours_are_even(Lines even_rows) const {
    return are_alike() && 2 * std::popcount(even_rows) == even.lines();
  }
};

/// The set, read from its last line to its first.
Lines reversed(Lines set, int lines);

}  // namespace queens::counting
