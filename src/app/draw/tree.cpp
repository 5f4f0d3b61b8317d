#include "draw/tree.hpp"

#include "draw/plot.hpp"
#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::TreeNode;

/// With room for the triangles under the lowest nodes, and for the first few levels before they exist.
int levels_shown(const lesson::Tree& tree) {
  int levels = std::max(tree.levels, 5);
  for (const TreeNode& node : tree.nodes) levels = std::max(levels, node.depth + (node.folded ? 2 : 1));
  return levels;
}

std::string abbreviated(std::uint64_t number) {
  std::size_t thousands = 0;
  for (; number >= 1000; number /= 1000) ++thousands;
  return std::to_string(number) + (thousands == 0 ? "" : std::string(1, " kMGTPE"[thousands]));
}

Pen outline(Colour colour, double radius) { return {colour, std::min(1.2, radius / 3)}; }

void paint_fold(Canvas& canvas, const TreeLayout& layout, const TreeNode& node, const Theme& theme) {
  const Colour colour = node.branch.solutions > 0 ? theme.good : theme.bad;
  const Box box = layout.fold(node);
  triangle(canvas, box, mix(theme.card, colour, 0.2), outline(colour, layout.radius()));
  const double pixels = std::min(box.width * 0.32, box.height * 0.5);
  if (pixels < 7.5) return;
  label(canvas, box.inset(0, box.height - 1.2 * pixels, 0, 0), Align::centre,
        abbreviated(node.branch.nodes - 1), {pixels}, theme.text);
}

void paint_shape(Canvas& canvas, Point centre, double radius, bool on_path, bool solved, const Theme& theme) {
  if (solved) {
    diamond(canvas, Box::around(centre, 2.25 * radius),
            on_path ? theme.good : mix(theme.card, theme.good, 0.25), outline(theme.good, radius));
  } else if (on_path) {
    disc(canvas, centre, radius, theme.accent);
  } else {
    canvas.box(Box::around(centre, 1.9 * radius), radius * 0.25, theme.card, outline(theme.bad, radius));
  }
}

void paint_node(Canvas& canvas, const TreeLayout& layout, const TreeNode& node, const Theme& theme) {
  const Point centre = layout.centre(node);
  const double radius = layout.radius();
  const bool on_path = node.status == TreeNode::Status::on_path;
  const bool solved = node.branch.solutions > 0;
  paint_shape(canvas, centre, radius, on_path, solved, theme);
  const Colour ink = on_path ? theme.on_signal : theme.text;
  const std::size_t letters = node.label.size();
  const double pixels = radius * (letters > 3             ? 0.65
                                  : letters > 2           ? 0.85
                                  : letters > 1 || solved ? 1.15
                                                          : 1.45);
  // A deep tree in a low panel has small nodes, but often width to spare for a legible label beside each.
  const Font outer{std::floor(std::min(14 * theme.scale, layout.pitch.height)), on_path};
  const Box beside{centre.x + 1.45 * radius, centre.y - outer.pixels / 2, text_width(node.label, outer),
                   outer.pixels};
  if (node.parent < 0) {
    queen(canvas, Box::around(centre, 1.4 * radius), ink);
  } else if (pixels < 9 && outer.pixels >= 9 && beside.right() - centre.x <= 0.7 * layout.pitch.width) {
    fill(canvas, beside, theme.card);  // An edge would strike the label out.
    label(canvas, beside, Align::centre, node.label, outer, theme.text);
  } else if (pixels >= 6.5) {
    label(canvas, Box::around(centre, 2 * radius), Align::centre, node.label, {pixels, on_path}, ink);
  }
}

