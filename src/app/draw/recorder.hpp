// A canvas that keeps its calls: for tests to read, for the browser to replay, and to be written as SVG.
#pragma once

#include <vector>

#include "draw/canvas.hpp"

namespace queens::draw {

struct Mark {
  enum class Kind { box, line, polygon, text };

  Kind kind = Kind::box;
  Colour fill;
  Pen edge = {};
  Box box = {};
  double radius = 0;
  std::vector<Point> points = {};  ///< For text, its anchor.
  std::string text = {};
  Font font = {};
  Align align = Align::left;
};

class Recorder final : public Canvas {
 public:
  void box(Box box, double radius, Colour fill, Pen edge) override {
    if (box.width > 0 && box.height > 0) marks.push_back({Mark::Kind::box, fill, edge, box, radius});
  }
  void path(std::span<const Point> points, bool closed, Colour fill, Pen edge) override {
    marks.push_back(
        {closed ? Mark::Kind::polygon : Mark::Kind::line, fill, edge, {}, 0, {points.begin(), points.end()}});
  }
  void text(Point anchor, Align align, std::string_view text, Font font, Colour colour) override {
    marks.push_back({Mark::Kind::text, colour, {}, {}, 0, {anchor}, std::string(text), font, align});
  }

  std::vector<Mark> marks;
};

}  // namespace queens::draw
