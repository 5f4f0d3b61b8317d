#include "draw/board.hpp"

#include <algorithm>

#include "draw/breeding.hpp"
#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Spotlight;
using lesson::SquareLook;

struct BoardPainter {
  Canvas& canvas;
  const BoardLayout& layout;
  const lesson::Picture& picture;
  const Theme& theme;
  double phase;

  double side() const { return layout.side; }
  double stroke(double share) const { return std::clamp(side() * share, 1.2, 90 * share * theme.scale); }
  Point centre(Square square) const { return layout.cell(square).centre(); }
  Box part(Square square, double share) const { return Box::around(centre(square), side() * share); }

  template <class Action>
  void for_each_square(Action action) const {
    for (int row = 0; row < picture.size; ++row) {
      for (int column = 0; column < picture.size; ++column)
        action(Square{row, column}, picture.at({row, column}));
    }
  }

  void labels(const Names& names) const {
    const double pixels = std::clamp(side() * 0.55, 9.0, layout.margin * 0.6);
    const int every = side() < 15 ? 2 : 1;
    for (int index = 0; index < picture.size; index += every) {
      const Box cell = layout.cell({index, index});
      const bool active = picture.active_row == index;
      label(canvas, {layout.board.left - layout.margin, cell.top, layout.margin * 0.75, side()}, Align::right,
            names.row_label(index), {pixels, active}, active ? theme.accent : theme.muted);
      label(canvas, {cell.left, layout.board.top - layout.margin, side(), layout.margin}, Align::centre,
            names.column_label(index), {pixels}, theme.muted);
    }
  }

  void array() const {
    const Box area = layout.array;
    label(canvas, {area.left, area.top - layout.margin, area.width, layout.margin}, Align::centre, "queens[]",
          {layout.margin * 0.46, false, true}, theme.muted);
    canvas.box(area, 4, theme.card, {theme.border});
    for (int row = 0; row < picture.size; ++row) {
      int value = lesson::no_queen;
      for (int column = picture.size - 1; column >= 0; --column) {
        if (picture.at({row, column}).piece != SquareLook::Piece::none) value = column;
      }
      const Box slot{area.left, area.top + row * side(), area.width, side()};
      if (picture.active_row == row) canvas.box(slot, 4, theme.accent.faded(0.16), {});
      if (row > 0) line(canvas, slot.at(0, 0), slot.at(1, 0), {theme.border});
      label(canvas, slot, Align::centre, std::to_string(value),
            {std::min(side() * 0.8, layout.margin * 0.72), value >= 0, true},
            value >= 0 ? theme.text : theme.muted);
    }
  }

  void bands() const {
    const Box& board = layout.board;
    const auto across = [&](int row) {
      return Box{board.left, board.top + row * side(), board.width, side()};
    };
    const auto down = [&](int column) {
      return Box{board.left + column * side(), board.top, side(), board.height};
    };
    const auto dead = [&](Box band) {
      canvas.box(band, 2, theme.bad.faded(0.2 * phase), {theme.bad, stroke(0.045), 3 * stroke(0.045)});
    };
    if (picture.active_row && picture.active_row != picture.dead_row) {
      fill(canvas, across(*picture.active_row), theme.accent.faded(0.22));
    }
    if (picture.active_column) fill(canvas, down(*picture.active_column), theme.accent.faded(0.22));
    if (picture.dead_row) dead(across(*picture.dead_row));
    if (picture.dead_column) dead(down(*picture.dead_column));
  }

  void mark(Square square, const SquareLook& cell) const {
    const Box box = layout.cell(square);
    if (picture.solved && cell.piece != SquareLook::Piece::none) fill(canvas, box, theme.good.faded(0.35));
    if (picture.spotlight && picture.spotlight->square == square && cell.mark != SquareLook::Mark::blocked)
      return;
    switch (cell.mark) {
      case SquareLook::Mark::none: break;
      case SquareLook::Mark::attacked:
        disc(canvas, box.centre(), std::max(1.8, side() * 0.085), theme.queen.faded(0.7));
        break;
      case SquareLook::Mark::ruled_out: cross(canvas, part(square, 0.24), {theme.bad, stroke(0.045)}); break;
      case SquareLook::Mark::exhausted:
        triangle(canvas, part(square, side() < 24 ? 0.46 : 0.3), clear, {theme.bad, stroke(0.04)});
        break;
      case SquareLook::Mark::blocked:
        fill(canvas, box, mix(theme.muted, theme.window, 0.45));
        hatching(canvas, box.inset(1), side() / 3, {theme.window, stroke(0.03)});
        break;
    }
  }

