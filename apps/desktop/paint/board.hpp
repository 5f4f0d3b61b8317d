#pragma once

#include <QRectF>
#include <optional>

#include "desktop/paint/theme.hpp"
#include "lesson/picture.hpp"

class QPainter;

namespace queens::desktop {

/// Where the squares lie when a board is fitted into an area, with its labels and perhaps the queens[] array.
struct BoardLayout {
  BoardLayout(const QRectF& area, int board_size, bool with_array);

  QRectF cell(Square square) const {
    return {board.left() + square.column * side, board.top() + square.row * side, side, side};
  }
  std::optional<Square> square_at(QPointF point) const;

  int size;
  double side;    ///< Of a square; whole pixels, so that edges are sharp.
  double margin;  ///< For the labels above and to the left.
  QRectF board;
  QRectF array;  ///< Empty if there is none.
};

/// `phase` runs from 0 to 1 as the latest step is acted out.
void paint_board(QPainter& painter, const BoardLayout& layout, const lesson::Picture& picture, Labels labels,
                 const Theme& theme, double phase = 1);

void paint_chequers(QPainter& painter, const QRectF& board, int size, const Theme& theme);

}  // namespace queens::desktop
