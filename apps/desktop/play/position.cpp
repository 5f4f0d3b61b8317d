#include "desktop/play/position.hpp"

#include <algorithm>

#include "board/geometry.hpp"

namespace queens::desktop {

namespace {

using lesson::Cell;
using Tone = Caption::Tone;

bool is_attacked(const Board& position, Square square) {
  return std::ranges::any_of(position.queens, [&](Square queen) { return attack(queen, square); });
}

}  // namespace

lesson::Picture picture_of(const game::Game& game, bool with_attacks) {
  const Board position = game.position();
  lesson::Picture picture = lesson::picture_of(position);
  picture.solved = game.solved();
  for (int row = 0; row < picture.size; ++row) {
    for (int column = 0; column < picture.size; ++column) {
      const Square square{row, column};
      const game::Cell held = game.at(square);
      if (held == game::Cell::queen) picture.at(square).piece = Cell::Piece::queen;
      if (held == game::Cell::marked) picture.at(square).mark = Cell::Mark::ruled_out;
      if (held == game::Cell::empty && with_attacks && !picture.solved && is_attacked(position, square)) {
        picture.at(square).mark = Cell::Mark::attacked;
      }
    }
  }
  return picture;
}

void add_hint(lesson::Picture& picture, const game::Game& game, const game::Hint& hint, int stage) {
  const bool placing = hint.kind == game::Hint::Kind::place;
  if (!placing && hint.kind != game::Hint::Kind::remove) return;
  const bool is_row = hint.line.kind == game::Line::Kind::row;
  (is_row ? picture.active_row : picture.active_column) = hint.line.index;
  if (stage >= 2 && placing) {
    const Board position = game.position();
    for (int index = 0; index < picture.size; ++index) {
      const Square square = is_row ? Square{hint.line.index, index} : Square{index, hint.line.index};
      if (picture.at(square).mark != Cell::Mark::blocked && is_attacked(position, square))
        picture.at(square).mark = Cell::Mark::attacked;
    }
    for (const Square square : hint.evidence) picture.at(square).mark = Cell::Mark::ruled_out;
  }
  if (stage == 3)
    picture.spotlight = {placing ? lesson::Spotlight::Kind::safe : lesson::Spotlight::Kind::taken_back,
                         hint.square};
}

Caption status_of(const game::Game& game, const Names& names) {
  if (game.solved())
    return {"Solved", Tone::good, "A solution! Every row has a queen, and none attacks another."};
  const auto conflicts = game.conflicts();
  if (!conflicts.empty()) {
    return {qt(counted(conflicts.size(), "attacking pair")), Tone::bad,
            qt("The queen on " + names.square(conflicts.back().first) + " attacks the one on " +
               names.square(conflicts.back().second) + ".")};
  }
  const auto left = game.size() - std::ssize(game.position().queens);
  return {"Your move", Tone::plain,
          qt(left == 0 ? "A queen stands on a blocked square."
                       : "Place " + counted(left, left == game.size() ? "queen" : "more queen") +
                             " so that no two share a row, a column or a diagonal."),
          "Click or Enter places a queen or takes it off. Right-click or X marks a square."};
}

Caption caption_of(const game::Hint& hint, int stage) {
  if (hint.kind == game::Hint::Kind::solved) return {"Solved", Tone::good, qt(hint.look)};
  if (hint.kind == game::Hint::Kind::impossible) return {"No solution", Tone::bad, qt(hint.look)};
  return {QString("Hint %1 of 3").arg(stage), Tone::plain,
          qt(stage == 1   ? hint.look
             : stage == 2 ? hint.reason
                          : hint.answer),
          stage == 1   ? "Ask again for the reason."
          : stage == 2 ? "Ask again for the square."
                       : "Ask again to have it played."};
}

Caption caption_of_spoilers(const std::vector<Square>& spoilers, const Names& names) {
  if (spoilers.empty())
    return {"No solution", Tone::bad, "This problem has no solution, wherever you put your queens."};
  if (spoilers.size() == 1) {
    return {"Stuck", Tone::bad,
            qt("This cannot be completed. The queen on " + names.square(spoilers[0]) + " spoils it.")};
  }
  return {
      "Stuck", Tone::bad,
      QString("This cannot be completed. It can once the %1 ringed queens come off.").arg(spoilers.size())};
}

Caption caption_of_completions(BigCount ways) {
  return {"On track", Tone::good,
          ways == 1 ? "This can be completed, in exactly one way."
                    : qt("This can be completed in " + with_commas(ways.to_string()) + " ways.")};
}

}  // namespace queens::desktop
