#include "draw/experiment.hpp"

#include <algorithm>

#include "draw/chart.hpp"
#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Tally;

constexpr double sheet_width = 800;
constexpr double sheet_margin = 16;
constexpr double sheet_row = 24;
constexpr double sheet_chart = 320;

/// The share as a bar from 0 to 100%, with whiskers for its interval.
void paint_share_bar(Canvas& canvas, Box box, const Tally& tally, Colour colour, const Theme& theme) {
  canvas.box(box, 2, theme.window, {theme.border});
  if (tally.runs == 0) return;
  canvas.box({box.left, box.top, box.width * tally.share(), box.height}, 2, mix(theme.card, colour, 0.55),
             {});
  const auto [low, high] = tally.interval();
  line(canvas, box.at(low, 0.5), box.at(high, 0.5), {theme.text});
  for (const double end : {low, high}) line(canvas, box.at(end, 0.15), box.at(end, 0.85), {theme.text});
}

}  // namespace

std::size_t count_algorithms(Tallies tallies) {
  return std::ranges::count(tallies, tallies.front().size, &Tally::size);
}

ShareChart::ShareChart(Box area, Tallies all, const Theme& theme)
    : tallies(all),
      algorithms(count_algorithms(all)),
      frame(area.inset(theme.px(44), theme.px(9), 4, theme.px(20))) {}

Point ShareChart::at(std::size_t tally, double share) const {
  // The algorithms of a size stand side by side, so that equal shares do not hide each other.
  const double pitch = frame.width / (tallies.back().size - tallies.front().size + 1);
  const double aside = static_cast<double>(tally % algorithms) - static_cast<double>(algorithms - 1) / 2;
  return frame.at(0, 1 - share) +
         Point{(tallies[tally].size - tallies.front().size + 0.5) * pitch + aside * std::min(8.0, pitch / 6),
               0};
}

std::size_t ShareChart::nearest(Point point) const {
  const auto distance = [&](std::size_t tally) {
    const Point apart = at(tally, tallies[tally].runs > 0 ? tallies[tally].share() : 0) - point;
    return Point{3 * apart.x, apart.y}.length();  // The size counts for more than the share.
  };
  std::size_t best = 0;
  for (std::size_t tally = 1; tally < tallies.size(); ++tally) {
    if (distance(tally) < distance(best)) best = tally;
  }
  return best;
}

void ShareChart::paint(Canvas& canvas, std::optional<std::size_t> selected, const Theme& theme) const {
  const Font font{theme.px(11)};
  for (int percent = 0; percent <= 100; percent += frame.height < 7 * font.pixels ? 50 : 25) {
    const Point start = frame.at(0, 1 - percent / 100.0);
    line(canvas, start, start + Point{frame.width, 0}, {theme.border});
    label(canvas, {start.x - 6, start.y, 0, 0}, Align::right, std::to_string(percent) + "%", font,
          theme.muted);
  }
  const std::size_t sizes = tallies.size() / algorithms;
  const double pitch = frame.width / static_cast<double>(sizes);
  Box foot{frame.left, frame.bottom() + 5, pitch, 1.3 * font.pixels};
  label(canvas, {foot.left - 6, foot.top, 0, foot.height}, Align::right, "n =", font, theme.muted);
  for (std::size_t size = 0; size < sizes; ++size, foot.left += pitch) {
    if (selected && *selected / algorithms == size)
      fill(canvas, {foot.left, frame.top, pitch, frame.height}, theme.muted.faded(0.1));
    if (pitch < 1.6 * font.pixels && size % 2 == 1) continue;
    label(canvas, foot, Align::centre, std::to_string(tallies[size * algorithms].size), font, theme.muted);
  }
  for (std::size_t series = 0; series < algorithms; ++series) {
    const Colour colour = series_colour(series, theme);
    std::vector<Point> points;
    for (std::size_t tally = series; tally < tallies.size() && tallies[tally].runs > 0; tally += algorithms) {
      points.push_back(at(tally, tallies[tally].share()));
      const auto [low, high] = tallies[tally].interval();
      line(canvas, at(tally, low), at(tally, high), {colour});
      for (const double end : {low, high})
        line(canvas, at(tally, end) - Point{3, 0}, at(tally, end) + Point{3, 0}, {colour});
    }
    if (points.size() > 1) canvas.path(points, false, clear, {colour, 1.6 * theme.scale});
    for (const Point point : points) paint_marker(canvas, point, series, theme);
  }
}

