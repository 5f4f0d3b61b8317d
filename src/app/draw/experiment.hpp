// The results of an experiment: the share solved against n, the tallies as a table, and every run.
#pragma once

#include "draw/theme.hpp"
#include "lesson/experiment.hpp"

namespace queens::draw {

/// In the order of their sizes, each of which has the same algorithms. Those that have no run yet are blank.
using Tallies = std::span<const lesson::Tally>;

/// Where each tally's marker lies on a chart of the share solved against n.
struct ShareChart {
  ShareChart(Box area, Tallies all, const Theme& theme);

  Point at(std::size_t tally, double share) const;
  std::size_t nearest(Point point) const;
  void paint(Canvas& canvas, std::optional<std::size_t> selected, const Theme& theme) const;

  Tallies tallies;
  std::size_t algorithms;
  Box frame;
};

/// A line of headings, then a row for each tally.
struct TallyTable {
  Box row(std::size_t tally) const {
    return {area.left, area.top + static_cast<double>(tally + 1) * row_height, area.width, row_height};
  }
  void paint(Canvas& canvas, std::optional<std::size_t> selected, const Theme& theme) const;

  Box area;
  double row_height = 1;
  Tallies tallies;
  std::size_t algorithms = 1;  ///< At each size.
};

/// A cell for each run, in reading order, as large as the area allows.
struct RunGrid {
  RunGrid(Box within, std::size_t runs, const Theme& theme);

  Box cell(std::size_t run) const;
  /// It may lie beyond the last.
  std::optional<std::size_t> run_at(Point point) const;
  /// A solved run is dark green, and any other pale.
  void paint(Canvas& canvas, std::span<const lesson::Run> runs, const Theme& theme) const;

  Box area;
  std::size_t per_row = 1;
  double side = 1;
};

/// An experiment as a page to export: the settings, the chart if there are several sizes, and the table.
struct ExperimentSheet {
  static constexpr auto title = "Share of runs that find a solution";

  Size size() const;
  void paint(Canvas& canvas, Theme theme) const;

  std::vector<lesson::Tally> tallies;
  lesson::Tuning tuning;
};

std::size_t count_algorithms(Tallies tallies);

}  // namespace queens::draw
