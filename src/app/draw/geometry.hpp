// Points and boxes in pixels, with y growing downwards.
#pragma once

#include <cmath>

namespace queens::draw {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double length() const { return std::hypot(x, y); }
  friend bool operator==(const Point&, const Point&) = default;
};

struct Size {
  double width = 0;
  double height = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  static Box of(Size size) { return {0, 0, size.width, size.height}; }
  static Box around(Point centre, double side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
  }

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  /// The point that is these shares of the way across and down.
  Point at(double across, double down) const { return {left + across * width, top + down * height}; }
  Point centre() const { return at(0.5, 0.5); }
  bool contains(Point point) const {
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
  }
  Box moved(Point by) const { return {left + by.x, top + by.y, width, height}; }
  Box inset(double from_left, double from_top, double from_right, double from_bottom) const {
    return {left + from_left, top + from_top, width - from_left - from_right,
            height - from_top - from_bottom};
  }
  Box inset(double margin) const { return inset(margin, margin, margin, margin); }
  friend bool operator==(const Box&, const Box&) = default;
};

}  // namespace queens::draw
