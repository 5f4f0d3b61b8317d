#include "count/necklace.hpp"

#include <bit>
#include <utility>

namespace queens::counting {

Lines reversed(Lines set, int lines) {
  Lines image = 0;
  for (int line = 0; line < lines; ++line) image |= (set >> line & 1) << (lines - 1 - line);
  return image;
}

std::vector<Lines> Ring::turns(Lines set, int first, int most) const {
  set = turned(set, first % lines_);
  std::vector<Lines> all{set};
  for (int steps = 1; steps < most && turned(set, steps) != set; ++steps) all.push_back(turned(set, steps));
  return all;
}

Lines Ring::least_turn(Lines set) const {
  Lines least = set;
  for (int steps = 1; steps < lines_; ++steps) least = std::min(least, turned(set, steps));
  return least;
}

Ring::Images Ring::images(Lines set) const {
  const Lines other = 2 * std::popcount(set) == lines_ ? others(set) : set;
  return {least_turn(set), least_turn(reversed(set, lines_)), least_turn(other),
          least_turn(reversed(other, lines_))};
}

// Five exchanges keep a quartet's sum: mirroring the rows; mirroring the columns; transposing; starting both
// rows and columns one line later; and exchanging the colours, which pairs the rows with the other columns.
// An odd board has only the first three.
std::uint32_t Rings::weight(const Quartet& quartet) const {
  const auto rank = [&](std::size_t place) { return Ring::rank(quartet[place]); };
  const std::array own{quartet[0][0], quartet[1][0], quartet[2][0], quartet[3][0]};
  const unsigned symmetries = colours_are_even(own[0]) ? 32 : 16;
  std::uint32_t unchanged = 1;
  for (unsigned symmetry = 1; symmetry < symmetries; ++symmetry) {
    const unsigned first = symmetry >> 2 & 3, colours = symmetry >> 4;
    if ((first % 2 == 1 && !are_alike()) || rank(first) < rank(0)) continue;
    const unsigned rows = (symmetry & 1) + 2 * colours, columns = (symmetry >> 1 & 1) + 2 * colours;
    const std::array image{quartet[first][rows], quartet[first ^ 1][rows],
                           quartet[first ^ 2 ^ colours][columns], quartet[first ^ 3 ^ colours][columns]};
    if (rank(first) > rank(0) || image < own) return 0;
    unchanged += image == own ? 1 : 0;
  }
  return (are_alike() ? symmetries : 8) / unchanged;
}

}  // namespace queens::counting
