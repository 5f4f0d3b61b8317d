// The key to the board's marks. The board's own painter draws it, so it cannot fall out of date.
#include "draw/board.hpp"
#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Picture;
using lesson::Spotlight;
using lesson::SquareLook;

struct Symbol {
  std::string look;
  std::string meaning;
  Picture picture;
};

std::vector<Symbol> symbols() {
  const auto marked = [](SquareLook::Mark mark) { return Picture{1, {{.mark = mark}}}; };
  const auto lit = [](Spotlight::Kind kind) { return Picture{1, {{}}, {}, Spotlight{kind, {}}}; };
  return {{"A tick", "Tested, and safe", lit(Spotlight::Kind::safe)},
          {"A cross in a disc", "Tested, and rejected", lit(Spotlight::Kind::rejected)},
          {"A dot", "Attacked", marked(SquareLook::Mark::attacked)},
          {"A cross", "Ruled out", marked(SquareLook::Mark::ruled_out)},
          {"An outlined queen", "Being taken back", lit(Spotlight::Kind::taken_back)},
          {"A triangle", "Tried, and taken back", marked(SquareLook::Mark::exhausted)},
          {"A queen in a disc", "Pinned", {1, {{.piece = SquareLook::Piece::pinned_queen}}}},
          {"Hatching", "Blocked", marked(SquareLook::Mark::blocked)},
          {"A number in a disc", "One of the best moves", {1, {{.number = 2, .is_best = true}}}},
          {"A ring",
           "Spoils the position",
           {.size = 1, .cells = {{SquareLook::Piece::queen}}, .culprits = {Square{}}}},
          {"A numbered queen", "Imagined, in a hint", {.size = 1, .cells = {{}}, .ghosts = {Square{}}}}};
}

}  // namespace

void paint_symbols(Canvas& canvas, Box area, const Theme& theme) {
  const std::vector<Symbol> all = symbols();
  Box row{area.left + 4, area.top, area.width - 4, area.height / static_cast<double>(all.size())};
  const double side = std::floor(std::min(row.height - 8, theme.px(32)));
  for (const Symbol& symbol : all) {
    paint_board(canvas, BoardLayout::bare({row.left, std::round(row.centre().y - side / 2), side, side}, 1),
                symbol.picture, Labels::from_zero, theme);
    label(canvas, row.inset(side + 12, 0, 0, 0), Align::left, symbol.meaning, {theme.px(14)}, theme.text);
    row.top += row.height;
  }
}

std::string describe_symbols() {
  std::string words;
  for (const Symbol& symbol : symbols()) words += symbol.look + ": " + symbol.meaning + ". ";
  return words;
}

}  // namespace queens::draw
