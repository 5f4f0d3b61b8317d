#include "draw/plot.hpp"

#include <algorithm>

#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Plot;

Font axis_font(const Theme& theme) { return {theme.px(11)}; }

/// The smallest of 1, 2, 5, 10, 20… that leaves `gap` pixels between the marks of an axis.
std::uint64_t round_interval(double pixels_each, double gap) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t interval : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(interval) * pixels_each >= gap) return interval;
    }
  }
}

void paint_axes(Canvas& canvas, Box panel, const PlotLayout& layout, const Theme& theme) {
  const Font font = axis_font(theme);
  const Box& frame = layout.frame;
  const auto every = static_cast<int>(round_interval(frame.height / layout.most_pairs, 1.7 * font.pixels));
  for (int pairs = 0; pairs <= layout.most_pairs; pairs += every) {
    const Point start = layout.at({0, pairs});
    line(canvas, start, start + Point{frame.width, 0}, {pairs == 0 ? theme.muted : theme.border});
    label(canvas, {panel.left, start.y, frame.left - panel.left - 7, 0}, Align::right, std::to_string(pairs),
          font, theme.muted);
  }
  const double widest = text_width(with_commas(layout.last_step), font);
  const lesson::Step interval =
      round_interval(frame.width / static_cast<double>(layout.last_step), widest + 3 * font.pixels);
  for (lesson::Step step = 0; step <= layout.last_step; step += interval) {
    const Point foot = layout.at({step, 0});
    line(canvas, foot, foot + Point{0, 3}, {theme.muted});
    label(canvas, {foot.x, foot.y + 4, 0, 1.3 * font.pixels}, Align::centre,
          step == 0 ? "step 0" : with_commas(step), font, theme.muted);
  }
}

/// The line from one step to another, broken wherever the board is not full.
void paint_stretch(Canvas& canvas, const PlotLayout& layout, const Plot& plot, lesson::Step first,
                   lesson::Step last, Pen pen) {
  std::vector<Point> points;
  const auto finish = [&] {
    if (points.size() > 1) canvas.path(points, false, clear, pen);
    points.clear();
  };
  for (const Plot::Point point : plot.points) {
    if (point.step < first || point.step > last) continue;
    point.pairs == Plot::gap ? finish() : points.push_back(layout.at(point));
  }
  finish();
}

}  // namespace

PlotLayout::PlotLayout(Box panel, const Plot& plot, const Theme& theme) {
  for (const auto [step, pairs] : plot.points) {
    last_step = std::max(last_step, step);
    most_pairs = std::max(most_pairs, pairs);
  }
  const Font font = axis_font(theme);
  frame = panel.inset(text_width("000", font) + 8, font.pixels,
                      text_width(with_commas(last_step), font) / 2 + 8, 1.3 * font.pixels + 6);
  frame.width = std::max(frame.width, 1.0);
  frame.height = std::max(frame.height, 1.0);
}

Point PlotLayout::at(Plot::Point point) const {
  return frame.at(static_cast<double>(point.step) / static_cast<double>(last_step),
                  1 - static_cast<double>(point.pairs) / most_pairs);
}

lesson::Step PlotLayout::step_at(Point point) const {
  return std::llround(std::clamp((point.x - frame.left) / frame.width, 0.0, 1.0) *
                      static_cast<double>(last_step));
}

void paint_plot(Canvas& canvas, Box panel, const Plot& plot, const Theme& theme) {
  const PlotLayout layout(panel, plot, theme);
  paint_axes(canvas, panel, layout, theme);
  const double width = (plot.points.size() > 300 ? 1 : 2) * theme.scale;
  const auto [step, pairs] = plot.now;
  paint_stretch(canvas, layout, plot, step, layout.last_step, {mix(theme.card, theme.muted, 0.4), width});
  paint_stretch(canvas, layout, plot, 0, step, {theme.accent, width});
  line(canvas, layout.at({step, 0}), layout.at({step, layout.most_pairs}), {theme.text, 1, 3});
  if (pairs == Plot::gap) return;
  disc(canvas, layout.at(plot.now), theme.px(5), pairs == 0 ? theme.good : theme.accent, {theme.card, 1.5});
}

}  // namespace queens::draw
