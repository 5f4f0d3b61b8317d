#include "draw/chart.hpp"

#include <array>

#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

/// Returns the height that it takes.
double paint_key(Canvas& canvas, Box area, const Chart& chart, Font font, const Theme& theme) {
  Box entry{area.left, area.top, 0, 1.5 * font.pixels};
  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    const std::string& name = chart.series[index].name;
    entry.width = text_width(name, font) + 2.2 * font.pixels;
    if (index > 0 && entry.right() > area.right())
      entry = {area.left, entry.bottom(), entry.width, entry.height};
    paint_marker(canvas, entry.at(0, 0.5) + Point{0.5 * font.pixels, 0}, index, theme);
    label(canvas, entry.inset(1.2 * font.pixels, 0, 0, 0), Align::left, name, font, theme.text);
    entry.left += entry.width;
  }
  return entry.bottom() - area.top;
}

}  // namespace

Colour series_colour(std::size_t series, const Theme& theme) {
  return std::array{theme.bad, theme.accent, theme.good, theme.muted}[series % 4];
}

void paint_marker(Canvas& canvas, Point at, std::size_t series, const Theme& theme) {
  const Colour colour = series_colour(series, theme);
  const Box box = Box::around(at, theme.px(7));
  switch (series % 4) {
    case 0: return fill(canvas, box.inset(0.5), colour);
    case 1: return disc(canvas, at, box.width / 2, colour);
    case 2: return diamond(canvas, box.inset(-1), colour, {});
    default: return triangle(canvas, box, colour, {});
  }
}

void paint_chart(Canvas& canvas, Box area, const Chart& chart, const Theme& theme) {
  const Font font{theme.px(area.width < 420 ? 11 : 12)};
  const double row = 1.5 * font.pixels;
  paragraph(canvas, {area.left + 4, area.top, area.width - 8, row}, Align::left, chart.title,
            {font.pixels, true}, theme.text);
  const double key = paint_key(canvas, area.inset(4, row, 0, 0), chart, font, theme);

  int decades = 1;
  std::uint64_t top = 10;
  for (const Chart::Series& series : chart.series) {
    for (const std::uint64_t value : series.values) {
      for (; top < value; top *= 10) ++decades;
    }
  }
  const Box plot = area.inset(text_width(with_commas(top), font) + 10, row + key + 10, 12, row + 4);
  const int sizes = std::max(1, chart.last_size - chart.first_size);
  const auto point = [&](std::size_t index, std::uint64_t value) {
    return plot.at(static_cast<double>(index) / sizes,
                   1 - std::log10(static_cast<double>(std::max<std::uint64_t>(value, 1))) / decades);
  };
  const int every_decade = plot.height / decades < font.pixels + 1 ? 2 : 1;
  std::uint64_t power = 1;
  for (int decade = 0; decade <= decades; ++decade, power *= 10) {
    const Point start = point(0, power);
    line(canvas, start, start + Point{plot.width, 0}, {theme.border});
    if (decade % every_decade != 0) continue;
    label(canvas, {area.left, start.y, plot.left - area.left - 8, 0}, Align::right, with_commas(power), font,
          theme.muted);
  }
  label(canvas, {area.left, plot.bottom() + 4, plot.left - area.left - 12, row}, Align::right, "n =", font,
        theme.muted);
  for (int index = 0; index <= sizes; index += plot.width / sizes < 1.8 * font.pixels ? 2 : 1) {
    label(canvas, {point(index, 1).x, plot.bottom() + 4, 0, row}, Align::centre,
          std::to_string(chart.first_size + index), font, theme.muted);
  }
  for (std::size_t series = 0; series < chart.series.size(); ++series) {
    std::vector<Point> points;
    for (const std::uint64_t value : chart.series[series].values)
      points.push_back(point(points.size(), value));
    if (points.size() > 1)
      canvas.path(points, false, clear, {series_colour(series, theme), 1.6 * theme.scale});
    for (const Point at : points) paint_marker(canvas, at, series, theme);
  }
}

}  // namespace queens::draw
