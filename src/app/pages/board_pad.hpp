// A board on the screen: it acts out each new picture, and turns pointers and keys into gestures on squares.
#pragma once

#include "draw/board.hpp"
#include "pages/context.hpp"

namespace queens::pages {

struct Gesture {
  enum class Kind { choose, mark, drag };
  Kind kind = Kind::choose;
  Square square;
  Square to = {};  ///< Of a drag.
};

class BoardPad {
 public:
  /// With `playable`, queens can be dragged, Space chooses, and there is no queens[] beside the board.
  BoardPad(Context& context, std::string id, bool playable)
      : context_(context), id_(std::move(id)), playable_(playable) {}

  void show(const lesson::Picture& picture, Time acted_out_over = {});
  const lesson::Picture& picture() const { return picture_; }
  draw::BoardLayout layout() const;

  Panel panel(std::string name) const;
  void paint(draw::Canvas& canvas) const;
  std::optional<Gesture> input(const Input& input);

 private:
  std::optional<Gesture> press_key(const std::string& key);
  bool is_dragging() const;

  Context& context_;
  std::string id_;
  bool playable_;
  lesson::Picture picture_ = lesson::picture_of(Board{});
  Motion motion_;
  std::optional<Square> pointer_;
  std::optional<Square> pressed_;
};

}  // namespace queens::pages