  void lines() const {
    const bool growing = picture.spotlight && picture.spotlight->kind == Spotlight::Kind::rejected;
    const Pen pen{theme.bad.faded(0.85), stroke(picture.attacks.size() > 6 ? 0.045 : 0.07)};
    for (const auto& [from, to] : picture.attacks) {
      line(canvas, centre(from), centre(from) + (centre(to) - centre(from)) * (growing ? phase : 1), pen);
    }
    if (picture.compared && picture.spotlight && picture.attacks.empty()) {
      const Point from = centre(*picture.compared);
      const Point to = centre(picture.spotlight->square);
      // Down and then across: the two distances that the code compares.
      canvas.path(std::array{from, Point{from.x, to.y}, to}, false, clear,
                  {theme.accent, stroke(0.05), 2.5 * stroke(0.05)});
    }
  }

  void piece(Square square, const SquareLook& cell) const {
    if (cell.piece == SquareLook::Piece::none) return;
    Box box = part(square, side() < 24 ? 1.05 : 0.9);
    double opacity = 1;
    if (const auto& spot = picture.spotlight;
        spot && spot->kind == Spotlight::Kind::placed && spot->square == square) {
      box =
          box.moved((spot->from ? centre(*spot->from) - box.centre() : Point{0, -side() / 2}) * (1 - phase));
      if (!spot->from) opacity = phase;
    }
    if (cell.piece == SquareLook::Piece::queen) return queen(canvas, box, theme, opacity);
    disc(canvas, box.centre(), side() * 0.46, theme.accent);
    queen(canvas, Box::around(box.centre() - Point{0, side() * 0.02}, side() * 0.72), theme.on_signal);
  }

  void number(Square square, int value, bool in_corner, Colour back, Colour ink) const {
    const Box box = in_corner && side() >= 30 ? part(square, 0.44).moved(Point{1, 1} * (side() * 0.26))
                                              : part(square, side() < 30 ? 0.95 : 0.6);
    disc(canvas, box.centre(), box.width / 2, back);
    label(canvas, box, Align::centre, std::to_string(value), {box.height * 0.66, true}, ink);
  }

  /// The best stand out by their weight as well as their colour.
  void score(Square square, const SquareLook& cell) const {
    const bool has_queen = cell.piece != SquareLook::Piece::none;
    if (cell.is_best) return number(square, cell.number, has_queen, theme.accent, theme.on_signal);
    if (has_queen) return number(square, cell.number, true, theme.card, theme.text);
    // The square's own colour keeps lines of attack from striking the digits out.
    const Box box = part(square, side() < 30 ? 0.9 : 0.56);
    const Colour ground = (square.row + square.column) % 2 == 0 ? theme.light_square : theme.dark_square;
    disc(canvas, box.centre(), box.width / 2, ground);
    label(canvas, box, Align::centre, std::to_string(cell.number), {box.height * 0.66}, theme.text);
  }

  /// Tints the rows that a child has from each parent.
  void heritage(int cut) const {
    const Box top = layout.board.inset(0, 0, 0, (picture.size - cut) * side());
    fill(canvas, top, parent_colour(0, theme).faded(0.18));
    fill(canvas, layout.board.inset(0, top.height, 0, 0), parent_colour(1, theme).faded(0.18));
    line(canvas, top.at(0, 1), top.at(1, 1), {theme.text, stroke(0.05), 3 * stroke(0.05)});
  }

  /// Until they are cut, both parents stand on the board, as letters.
  void parents(const lesson::Breeding& breeding) const {
    if (!breeding.parents || breeding.cut) return;
    const auto& [a, b] = *breeding.parents;
    for (int row = 0; row < picture.size; ++row) {
      const std::array columns = {breeding.old[a].columns[row], breeding.old[b].columns[row]};
      const bool shared = columns[0] == columns[1];
      for (const int parent : {0, 1}) {
        const Box box = part({row, columns[parent]}, shared ? 0.56 : 0.7)
                            .moved(Point{1, 1} * (shared ? side() * 0.38 * (parent - 0.5) : 0));
        disc(canvas, box.centre(), box.width / 2, parent_colour(parent, theme));
        label(canvas, box, Align::centre, parent == 0 ? "A" : "B", {box.height * 0.66, true},
              theme.on_signal);
      }
    }
  }

  void ghosts() const {
    for (int order = 0; const Square square : picture.ghosts) {
      queen(canvas, part(square, 0.84), mix(theme.card, theme.accent, 0.15), {theme.accent, 6});
      number(square, ++order, true, theme.accent, theme.on_signal);
    }
  }

  void ring(Square square, Colour colour) const {
    disc(canvas, centre(square), side() * 0.52, colour.faded(0.15), {colour, stroke(0.06)});
  }

