#include "desktop/paint/board.hpp"

#include <cmath>

#include "desktop/paint/shapes.hpp"

namespace queens::desktop {
namespace {

using lesson::Cell;
using lesson::Spotlight;

struct BoardPainter {
  QPainter& painter;
  const BoardLayout& layout;
  const lesson::Picture& picture;
  const Theme& theme;
  double phase;

  double side() const { return layout.side; }
  double stroke(double share) const { return std::clamp(side() * share, 1.2, 90 * share * theme.scale); }
  QRectF part(Square square, double share) const {
    return square_around(layout.cell(square).center(), side() * share);
  }

  template <class Action>
  void for_each_square(Action action) const {
    for (int row = 0; row < picture.size; ++row) {
      for (int column = 0; column < picture.size; ++column)
        action(Square{row, column}, picture.at({row, column}));
    }
  }

  void labels(const Names& names) const {
    const double pixels = std::clamp(side() * 0.55, 9.0, layout.margin * 0.56);
    const int every = side() < 15 ? 2 : 1;
    for (int index = 0; index < picture.size; ++index) {
      const QRectF cell = layout.cell({index, index});
      const bool active = picture.active_row == index;
      if (index % every != 0 && !active) continue;
      draw_text(painter, {layout.board.left() - layout.margin, cell.top(), layout.margin * 0.75, side()},
                Qt::AlignRight | Qt::AlignVCenter, qt(names.row_label(index)), sans(pixels, active),
                active ? theme.accent : theme.muted);
      if (index % every != 0) continue;
      draw_text(painter, {cell.left(), layout.board.top() - layout.margin, side(), layout.margin},
                Qt::AlignCenter, qt(names.column_label(index)), sans(pixels), theme.muted);
    }
  }

  void array() const {
    const QRectF& area = layout.array;
    draw_text(painter, {area.left(), area.top() - layout.margin, area.width(), layout.margin},
              Qt::AlignCenter, "queens[]", mono(layout.margin * 0.46), theme.muted);
    draw_rounded(painter, area, 4, theme.card, QPen(theme.border));
    for (int row = 0; row < picture.size; ++row) {
      int value = lesson::no_queen;
      for (int column = picture.size - 1; column >= 0; --column) {
        if (picture.at({row, column}).piece != Cell::Piece::none) value = column;
      }
      const QRectF slot(area.left(), area.top() + row * side(), area.width(), side());
      if (picture.active_row == row) draw_rounded(painter, slot, 4, with_alpha(theme.accent, 0.16));
      painter.setPen(theme.border);
      if (row > 0) painter.drawLine(slot.topLeft(), slot.topRight());
      draw_text(painter, slot, Qt::AlignCenter, QString::number(value),
                mono(std::min(side() * 0.8, layout.margin * 0.72), value >= 0),
                value >= 0 ? theme.text : mix(theme.muted, theme.card, 0.3));
    }
  }

  void bands() const {
    const auto band = [&](int row) {
      return layout.cell({row, 0}).united(layout.cell({row, picture.size - 1}));
    };
    if (picture.dead_row) {
      const QRectF row = band(*picture.dead_row);
      painter.fillRect(row, with_alpha(theme.bad, 0.2 * phase));
      draw_rounded(painter, row, 2, Qt::NoBrush, round_pen(theme.bad, stroke(0.045), Qt::DashLine));
    } else if (picture.active_row) {
      painter.fillRect(band(*picture.active_row), with_alpha(theme.accent, 0.18));
    }
    if (picture.active_column) {
      const int column = *picture.active_column;
      painter.fillRect(layout.cell({0, column}).united(layout.cell({picture.size - 1, column})),
                       with_alpha(theme.accent, 0.18));
    }
  }

  void mark(Square square, const Cell& cell) const {
    const QRectF box = layout.cell(square);
    if (picture.solved && cell.piece != Cell::Piece::none)
      painter.fillRect(box, with_alpha(theme.good, 0.35));
    if (picture.spotlight && picture.spotlight->square == square && cell.mark != Cell::Mark::blocked) return;
    switch (cell.mark) {
      case Cell::Mark::none: break;
      case Cell::Mark::attacked:
        draw_disc(painter, box.center(), std::max(1.3, side() * 0.06), with_alpha(theme.queen, 0.38));
        break;
      case Cell::Mark::ruled_out:
        draw_cross(painter, part(square, 0.24), round_pen(theme.bad, stroke(0.045)));
        break;
      case Cell::Mark::exhausted:
        draw_triangle(painter, part(square, side() < 24 ? 0.46 : 0.3), Qt::NoBrush,
                      round_pen(theme.bad, stroke(0.04)));
        break;
      case Cell::Mark::blocked:
        painter.fillRect(box, mix(theme.muted, theme.window, 0.45));
        draw_hatching(painter, box, side() / 3, QPen(theme.window, stroke(0.03), Qt::SolidLine, Qt::FlatCap));
        break;
    }
  }

  void lines() const {
    const bool growing = picture.spotlight && picture.spotlight->kind == Spotlight::Kind::rejected;
    painter.setPen(round_pen(with_alpha(theme.bad, 0.85), stroke(picture.attacks.size() > 6 ? 0.045 : 0.07)));
    for (const auto& [from, to] : picture.attacks) {
      const QLineF line(layout.cell(from).center(), layout.cell(to).center());
      painter.drawLine(line.p1(), line.pointAt(growing ? phase : 1));
    }
  }

