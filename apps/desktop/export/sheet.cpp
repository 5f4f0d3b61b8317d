// How each view is arranged on a page.
#include "desktop/export/export.hpp"
#include "desktop/paint/board.hpp"
#include "desktop/paint/caption.hpp"
#include "desktop/paint/rows.hpp"
#include "desktop/paint/shapes.hpp"
#include "desktop/paint/tree.hpp"

namespace queens::desktop {
namespace {

constexpr double gap = 12;

/// Returns the room under the heading.
QRectF paint_panel(QPainter& painter, const QRectF& area, const QString& heading, const Theme& theme) {
  draw_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 10, theme.card, QPen(theme.border));
  draw_text(painter, area.adjusted(12, 8, 0, 0), Qt::AlignTop, heading, sans(11, true), theme.muted);
  return area.adjusted(8, 26, -8, -6);
}

void paint_panels(QPainter& painter, const QRectF& area, const Sheet& sheet, const lesson::Scene& scene) {
  const Theme& theme = sheet.theme;
  const lesson::Lane& lane = scene.lanes.front();
  const double upper = std::round(area.height() * 0.56);
  const double stack_width = 170;

  lesson::Listing lines = listing(lane.search, sheet.language);
  lines.resize(lesson::core_length(lines));
  const QRectF code_panel(area.left(), area.top(), area.width() - stack_width - gap, upper);
  Rows code = code_rows(paint_panel(painter, code_panel, "CODE", theme), lines, theme);
  code.reveal(marked_line(lines, lane.state));
  paint_code(painter, code, lines, lane.state, theme);

  const QRectF stack_panel(area.right() - stack_width, area.top(), stack_width, upper);
  Rows stack = stack_rows(paint_panel(painter, stack_panel, "CALL STACK", theme), lane, theme);
  stack.reveal(lane.state.depth - 1);
  paint_stack(painter, stack, lane, std::nullopt, theme);

  const QRectF tree = paint_panel(painter, area.adjusted(0, upper + gap, 0, 0), "SEARCH TREE", theme);
  paint_tree(painter, tree, TreeLayout::fit(tree, lane.tree, theme), scene, theme);
}

}  // namespace

QSize Sheet::size(const lesson::Scene& scene) const {
  if (view == View::lesson) return {1040, 620};
  if (view == View::board) return scene.lanes.size() == 1 ? QSize(640, 580) : QSize(1280, 724);
  if (!scene.lanes.front().search.algorithm().recursive) return {640, 320};
  const lesson::Tree& tree = scene.lanes.front().tree;
  const QSizeF extent = TreeLayout{{}, {36, 48}}.extent(tree);
  return {std::clamp(qRound(extent.width() + 2 * gap), 240, 8000), qRound(extent.height() + 2 * gap)};
}

void Sheet::paint(QPainter& painter, const QRectF& page, const lesson::Scene& scene) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(page, view == View::lesson ? theme.window : theme.card);
  const QRectF area = page.adjusted(gap, gap, -gap, -gap);
  if (view == View::tree) {
    return paint_tree(painter, area, TreeLayout::fit(area, scene.lanes.front().tree, theme), scene, theme);
  }
  const auto lanes = static_cast<double>(scene.lanes.size());
  const double width = (area.width() - gap * (lanes - 1)) / lanes;
  for (std::size_t index = 0; index < scene.lanes.size(); ++index) {
    QRectF column(area.left() + static_cast<double>(index) * (width + gap), area.top(), width, area.height());
    // Two boards mean little without their algorithms' names and counts.
    if (view == View::lesson || scene.lanes.size() > 1) {
      const double height = caption_height(width, theme);
      paint_caption(painter, column.adjusted(0, column.height() - height, 0, 0), caption_of(scene, index),
                    theme);
      column.setHeight(column.height() - height - gap);
    }
    if (view == View::lesson && scene.lanes.size() == 1) {
      paint_panels(painter, column.adjusted(500, 0, 0, 0), *this, scene);
      column.setWidth(500 - gap);
    }
    const lesson::Picture& picture = scene.lanes[index].picture;
    paint_board(painter, {column, picture.size, true}, picture, scene.labels, theme);
  }
}

}  // namespace queens::desktop
