// A search tree on the screen, or the plot that takes its place: zooming, panning, and what a pointer on it
// means.
#pragma once

#include "draw/tree.hpp"
#include "pages/context.hpp"

namespace queens::pages {

class TreePad {
 public:
  struct Wish {
    bool fold = false;  ///< Or else go there.
    lesson::Step node = 0;
  };

  TreePad(const Context& context, std::string id) : context_(context), id_(std::move(id)) {}

  /// The lane must stay until the next call. With `follow`, its current node is brought into view.
  void show(const lesson::Lane& lane, bool follow);
  /// About the current node. A factor of 0 fits the whole tree.
  void zoom(double factor);
  draw::TreeLayout layout() const;

  Panel panel(std::string name) const;
  void paint(draw::Canvas& canvas) const;
  std::optional<Wish> input(const Input& input);

 private:
  const lesson::Tree& tree() const { return lane_->tree; }
  draw::Box area() const { return draw::tree_area(context_.area(id_), context_.theme); }
  void zoom_about(draw::Point point, double factor);
  void pan(draw::Point distance);
  lesson::Step plotted_step(draw::Point point) const;
  Panel plot_panel(std::string name) const;
  std::string describe(const lesson::TreeNode& node) const;

  const Context& context_;
  std::string id_;
  const lesson::Lane* lane_ = nullptr;
  double zoom_ = 1;
  draw::Point offset_;
  std::uint64_t moves_ = 0;
  std::optional<draw::Point> pointer_;
  std::optional<draw::Point> held_at_;
  bool dragging_ = false;
};

}  // namespace queens::pages
