// The generations of a genetic algorithm: each board as its row of columns, with its fitness.
#pragma once

#include "draw/theme.hpp"

namespace queens::draw {

/// Of parent A, which is 0, or of parent B.
inline Colour parent_colour(int parent, const Theme& theme) {
  return parent == 0 ? theme.accent : theme.good;
}

void paint_breeding(Canvas& canvas, Box area, const lesson::Breeding& breeding, const Names& names,
                    const Theme& theme);

}  // namespace queens::draw
