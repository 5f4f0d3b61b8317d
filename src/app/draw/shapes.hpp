// The small drawings that the views share.
#pragma once

#include <vector>

#include "draw/theme.hpp"

namespace queens::draw {

inline void fill(Canvas& canvas, Box box, Colour colour) { canvas.box(box, 0, colour, {}); }
void line(Canvas& canvas, Point from, Point to, Pen pen);
void disc(Canvas& canvas, Point centre, double radius, Colour fill, Pen edge = {});
void cross(Canvas& canvas, Box box, Pen pen);
void tick(Canvas& canvas, Box box, Pen pen);
void triangle(Canvas& canvas, Box box, Colour fill, Pen edge);
void diamond(Canvas& canvas, Box box, Colour fill, Pen edge);
void hatching(Canvas& canvas, Box box, double spacing, Pen pen);

/// The width of `edge` is in hundredths of the box.
void queen(Canvas& canvas, Box box, Colour fill, Pen edge = {});
/// As she stands on a board: outlined if large, and thickened if small.
void queen(Canvas& canvas, Box box, const Theme& theme, double opacity = 1);

/// One line, midway down the box.
void label(Canvas& canvas, Box box, Align align, std::string_view text, Font font, Colour colour);
/// Breaks the text at spaces into lines no wider than `width`.
std::vector<std::string> wrapped(std::string_view text, double width, Font font);
/// Wraps the text, and shrinks it until it fits the box.
void paragraph(Canvas& canvas, Box box, Align align, std::string_view text, Font font, Colour colour);

/// A rounded card with a heading. Returns the room under that.
Box card(Canvas& canvas, Box box, std::string_view heading, const Theme& theme);
std::string upper_case(std::string text);

}  // namespace queens::draw
