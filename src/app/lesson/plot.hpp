// The attacking pairs of a local search against its steps.
#pragma once

#include <span>
#include <vector>

#include "lesson/moment.hpp"

namespace queens::lesson {

struct Plot {
  /// In place of a number of pairs, while the board is not full.
  static constexpr int gap = -1;

  struct Point {
    Step step = 0;
    int pairs = gap;
  };

  std::vector<Point> points;  ///< In order, as far as the search is known; the present step is among them.
  Point now;
};

/// Of a long run it keeps the ends, and the highest and the lowest of each short stretch.
Plot plot_of(std::span<const std::int16_t> pairs, Step now);

}  // namespace queens::lesson