void TallyTable::paint(Canvas& canvas, std::optional<std::size_t> selected, const Theme& theme) const {
  // The widths of the columns, in ems. A narrow table, which is of one size, has that among its headings, and
  // no room for the runs or the bars.
  const bool is_wide = area.width > theme.px(560);
  const double name_ems = is_wide ? 12.2 : 8;
  const std::array ems = is_wide ? std::array{4.2, 4.6, 10.2, 8.4, 8.0} : std::array{0.0, 4.2, 9.4, 4.2, 4.4};
  const auto headings =
      is_wide ? lesson::tally_headings
              : decltype(lesson::tally_headings){"", "solved", "95% interval", "moves", "if stuck"};
  const double text_ems = name_ems + ems[0] + ems[1] + ems[2] + ems[3] + ems[4];
  const double pixels =
      std::min({theme.px(13), row_height * 0.7, area.width / (text_ems + (is_wide ? 6 : 0.5))});
  const auto paint_cells = [&](Box box, const auto& cells, bool is_heading) {
    double right = box.right() - 4;
    for (std::size_t column = ems.size(); column-- > 0; right -= ems[column] * pixels) {
      if (ems[column] == 0) continue;
      label(canvas, {right, box.top, 0, box.height}, Align::right, cells[column],
            {is_heading ? 0.92 * pixels : pixels, !is_heading && column == 1},
            is_heading ? theme.muted : theme.text);
    }
  };
  paint_cells({area.left, area.top, area.width, row_height}, headings, true);
  if (!is_wide)
    label(canvas, {area.left, area.top, 0, row_height}, Align::left,
          "n = " + std::to_string(tallies.front().size), {pixels, true}, theme.text);
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    const Tally& tally = tallies[index];
    const Box box = row(index);
    const std::size_t series = index % algorithms;
    if (series == 0) line(canvas, box.at(0, 0), box.at(1, 0), {theme.border});
    if (selected == index && tallies.size() > 1)
      canvas.box(box.inset(0.5), 4, theme.accent.faded(0.1), {theme.accent});
    paint_marker(canvas, box.at(0, 0.5) + Point{0.8 * pixels, 0}, series, theme);
    label(canvas, box.inset(1.6 * pixels, 0, 0, 0), Align::left,
          std::string(tally.algorithm->title) + (is_wide ? ", n = " + std::to_string(tally.size) : ""),
          {pixels}, theme.text);
    if (tally.runs > 0) paint_cells(box, cells_of(tally), false);
    const Box bar = box.inset((name_ems + 0.5) * pixels, 0.2 * row_height,
                              (text_ems - name_ems + 0.5) * pixels, 0.2 * row_height);
    if (bar.width > 4 * pixels) paint_share_bar(canvas, bar, tally, series_colour(series, theme), theme);
  }
}

RunGrid::RunGrid(Box within, std::size_t runs, const Theme& theme) : area(within) {
  area.width = std::max(area.width, 1.0);
  area.height = std::max(area.height, 1.0);
  const auto count = static_cast<double>(runs);
  double across = std::ceil(std::max(area.width / theme.px(32), std::sqrt(count * area.width / area.height)));
  while (std::ceil(count / across) * area.width / across > area.height) ++across;
  per_row = static_cast<std::size_t>(across);
  side = area.width / across;
}

Box RunGrid::cell(std::size_t run) const {
  const std::size_t row = run / per_row;
  return {area.left + static_cast<double>(run % per_row) * side, area.top + static_cast<double>(row) * side,
          side, side};
}

std::optional<std::size_t> RunGrid::run_at(Point point) const {
  if (!area.contains(point)) return std::nullopt;
  return static_cast<std::size_t>((point.y - area.top) / side) * per_row +
         std::min(per_row - 1, static_cast<std::size_t>((point.x - area.left) / side));
}

void RunGrid::paint(Canvas& canvas, std::span<const lesson::Run> runs, const Theme& theme) const {
  const Colour pale = mix(theme.card, theme.bad, 0.2);
  const bool is_fine = side < 8;
  std::uint32_t most_moves = 0;
  for (const lesson::Run& run : runs) most_moves = std::max(most_moves, run.moves);
  const double pixels = std::min(0.5 * side, 0.82 * side / text_width(std::to_string(most_moves), {1}));
  for (std::size_t run = 0, end = 0; run < runs.size(); run = end) {
    // Where cells are too small to stand apart, like neighbours are painted as one.
    const bool solved = runs[run].solved;
    for (end = run + 1; is_fine && end < runs.size() && end % per_row != 0 && runs[end].solved == solved;)
      ++end;
    Box box = cell(run);
    box.width *= static_cast<double>(end - run);
    box = box.inset(0, 0, is_fine ? 0 : 0.12 * side, 0.12 * side);
    canvas.box(box, is_fine ? 0 : 0.12 * side, solved ? theme.good : pale, {});
    if (pixels >= 7.5)
      label(canvas, box, Align::centre, std::to_string(runs[run].moves), {pixels},
            solved ? theme.on_signal : theme.text);
  }
}

Size ExperimentSheet::size() const {
  const std::size_t algorithms = count_algorithms(tallies);
  return {sheet_width, 2 * sheet_margin + sheet_row * static_cast<double>(2 + algorithms + tallies.size()) +
                           8 + (tallies.size() > algorithms ? sheet_chart : 0)};
}

void ExperimentSheet::paint(Canvas& canvas, Theme theme) const {
  theme.scale = 1;
  fill(canvas, Box::of(size()), theme.card);
  Box row{sheet_margin, sheet_margin, sheet_width - 2 * sheet_margin, sheet_row};
  label(canvas, row, Align::left, title, {16, true}, theme.text);
  const std::size_t algorithms = count_algorithms(tallies);
  for (std::size_t series = 0; series < algorithms; ++series) {
    row.top += sheet_row;
    const lesson::Algorithm& algorithm = *tallies[series].algorithm;
    const std::string settings = describe_settings(algorithm, tuning);
    paint_marker(canvas, row.at(0, 0.5) + Point{10, 0}, series, theme);
    label(canvas, row.inset(21, 0, 0, 0), Align::left,
          std::string(algorithm.title) + (settings.empty() ? "" : ": " + settings), {13}, theme.text);
  }
  row.top += sheet_row + 8;
  if (tallies.size() > algorithms) {
    ShareChart({row.left, row.top, row.width, sheet_chart - 8}, tallies, theme).paint(canvas, {}, theme);
    row.top += sheet_chart;
  }
  TallyTable{row, sheet_row, tallies, algorithms}.paint(canvas, {}, theme);
}

}  // namespace queens::draw