  void spotlight(const Spotlight& spot) const {
    using enum Spotlight::Kind;
    const Colour colour = spot.kind == safe                                  ? theme.good
                          : spot.kind == rejected || spot.kind == taken_back ? theme.bad
                                                                             : theme.accent;
    if (spot.kind == safe || spot.kind == rejected) {
      disc(canvas, centre(spot.square), side() * (0.2 + 0.13 * phase), colour);
      const Pen pen{theme.on_signal, std::max(1.2, side() * 0.07)};
      spot.kind == safe ? tick(canvas, part(spot.square, 0.32), pen)
                        : cross(canvas, part(spot.square, 0.24), pen);
    }
    if (spot.kind == taken_back) {
      // The queen lifts, and leaves her outline behind.
      const Box box = part(spot.square, 0.84);
      queen(canvas, box, mix(theme.card, colour, 0.15), {colour, 6});
      if (phase < 1) queen(canvas, box.moved({0, -side() * phase / 2}), theme.queen.faded(1 - phase));
    }
    canvas.box(layout.cell(spot.square).inset(stroke(0.05) / 2), side() * 0.08, clear,
               {colour, stroke(0.05), spot.kind == taken_back ? 2 * stroke(0.05) : 0});
  }
};

}  // namespace

BoardLayout::BoardLayout(Box area, int board_size, bool with_array)
    : size(board_size), margin(std::round(std::clamp(std::min(area.width, area.height) / 19, 18.0, 48.0))) {
  const double beside = with_array ? 2.7 * margin : std::clamp(area.width - area.height, 4.0, margin);
  const double room = std::min(area.width - margin - beside, area.height - margin - 4);
  side = std::max(1.0, std::floor(room / size));
  const double length = side * size;
  board = {std::round(area.centre().x - (length + beside - margin) / 2),
           std::round(area.centre().y - (length - margin + 4) / 2), length, length};
  if (with_array) array = {board.right() + 0.6 * margin, board.top, 1.7 * margin, length};
}

BoardLayout BoardLayout::of(Box area, const lesson::Picture& picture, bool with_array) {
  if (!picture.breeding) return {area, picture.size, with_array};
  const double list = std::min(0.42 * area.width, std::max(26.0 * picture.size, 0.6 * area.height));
  const double board = std::min(area.width - list, area.height + 16);
  const double left = area.centre().x - (board + list) / 2;
  BoardLayout layout({left, area.top, board, area.height}, picture.size, false);
  layout.breeding = Box{left + board, area.top, list, area.height}.inset(4);
  return layout;
}

BoardLayout BoardLayout::bare(Box box, int board_size) {
  BoardLayout layout(box, board_size, false);
  layout.side = box.width / board_size;
  layout.margin = 0;
  layout.board = box;
  return layout;
}

std::optional<Square> BoardLayout::square_at(Point point) const {
  if (!board.contains(point)) return std::nullopt;
  const auto index = [&](double offset) { return std::min(size - 1, static_cast<int>(offset / side)); };
  return Square{index(point.y - board.top), index(point.x - board.left)};
}

void paint_chequers(Canvas& canvas, Box board, int size, const Theme& theme) {
  const double side = board.width / size;
  canvas.box(board.inset(-2), 4, mix(theme.dark_square, theme.muted, 0.35), {});
  fill(canvas, board, theme.light_square);
  for (int row = 0; row < size; ++row) {
    for (int column = 1 - row % 2; column < size; column += 2) {
      fill(canvas, {board.left + column * side, board.top + row * side, side, side}, theme.dark_square);
    }
  }
}

void paint_board(Canvas& canvas, const BoardLayout& layout, const lesson::Picture& picture, Labels labels,
                 const Theme& theme, double phase) {
  const BoardPainter paint{canvas, layout, picture, theme, phase};
  paint_chequers(canvas, layout.board, picture.size, theme);
  if (layout.margin > 0) paint.labels({picture.size, labels});
  if (layout.array.width > 0) paint.array();
  paint.bands();
  if (picture.breeding && picture.breeding->cut) paint.heritage(*picture.breeding->cut);
  paint.for_each_square([&](Square square, const SquareLook& cell) { paint.mark(square, cell); });
  paint.lines();
  paint.for_each_square([&](Square square, const SquareLook& cell) { paint.piece(square, cell); });
  paint.ghosts();
  if (picture.spotlight) paint.spotlight(*picture.spotlight);
  if (picture.compared) paint.ring(*picture.compared, theme.accent);
  for (const Square culprit : picture.culprits) paint.ring(culprit, theme.bad);
  paint.for_each_square([&](Square square, const SquareLook& cell) {
    if (cell.number >= 0) paint.score(square, cell);
  });
  if (picture.breeding) paint.parents(*picture.breeding);
  if (picture.breeding && layout.breeding.width > 0)
    paint_breeding(canvas, layout.breeding, *picture.breeding, {picture.size, labels}, theme);
}

}  // namespace queens::draw
