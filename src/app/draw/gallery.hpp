// Browse's pictures: a grid of small solutions, and one large one that turns and flips.
#pragma once

#include "board/symmetry.hpp"
#include "draw/theme.hpp"

namespace queens::draw {

struct GalleryLayout {
  GalleryLayout(Size area, int board_size, double scrolled, const Theme& theme);

  Box tile(int index) const;
  int first_in_view() const { return static_cast<int>(scroll / tile_size.height) * per_row; }
  int end_of_view() const {
    return first_in_view() + (static_cast<int>(view.height / tile_size.height) + 2) * per_row;
  }
  double height_of(int tiles) const {
    return tile_size.height * std::ceil(static_cast<double>(tiles) / per_row);
  }

  Size view;
  double scroll;
  int per_row;
  Size tile_size;
};

/// An empty solution is one that has not been found yet.
void paint_tile(Canvas& canvas, Box tile, const Solution& solution, std::string_view name, bool selected,
                const Theme& theme);

/// The solution, `phase` of the way through a quarter turn or a flip.
void paint_turning(Canvas& canvas, Box area, const Solution& solution, Symmetry symmetry, double phase,
                   const Theme& theme);

}  // namespace queens::draw
