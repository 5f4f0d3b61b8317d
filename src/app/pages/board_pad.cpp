#include "pages/board_pad.hpp"

#include <algorithm>
#include <utility>

#include "draw/shapes.hpp"

namespace queens::pages {
namespace {

using lesson::SquareLook;

std::string describe(const SquareLook& cell) {
  if (cell.piece != SquareLook::Piece::none)
    return cell.piece == SquareLook::Piece::queen ? "queen" : "pinned queen";
  if (cell.number >= 0) return std::to_string(cell.number) + (cell.is_best ? ", one of the best" : "");
  constexpr std::array marks = {"empty", "attacked", "ruled out", "tried", "blocked"};
  return marks.at(static_cast<std::size_t>(cell.mark));
}

std::string describe(const lesson::Picture& picture, const Names& names) {
  std::string queens;
  for (int index = 0; index < std::ssize(picture.cells); ++index) {
    if (picture.cells[index].piece == SquareLook::Piece::none) continue;
    queens += (queens.empty() ? "" : "; ") + names.square({index / picture.size, index % picture.size});
  }
  const std::string size = std::to_string(picture.size);
  return size + " by " + size + (queens.empty() ? ", with no queens." : ", with queens on " + queens + ".");
}

}  // namespace

void BoardPad::show(const lesson::Picture& picture, Time acted_out_over) {
  if (picture == picture_) return;
  if (picture.size != picture_.size) pointer_ = pressed_ = std::nullopt;
  picture_ = picture;
  motion_.start(context_, acted_out_over);
}

draw::BoardLayout BoardPad::layout() const {
  const draw::Box area = context_.area(id_);
  // The array gives way when it would cost a small board much of its size.
  return draw::BoardLayout::of(area, picture_,
                               !playable_ && picture_.has_array &&
                                   (area.width > 400 || area.width > std::max(200.0, area.height + 30)));
}

Panel BoardPad::panel(std::string name) const {
  const Names names{picture_.size, context_.labels};
  Panel panel{id_,
              std::move(name),
              pointer_ ? capitalised(names.square(*pointer_)) + ": " + describe(picture_.at(*pointer_)) + "."
                       : describe(picture_, names),
              context_.revision + context_.frame,
              {"Up", "Down", "Left", "Right", "Return", "X"}};
  if (playable_) panel.keys.emplace_back("Space");
  panel.drags = panel.wants_focus = playable_;
  return panel;
}

bool BoardPad::is_dragging() const {
  return playable_ && pressed_ && pointer_ && pressed_ != pointer_ &&
         picture_.at(*pressed_).piece == SquareLook::Piece::queen;
}

void BoardPad::paint(draw::Canvas& canvas) const {
  const draw::BoardLayout squares = layout();
  const draw::Theme& theme = context_.theme;
  const double left = 1 - motion_.progress(context_);
  paint_board(canvas, squares, picture_, context_.labels, theme, 1 - left * left * left);
  if (!pointer_) return;
  if (is_dragging()) draw::queen(canvas, squares.cell(*pointer_).inset(squares.side * 0.05), theme, 0.55);
  canvas.box(squares.cell(*pointer_).inset(1), 3, draw::clear, {theme.text.faded(0.7), 2});
}

std::optional<Gesture> BoardPad::press_key(const std::string& key) {
  if (!pointer_) {
    pointer_ = Square{};
    return std::nullopt;
  }
  if (key == "Return" || key == "Space") return Gesture{Gesture::Kind::choose, *pointer_};
  if (key == "X") return Gesture{Gesture::Kind::mark, *pointer_};
  const auto moved = [&](int index, const char* less, const char* more) {
    return std::clamp(index + (key == more ? 1 : key == less ? -1 : 0), 0, picture_.size - 1);
  };
  pointer_ = Square{moved(pointer_->row, "Up", "Down"), moved(pointer_->column, "Left", "Right")};
  return std::nullopt;
}

std::optional<Gesture> BoardPad::input(const Input& input) {
  using enum Input::Kind;
  if (input.kind == key) return press_key(input.key);
  if (input.kind == zoom || input.kind == scroll) return std::nullopt;
  pointer_ = input.kind == focus   ? Square{}
             : input.kind == leave ? std::nullopt
                                   : layout().square_at(input.at);
  if (input.kind == move) return std::nullopt;
  // A finger that rests on a queen is about to drag her.
  if (input.kind == secondary && playable_ && pressed_ &&
      picture_.at(*pressed_).piece == SquareLook::Piece::queen)
    return std::nullopt;

  const bool dragged = is_dragging();
  const std::optional<Square> from = std::exchange(pressed_, input.kind == press ? pointer_ : std::nullopt);
  if (!pointer_) return std::nullopt;
  if (input.kind == secondary) return Gesture{Gesture::Kind::mark, *pointer_};
  if (input.kind != release) return std::nullopt;
  if (dragged) return Gesture{Gesture::Kind::drag, *from, *pointer_};
  return from == pointer_ ? std::optional(Gesture{Gesture::Kind::choose, *pointer_}) : std::nullopt;
}

}  // namespace queens::pages