void paint_legend(Canvas& canvas, Box strip, const Theme& theme) {
  constexpr std::array<std::string_view, 4> meanings = {"current path", "dead end", "solution", "folded"};
  const double pixels = std::min(theme.px(12), strip.width / 29);
  if (pixels < 8) return;
  const auto width_of = [&](std::string_view meaning) {
    return text_width(meaning, {pixels}) + 2.2 * pixels;
  };
  double width = 0;
  for (const std::string_view meaning : meanings) width += width_of(meaning);
  fill(canvas, strip, theme.card);
  Box entry = strip.moved({(strip.width - width) / 2 + 0.4 * pixels, 0});
  for (std::size_t index = 0; index < meanings.size(); ++index) {
    const Point centre = entry.at(0, 0.5) + Point{0.5 * pixels, 0};
    if (index == 3) {
      triangle(canvas, Box::around(centre, 0.9 * pixels), mix(theme.card, theme.bad, 0.2), {theme.bad});
    } else {
      paint_shape(canvas, centre, 0.42 * pixels, index != 1, index == 2, theme);
    }
    label(canvas, entry.inset(1.3 * pixels, 0, 0, 0), Align::left, meanings[index], {pixels}, theme.muted);
    entry.left += width_of(meanings[index]);
  }
}

}  // namespace

TreeLayout TreeLayout::fit(Box area, const lesson::Tree& tree, const Theme& theme, double zoom) {
  const double most = widest_pitch(theme);
  TreeLayout layout{{},
                    {std::clamp(zoom * area.width / tree.width, 0.001, most),
                     std::clamp(zoom * area.height / levels_shown(tree), 0.001, most)}};
  layout.origin = {area.centre().x - layout.extent(tree).width / 2, area.top};
  return layout;
}

Size TreeLayout::extent(const lesson::Tree& tree) const {
  return {tree.width * pitch.width, levels_shown(tree) * pitch.height};
}

Box TreeLayout::fold(const TreeNode& node) const {
  const double width = std::min(pitch.width * (lesson::folded_width - 0.15), 6.5 * radius());
  const Point apex = centre(node) + Point{0, radius() * 0.6};
  return {apex.x - width / 2, apex.y, width, std::min(pitch.height * 1.22, 2 * width)};
}

TreeLayout::Hit TreeLayout::hit(const lesson::Tree& tree, Point point) const {
  Hit found;
  double nearest = std::max(5.0, radius() * 1.15);
  for (const TreeNode& node : tree.nodes) {
    if (const double distance = (point - centre(node)).length(); distance < nearest) {
      nearest = distance;
      found = {&node};
    } else if (found.node == nullptr && node.folded && fold(node).contains(point)) {
      found = {&node, true};
    }
  }
  return found;
}

Box tree_area(Box panel, const Theme& theme) { return panel.inset(4, 2, 4, theme.px(20)); }

void paint_tree(Canvas& canvas, Box panel, const TreeLayout& layout, const lesson::Lane& lane,
                const Theme& theme) {
  if (lane.plot) return paint_plot(canvas, panel, *lane.plot, theme);
  const auto& nodes = lane.tree.nodes;
  if (nodes.empty()) return;
  for (const TreeNode& node : nodes) {
    if (node.parent < 0) continue;
    const Colour path = node.branch.solutions > 0 ? theme.good : theme.accent;
    line(canvas, layout.centre(nodes[node.parent]), layout.centre(node),
         node.status == TreeNode::Status::on_path ? Pen{path, std::clamp(layout.radius() / 4, 1.5, 3.0)}
                                                  : Pen{mix(theme.muted, theme.card, 0.35)});
  }
  for (const TreeNode& node : nodes) {
    if (!panel.inset(-100).contains(layout.centre(node))) continue;
    if (node.folded) paint_fold(canvas, layout, node, theme);
    paint_node(canvas, layout, node, theme);
  }
  disc(canvas, layout.centre(nodes[lane.tree.current]), std::max(4.0, layout.radius() * 1.26), clear,
       {theme.text, 1.5});
  paint_legend(canvas, panel.inset(0, panel.height - theme.px(18), 0, 0), theme);
}

void paint_tree(Canvas& canvas, Box panel, const lesson::Lane& lane, const Theme& theme) {
  paint_tree(canvas, panel, TreeLayout::fit(tree_area(panel, theme), lane.tree, theme), lane, theme);
}

}  // namespace queens::draw
