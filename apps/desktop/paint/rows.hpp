// The two views that are lists of rows: the code and the call stack.
#pragma once

#include <QRectF>
#include <optional>

#include "desktop/paint/theme.hpp"
#include "lesson/listing.hpp"
#include "lesson/scene.hpp"

class QPainter;

namespace queens::desktop {

/// Which rows of a list an area shows. Only whole rows are drawn.
struct Rows {
  QRectF area;
  double height = 1;
  int first = 0;

  int visible() const { return std::max(1, static_cast<int>(area.height() / height)); }
  QRectF box(int row) const {
    return {area.left(), area.top() + (row - first) * height, area.width(), height};
  }
  /// Scrolls no further than needed.
  void reveal(int row) { first = std::clamp(first, std::max(0, row + 1 - visible()), std::max(0, row)); }
};

/// The largest type at which the lines fit across the area, and the algorithm proper down it.
Rows code_rows(const QRectF& area, const lesson::Listing& lines, const Theme& theme);
/// The line that the state's step performs, or -1.
int marked_line(const lesson::Listing& lines, const lesson::State& state);
void paint_code(QPainter& painter, const Rows& rows, const lesson::Listing& lines, const lesson::State& state,
                const Theme& theme);

Rows stack_rows(const QRectF& area, const lesson::Lane& lane, const Theme& theme);
void paint_stack(QPainter& painter, const Rows& rows, const lesson::Lane& lane, std::optional<int> selected,
                 const Theme& theme);

}  // namespace queens::desktop
