// Work against the size of the board, on a log scale.
#pragma once

#include "draw/theme.hpp"

namespace queens::draw {

struct Chart {
  struct Series {
    std::string name;
    std::vector<std::uint64_t> values = {};  ///< From the first size on; it may stop short of the last.
  };

  std::string title;
  int first_size = 4;
  int last_size = 20;
  std::vector<Series> series = {};
};

/// Each series has a shape as well as a colour.
Colour series_colour(std::size_t series, const Theme& theme);
void paint_marker(Canvas& canvas, Point at, std::size_t series, const Theme& theme);

void paint_chart(Canvas& canvas, Box area, const Chart& chart, const Theme& theme);

}  // namespace queens::draw
