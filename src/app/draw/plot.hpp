// The attacking pairs of a local search against its steps.
#pragma once

#include "draw/theme.hpp"

namespace queens::draw {

/// Maps a plot's steps and pairs to pixels.
class PlotLayout {
 public:
  PlotLayout(Box panel, const lesson::Plot& plot, const Theme& theme);

  Point at(lesson::Plot::Point point) const;
  /// The step that is nearest to a point of the panel.
  lesson::Step step_at(Point point) const;

  Box frame;
  lesson::Step last_step = 1;
  int most_pairs = 1;
};

void paint_plot(Canvas& canvas, Box panel, const lesson::Plot& plot, const Theme& theme);

}  // namespace queens::draw
