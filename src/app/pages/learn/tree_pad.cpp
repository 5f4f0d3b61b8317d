#include "pages/learn/tree_pad.hpp"

#include <utility>

#include "draw/plot.hpp"

namespace queens::pages {

using draw::Point;
using draw::TreeLayout;

TreeLayout TreePad::layout() const {
  TreeLayout nodes = TreeLayout::fit(area(), tree(), context_.theme, zoom_);
  nodes.origin = nodes.origin + offset_;
  return nodes;
}

void TreePad::show(const lesson::Lane& lane, bool follow) {
  lane_ = &lane;
  if (tree().nodes.empty()) return;
  const Point current = layout().centre(tree().nodes[tree().current]);
  pan(follow && !area().inset(20, 10, 20, 10).contains(current) ? area().centre() - current : Point{});
}

void TreePad::pan(Point distance) {
  const draw::Size extent = layout().extent(tree());
  const double across = std::max(0.0, extent.width - area().width) / 2;
  const double down = std::max(0.0, extent.height - area().height);
  offset_ = {std::clamp(offset_.x + distance.x, -across, across),
             std::clamp(offset_.y + distance.y, -down, 0.0)};
  ++moves_;
}

void TreePad::zoom(double factor) {
  if (factor == 0) {
    zoom_ = 1;
    offset_ = {};
  } else if (lane_ != nullptr && !tree().nodes.empty()) {
    zoom_about(layout().centre(tree().nodes[tree().current]), factor);
  }
}

void TreePad::zoom_about(Point point, double factor) {
  const TreeLayout before = layout();
  const draw::Size fitted = TreeLayout::fit(area(), tree(), context_.theme).pitch;
  const double most = TreeLayout::widest_pitch(context_.theme) / std::min(fitted.width, fitted.height);
  zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.0, most));
  const TreeLayout after = layout();
  const Point within = point - before.origin;
  pan(point - after.origin -
      Point{within.x * after.pitch.width / before.pitch.width,
            within.y * after.pitch.height / before.pitch.height});
}

std::string TreePad::describe(const lesson::TreeNode& node) const {
  const std::string go = context_.click() + " to go there.";
  if (node.parent < 0) return "The start. " + go;
  const Names names{lane_->picture.size, context_.labels};
  std::string text = capitalised(names.square(node.branch.square)) + ", placed at step " +
                     with_commas(node.branch.placed) + ". " + go;
  if (node.branch.nodes > 1) {
    text +=
        "\nBelow it: " + counted(node.branch.nodes - 1, "placement") + " and " +
        counted(node.branch.solutions, "solution") + ". " +
        (node.folded ? context_.click() + " the triangle to unfold." : context_.right_click() + " to fold.");
  }
  return text;
}

lesson::Step TreePad::plotted_step(Point point) const {
  return draw::PlotLayout(context_.area(id_), *lane_->plot, context_.theme).step_at(point);
}

Panel TreePad::plot_panel(std::string name) const {
  const auto [step, pairs] = lane_->plot->now;
  Panel panel{id_, std::move(name),
              (pairs == lesson::Plot::gap ? "The board is not full" : counted(pairs, "attacking pair")) +
                  " at step " + with_commas(step) + ".",
              context_.revision};
  if (pointer_) panel.tip = context_.click() + " to go to step " + with_commas(plotted_step(*pointer_)) + ".";
  return panel;
}

Panel TreePad::panel(std::string name) const {
  if (lane_->plot) return plot_panel(std::move(name));
  Panel panel{id_, std::move(name),
              counted(lane_->moment.counters.placements, "placement") + " and " +
                  counted(lane_->moment.counters.solutions, "solution") + " so far.",
              context_.revision + moves_};
  panel.drags = zoom_ > 1;
  if (const auto* node = pointer_ ? layout().hit(tree(), *pointer_).node : nullptr)
    panel.tip = describe(*node);
  return panel;
}

void TreePad::paint(draw::Canvas& canvas) const {
  paint_tree(canvas, context_.area(id_), layout(), *lane_, context_.theme);
}

std::optional<TreePad::Wish> TreePad::input(const Input& input) {
  using Kind = Input::Kind;
  pointer_ = input.kind == Kind::move ? std::optional(input.at) : std::nullopt;
  if (lane_->plot && input.kind == Kind::release) return Wish{false, plotted_step(input.at)};
  if (tree().nodes.empty()) return std::nullopt;
  if (input.kind == Kind::zoom) zoom_about(input.at, input.amount);
  if (input.kind == Kind::move) {
    dragging_ = held_at_ && (dragging_ || (input.at - *held_at_).length() >= 8);
    if (dragging_) pan(input.at - *std::exchange(held_at_, input.at));
    return std::nullopt;
  }

  const bool clicked = input.kind == Kind::release && held_at_ && !dragging_;
  held_at_ = input.kind == Kind::press ? std::optional(input.at) : std::nullopt;
  dragging_ = false;
  const auto [node, on_fold] = layout().hit(tree(), input.at);
  if (node == nullptr || (!clicked && input.kind != Kind::secondary)) return std::nullopt;
  if (clicked && !on_fold) return Wish{false, node->branch.placed};
  return node->branch.nodes > 1 ? std::optional(Wish{true, node->branch.placed}) : std::nullopt;
}

}  // namespace queens::pages
