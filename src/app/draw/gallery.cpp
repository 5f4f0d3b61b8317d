#include "draw/gallery.hpp"

#include <numbers>

#include "draw/board.hpp"
#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

Point turned(Point point, double angle) {
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// Part of the way through a quarter turn or a flip, about the origin.
Point moved(Point point, Symmetry symmetry, double phase) {
  constexpr double pi = std::numbers::pi;
  const double angle = phase * pi;
  // The board shrinks as it turns, so that its corners stay within its square.
  if (symmetry == Symmetry::rotate_90)
    return turned(point, angle / 2) * (1 / (std::cos(angle / 2) + std::sin(angle / 2)));
  const double axis = symmetry == Symmetry::mirror_left_right ? pi / 2
                      : symmetry == Symmetry::transpose       ? pi / 4
                                                              : 0;
  const Point along = turned(point, -axis);
  return turned({along.x, along.y * std::cos(angle)}, axis);
}

}  // namespace

GalleryLayout::GalleryLayout(Size area, int board_size, double scrolled, const Theme& theme)
    : view(area),
      scroll(scrolled),
      per_row(std::max(1, static_cast<int>(area.width / theme.px((area.width < 400 ? 68 : 100) +
                                                                 4 * std::max(8, board_size))))) {
  const double width = std::max(1.0, std::floor(area.width / per_row));
  tile_size = {width, width + theme.px(18)};
}

Box GalleryLayout::tile(int index) const {
  const int row = index / per_row;
  return {index % per_row * tile_size.width, std::round(row * tile_size.height - scroll), tile_size.width,
          tile_size.height};
}

void paint_tile(Canvas& canvas, Box tile, const Solution& solution, std::string_view name, bool selected,
                const Theme& theme) {
  const Box frame = tile.inset(2);
  if (selected) canvas.box(frame, 8, mix(theme.card, theme.accent, 0.14), {theme.accent, 1.5});
  const int size = std::max(1, static_cast<int>(solution.size()));
  const double length = size * std::max(1.0, std::floor((frame.width - theme.px(14)) / size));
  const BoardLayout layout =
      BoardLayout::bare({std::round(frame.centre().x - length / 2),
                         std::round(frame.top + (frame.width - length) / 2), length, length},
                        size);
  solution.empty() ? canvas.box(layout.board, 4, theme.border, {})
                   : paint_chequers(canvas, layout.board, size, theme);
  for (int row = 0; row < std::ssize(solution); ++row) {
    const Box cell = layout.cell({row, solution[row]});
    layout.side >= 12 ? queen(canvas, cell, theme.queen)
                      : disc(canvas, cell.centre(), layout.side * 0.45, theme.queen);
  }
  label(canvas, frame.inset(0, frame.height - theme.px(24), 0, 0), Align::centre, name, {theme.px(11)},
        selected ? theme.text : theme.muted);
}

void paint_turning(Canvas& canvas, Box area, const Solution& solution, Symmetry symmetry, double phase,
                   const Theme& theme) {
  const int size = static_cast<int>(solution.size());
  if (size == 0) return;
  const double side = std::max(1.0, std::floor((std::min(area.width, area.height) - 8) / size));
  const double half = side * size / 2;
  const Point centre{std::round(area.centre().x - half) + half, std::round(area.centre().y - half) + half};
  const auto at = [&](double row, double column) {
    return centre + moved({column * side - half, row * side - half}, symmetry, phase);
  };
  const auto patch = [&](double row, double column, double span, Colour colour) {
    canvas.path(std::array{at(row, column), at(row, column + span), at(row + span, column + span),
                           at(row + span, column)},
                true, colour, {});
  };
  patch(-2 / side, -2 / side, size + 4 / side, mix(theme.dark_square, theme.muted, 0.35));
  patch(0, 0, size, theme.light_square);
  for (int row = 0; row < size; ++row) {
    for (int column = 1 - row % 2; column < size; column += 2) patch(row, column, 1, theme.dark_square);
  }
  // The queens ride on the board but stay upright.
  for (int row = 0; row < size; ++row)
    queen(canvas, Box::around(at(row + 0.5, solution[row] + 0.5), side * 0.95), theme);
}

}  // namespace queens::draw
