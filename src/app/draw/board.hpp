#pragma once

#include <optional>

#include "draw/theme.hpp"
#include "lesson/picture.hpp"

namespace queens::draw {

/// Where the squares lie when a board is fitted into an area, with its labels and perhaps the queens[] array.
struct BoardLayout {
  BoardLayout(Box area, int board_size, bool with_array);
  /// With room beside the board for the picture's generations, if it has any.
  static BoardLayout of(Box area, const lesson::Picture& picture, bool with_array);
  /// Fills the box, with no labels.
  static BoardLayout bare(Box box, int board_size);

  Box cell(Square square) const {
    return {board.left + square.column * side, board.top + square.row * side, side, side};
  }
  std::optional<Square> square_at(Point point) const;

  int size;
  double side = 1;  ///< Of a square; whole pixels, so that edges are sharp.
  double margin;    ///< For the labels above and to the left.
  Box board;
  Box array;     ///< Without width if there is none.
  Box breeding;  ///< Likewise.
};

/// `phase` runs from 0 to 1 as the latest step is acted out.
void paint_board(Canvas& canvas, const BoardLayout& layout, const lesson::Picture& picture, Labels labels,
                 const Theme& theme, double phase = 1);

void paint_chequers(Canvas& canvas, Box board, int size, const Theme& theme);

/// What each mark on a board means, as a list that fills the area.
void paint_symbols(Canvas& canvas, Box area, const Theme& theme);
/// The same, in words.
std::string describe_symbols();

}  // namespace queens::draw