  void queen(Square square, const Cell& cell) const {
    if (cell.piece == Cell::Piece::none) return;
    const Saved saved(painter);
    QRectF box = part(square, side() < 24 ? 1.05 : 0.9);
    if (const auto& spot = picture.spotlight;
        spot && spot->kind == Spotlight::Kind::placed && spot->square == square) {
      const QPointF origin =
          spot->from ? layout.cell(*spot->from).center() - box.center() : QPointF(0, -side() / 2);
      box.translate(origin * (1 - phase));
      painter.setOpacity(spot->from ? 1 : phase);
    }
    if (cell.piece == Cell::Piece::pinned_queen) {
      draw_disc(painter, box.center(), side() * 0.46, theme.accent);
      draw_queen(painter, square_around(box.center() - QPointF(0, side() * 0.02), side() * 0.72),
                 theme.on_signal, Qt::NoPen);
    } else {
      draw_queen(painter, box, theme);
    }
  }

  void number(Square square, const Cell& cell) const {
    if (cell.attacks < 0) return;
    const bool in_corner = cell.piece != Cell::Piece::none && side() >= 30;
    const QRectF box = in_corner ? part(square, 0.4).translated(side() * 0.28, side() * 0.28)
                                 : part(square, side() < 30 ? 0.95 : 0.6);
    draw_disc(painter, box.center(), box.width() / 2, theme.card);
    draw_text(painter, box, Qt::AlignCenter, QString::number(cell.attacks), sans(box.height() * 0.66, true),
              theme.text);
  }

  void ring(Square square) const {
    draw_disc(painter, layout.cell(square).center(), side() * 0.52, with_alpha(theme.bad, 0.15),
              round_pen(theme.bad, stroke(0.06)));
  }

  void spotlight(const Spotlight& spot) const {
    using enum Spotlight::Kind;
    const QColor colour = spot.kind == safe                                  ? theme.good
                          : spot.kind == rejected || spot.kind == taken_back ? theme.bad
                                                                             : theme.accent;
    const QRectF frame = part(spot.square, 1 - stroke(0.05) / side());
    if (spot.kind == safe || spot.kind == rejected) {
      draw_disc(painter, frame.center(), side() * (0.2 + 0.13 * phase), colour);
      const QPen pen = round_pen(theme.on_signal, std::max(1.2, side() * 0.07));
      spot.kind == safe ? draw_tick(painter, part(spot.square, 0.32), pen)
                        : draw_cross(painter, part(spot.square, 0.24), pen);
    }
    if (spot.kind == taken_back) {
      // The queen lifts, and leaves her outline behind.
      const QRectF box = part(spot.square, 0.84);
      draw_queen(painter, box, mix(theme.card, colour, 0.15), round_pen(colour, 6));
      const Saved saved(painter);
      painter.setOpacity(1 - phase);
      if (phase < 1) draw_queen(painter, box.translated(0, -side() * phase / 2), theme.queen, Qt::NoPen);
    }
    draw_rounded(painter, frame, side() * 0.08, Qt::NoBrush,
                 round_pen(colour, stroke(0.05), spot.kind == taken_back ? Qt::DotLine : Qt::SolidLine));
  }
};

}  // namespace

BoardLayout::BoardLayout(const QRectF& area, int board_size, bool with_array)
    : size(board_size),
      margin(std::round(std::clamp(std::min(area.width(), area.height()) / 19, 20.0, 48.0))) {
  const double beside = with_array ? 2.7 * margin : margin;
  const double room = std::min(area.width() - margin - beside, area.height() - margin - 4);
  side = std::max(1.0, std::floor(room / size));
  const double length = side * size;
  board = {std::round(area.center().x() - (length + beside - margin) / 2),
           std::round(area.center().y() - (length - margin + 4) / 2), length, length};
  if (with_array) array = {board.right() + 0.6 * margin, board.top(), 1.7 * margin, length};
}

std::optional<Square> BoardLayout::square_at(QPointF point) const {
  const QPointF offset = (point - board.topLeft()) / side;
  if (offset.x() < 0 || offset.y() < 0 || offset.x() >= size || offset.y() >= size) return std::nullopt;
  return Square{static_cast<int>(offset.y()), static_cast<int>(offset.x())};
}

void paint_chequers(QPainter& painter, const QRectF& board, int size, const Theme& theme) {
  const double side = board.width() / size;
  draw_rounded(painter, board.adjusted(-2, -2, 2, 2), 4, mix(theme.dark_square, theme.muted, 0.35));
  painter.fillRect(board, theme.light_square);
  for (int row = 0; row < size; ++row) {
    for (int column = 1 - row % 2; column < size; column += 2) {
      painter.fillRect(QRectF(board.left() + column * side, board.top() + row * side, side, side),
                       theme.dark_square);
    }
  }
}

void paint_board(QPainter& painter, const BoardLayout& layout, const lesson::Picture& picture, Labels labels,
                 const Theme& theme, double phase) {
  const Saved saved(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const BoardPainter paint{painter, layout, picture, theme, phase};
  paint_chequers(painter, layout.board, picture.size, theme);
  paint.labels({picture.size, labels});
  if (!layout.array.isEmpty()) paint.array();
  paint.bands();
  paint.for_each_square([&](Square square, const Cell& cell) { paint.mark(square, cell); });
  paint.lines();
  paint.for_each_square([&](Square square, const Cell& cell) { paint.queen(square, cell); });
  if (picture.spotlight) paint.spotlight(*picture.spotlight);
  for (const Square queen : picture.culprits) paint.ring(queen);
  paint.for_each_square([&](Square square, const Cell& cell) { paint.number(square, cell); });
}

}  // namespace queens::desktop
