#pragma once

#include <QRectF>

#include "desktop/paint/theme.hpp"
#include "lesson/scene.hpp"

class QPainter;

namespace queens::desktop {

/// Maps a tree's own coordinates to pixels. Nodes take their size from the spacing, so they never touch.
struct TreeLayout {
  QPointF origin;
  QSizeF pitch;  ///< Of one node's width, and of one level.

  /// The whole tree in the area, magnified by `zoom` as far as is useful.
  static TreeLayout fit(const QRectF& area, const lesson::Tree& tree, const Theme& theme, double zoom = 1);
  static double widest_pitch(const Theme& theme) { return 52 * theme.scale; }

  /// Where the levels are close, the edges give up their room to the labels.
  double radius() const {
    return std::min({pitch.width() * 0.42, pitch.height() * 0.42, std::max(14.0, pitch.height() * 0.36)});
  }
  QSizeF extent(const lesson::Tree& tree) const;
  QPointF centre(const lesson::TreeNode& node) const {
    return origin + QPointF(node.x * pitch.width(), (node.depth + 0.5) * pitch.height());
  }
  /// The box of the triangle that hangs from a folded node.
  QRectF triangle(const lesson::TreeNode& node) const;
};

/// For an algorithm that has no tree, charts its attacking pairs instead.
void paint_tree(QPainter& painter, const QRectF& area, const TreeLayout& layout, const lesson::Scene& scene,
                const Theme& theme);

}  // namespace queens::desktop
