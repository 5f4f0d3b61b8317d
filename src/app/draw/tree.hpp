#pragma once

#include <algorithm>

#include "draw/theme.hpp"
#include "lesson/lane.hpp"

namespace queens::draw {

/// Maps a tree's own coordinates to pixels. Nodes take their size from the spacing, so they never touch.
struct TreeLayout {
  Point origin;
  Size pitch;  ///< Of one node's width, and of one level.

  /// The whole tree in the area, magnified by `zoom` as far as is useful.
  static TreeLayout fit(Box area, const lesson::Tree& tree, const Theme& theme, double zoom = 1);
  static double widest_pitch(const Theme& theme) { return 56 * theme.scale; }

  /// Where the levels are close, the edges give up their room to the labels.
  double radius() const {
    return std::min({pitch.width * 0.38, pitch.height * 0.39, std::max(14.0, pitch.height * 0.34)});
  }
  Size extent(const lesson::Tree& tree) const;
  Point centre(const lesson::TreeNode& node) const {
    return origin + Point{node.x * pitch.width, (node.depth + 0.5) * pitch.height};
  }
  /// The box of the triangle that hangs from a folded node.
  Box fold(const lesson::TreeNode& node) const;

  struct Hit {
    const lesson::TreeNode* node = nullptr;
    bool on_fold = false;
  };
  Hit hit(const lesson::Tree& tree, Point point) const;
};

/// The part of a panel that is left for the tree, above its legend.
Box tree_area(Box panel, const Theme& theme);

/// "Search tree", or what takes its place.
inline std::string tree_heading(const lesson::Lane& lane) {
  return lane.plot ? "Attacking pairs" : "Search tree";
}

/// For a lane that has a plot, paints that instead.
void paint_tree(Canvas& canvas, Box panel, const TreeLayout& layout, const lesson::Lane& lane,
                const Theme& theme);
/// The whole of it.
void paint_tree(Canvas& canvas, Box panel, const lesson::Lane& lane, const Theme& theme);

}  // namespace queens::draw
