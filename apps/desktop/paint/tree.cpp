#include "desktop/paint/tree.hpp"

#include "desktop/paint/shapes.hpp"

namespace queens::desktop {
namespace {

using lesson::TreeNode;

/// With room for the triangles under the lowest nodes, and for the first few levels before they exist.
int levels_shown(const lesson::Tree& tree) {
  int levels = std::max(tree.levels, 5);
  for (const TreeNode& node : tree.nodes) levels = std::max(levels, node.depth + (node.folded ? 2 : 1));
  return levels;
}

QString abbreviated(std::uint64_t number) {
  int thousands = 0;
  for (; number >= 1000; number /= 1000) ++thousands;
  return QString::number(number) + QString(" kMGTPE").mid(thousands, 1).trimmed();
}

void paint_fold(QPainter& painter, const TreeLayout& layout, const TreeNode& node, const Theme& theme) {
  const QColor colour = node.branch.solutions > 0 ? theme.good : theme.bad;
  const QRectF box = layout.triangle(node);
  draw_triangle(painter, box, mix(theme.card, colour, 0.2),
                round_pen(colour, std::min(1.2, layout.radius() / 3)));
  const double pixels = std::min(box.width() * 0.32, box.height() * 0.5);
  if (pixels < 7.5) return;
  draw_text(painter, box, Qt::AlignHCenter | Qt::AlignBottom, abbreviated(node.branch.nodes - 1),
            sans(pixels), theme.text);
}

void paint_node(QPainter& painter, const TreeLayout& layout, const TreeNode& node, const QString& label,
                const Theme& theme) {
  const QPointF centre = layout.centre(node);
  const double radius = layout.radius();
  const bool on_path = node.status == TreeNode::Status::on_path;
  const bool solved = node.branch.solutions > 0;
  if (solved) {
    draw_diamond(painter, square_around(centre, 2.35 * radius),
                 on_path ? theme.good : mix(theme.card, theme.good, 0.25),
                 round_pen(theme.good, std::min(1.2, radius / 3)));
  } else if (on_path) {
    draw_disc(painter, centre, radius, theme.accent);
  } else {
    draw_rounded(painter, square_around(centre, 1.9 * radius), radius * 0.25, theme.card,
                 round_pen(theme.bad, std::min(1.2, radius / 3)));
  }
  const QColor ink = on_path ? theme.on_signal : theme.text;
  const double pixels = radius * (label.size() > 3   ? 0.65
                                  : label.size() > 2 ? 0.9
                                  : label.size() > 1 ? 1.2
                                                     : 1.6);
  // A deep tree in a low panel has small nodes, but often width to spare for a legible label beside each.
  const QFont outer = sans(std::min(14 * theme.scale, layout.pitch.height()), on_path);
  const QRectF beside(centre.x() + 1.45 * radius, centre.y() - outer.pixelSize() / 2.0,
                      text_width(label, outer), outer.pixelSize());
  if (node.parent < 0) {
    draw_queen(painter, square_around(centre, 1.5 * radius), ink, Qt::NoPen);
  } else if (outer.pixelSize() >= std::max(8.0, 1.25 * pixels) &&
             beside.right() - centre.x() <= 0.7 * layout.pitch.width()) {
    painter.fillRect(beside, theme.card);  // An edge would strike the label out.
    draw_text(painter, beside, Qt::AlignCenter | Qt::TextDontClip, label, outer, theme.text);
  } else if (pixels >= 6.5) {
    draw_text(painter, square_around(centre, 2 * radius), Qt::AlignCenter, label, sans(pixels, on_path), ink);
  }
}

void paint_conflicts(QPainter& painter, const QRectF& area, const lesson::State& state, const Theme& theme) {
  const auto& conflicts = state.conflicts;
  const QFont font = sans(theme.px(12));
  draw_text(painter, area.adjusted(6, 2, 0, 0), Qt::AlignTop,
            "No tree: these are the attacking pairs after each move.", font, theme.muted);
  const QRectF chart = area.adjusted(6, theme.px(38), -6, -6);
  painter.setPen(theme.border);
  painter.drawLine(chart.bottomLeft(), chart.bottomRight());
  if (conflicts.empty()) return;
  const double most = std::max<double>(1, *std::ranges::max_element(conflicts));
  const double width = std::min(chart.width() / static_cast<double>(conflicts.size()), 30 * theme.scale);
  for (int move = 0; move < std::ssize(conflicts); ++move) {
    const bool latest = move + 1 == std::ssize(conflicts);
    const double height = std::max(2.0, chart.height() * conflicts[move] / most);
    const QRectF bar(chart.left() + move * width, chart.bottom() - height, width * 0.8, height);
    const QColor colour = conflicts[move] == 0 ? theme.good : theme.accent;
    draw_rounded(painter, bar, 2, latest ? colour : mix(theme.card, colour, 0.4));
    if (!latest && width < theme.px(18)) continue;
    draw_text(painter, {bar.left(), bar.top() - theme.px(18), bar.width(), 18 * theme.scale}, Qt::AlignCenter,
              QString::number(conflicts[move]), font, theme.text);
  }
}

}  // namespace

TreeLayout TreeLayout::fit(const QRectF& area, const lesson::Tree& tree, const Theme& theme, double zoom) {
  const double most = widest_pitch(theme);
  TreeLayout layout{{},
                    {std::min(most, zoom * area.width() / tree.width),
                     std::min(most, zoom * area.height() / levels_shown(tree))}};
  layout.origin = {area.center().x() - layout.extent(tree).width() / 2, area.top()};
  return layout;
}

QSizeF TreeLayout::extent(const lesson::Tree& tree) const {
  return {tree.width * pitch.width(), levels_shown(tree) * pitch.height()};
}

QRectF TreeLayout::triangle(const TreeNode& node) const {
  const double width = std::min(pitch.width() * (lesson::folded_width - 0.15), 6.5 * radius());
  const QPointF apex = centre(node) + QPointF(0, radius() * 0.6);
  return {apex.x() - width / 2, apex.y(), width, std::min(pitch.height() * 1.22, 2 * width)};
}

void paint_tree(QPainter& painter, const QRectF& area, const TreeLayout& layout, const lesson::Scene& scene,
                const Theme& theme) {
  const Saved saved(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const lesson::Lane& lane = scene.lanes.front();
  if (!lane.search.algorithm().recursive) return paint_conflicts(painter, area, lane.state, theme);

  const auto& nodes = lane.tree.nodes;
  for (const TreeNode& node : nodes) {
    if (node.parent < 0) continue;
    const bool on_path = node.status == TreeNode::Status::on_path;
    const QColor path = node.branch.solutions > 0 ? theme.good : theme.accent;
    painter.setPen(on_path ? QPen(path, std::clamp(layout.radius() / 4, 1.5, 3.0))
                           : QPen(mix(theme.muted, theme.card, 0.45)));
    painter.drawLine(layout.centre(nodes[node.parent]), layout.centre(node));
  }

  // A column names a node, unless the algorithm picks its own order of rows.
  const Names names = scene.names();
  const bool with_rows = lane.search.algorithm().picks_rows;
  const QRectF shown = area.adjusted(-100, -100, 100, 100);
  for (const TreeNode& node : nodes) {
    if (!shown.contains(layout.centre(node))) continue;
    const auto [row, column] = node.branch.square;
    std::string label = names.column_label(column);
    if (with_rows && names.labels == Labels::chess) label += names.row_label(row);
    if (with_rows && names.labels != Labels::chess) label.insert(0, names.row_label(row) + ",");
    if (node.folded) paint_fold(painter, layout, node, theme);
    paint_node(painter, layout, node, qt(label), theme);
  }
  draw_disc(painter, layout.centre(nodes[lane.tree.current]), std::max(4.0, layout.radius() * 1.28),
            Qt::NoBrush, QPen(theme.text, 1.5));
}

}  // namespace queens::desktop
