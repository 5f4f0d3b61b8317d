#pragma once

#include "draw/theme.hpp"

namespace queens::draw {

/// The figures stand beside the text on a wide card, and under it on a narrow one.
double caption_height(double width, const Theme& theme);
void paint_caption(Canvas& canvas, Box area, const lesson::Caption& caption, const Theme& theme);

}  // namespace queens::draw
