#include "pages/play/position.hpp"

#include <algorithm>

#include "board/geometry.hpp"

namespace queens::pages {
namespace {

using lesson::Caption;
using lesson::SquareLook;
using lesson::Tone;

bool is_attacked(const Board& position, Square square) {
  return std::ranges::any_of(position.queens, [&](Square queen) { return attack(queen, square); });
}

void dot_line(lesson::Picture& picture, const Board& position, game::Line line) {
  for (int index = 0; index < picture.size; ++index) {
    const Square square =
        line.kind == game::Line::Kind::row ? Square{line.index, index} : Square{index, line.index};
    if (picture.at(square).mark != SquareLook::Mark::blocked && is_attacked(position, square)) {
      picture.at(square).mark = SquareLook::Mark::attacked;
    }
  }
}

}  // namespace

lesson::Picture picture_of(const game::Game& game, bool with_attacks) {
  const Board position = game.position();
  lesson::Picture picture = lesson::picture_of(position);
  picture.solved = game.solved();
  for (int row = 0; row < picture.size; ++row) {
    for (int column = 0; column < picture.size; ++column) {
      const Square square{row, column};
      const game::Occupant held = game.at(square);
      if (held == game::Occupant::queen) picture.at(square).piece = SquareLook::Piece::queen;
      if (held == game::Occupant::marked) picture.at(square).mark = SquareLook::Mark::ruled_out;
      if (held == game::Occupant::empty && with_attacks && !picture.solved && is_attacked(position, square)) {
        picture.at(square).mark = SquareLook::Mark::attacked;
      }
    }
  }
  return picture;
}

void show_starved(lesson::Picture& picture, game::Line line) {
  (line.kind == game::Line::Kind::row ? picture.dead_row : picture.dead_column) = line.index;
}

int stages_of(const game::Hint& hint) {
  const bool is_move = hint.kind == game::Hint::Kind::place || hint.kind == game::Hint::Kind::remove;
  return is_move ? 3 + static_cast<int>(hint.arguments.size()) : 0;
}

void add_hint(lesson::Picture& picture, const game::Game& game, const game::Hint& hint, int stage) {
  if (stages_of(hint) == 0) return;
  const bool placing = hint.kind == game::Hint::Kind::place;
  (hint.line.kind == game::Line::Kind::row ? picture.active_row : picture.active_column) = hint.line.index;
  Board position = game.position();
  if (stage >= 2 && placing) dot_line(picture, position, hint.line);
  for (int index = 0; index < std::ssize(hint.arguments) && 3 + index <= stage; ++index) {
    const auto& [square, forced, starved] = hint.arguments[index].refutation;
    if (3 + index < stage) {
      picture.at(square).mark = SquareLook::Mark::ruled_out;
      continue;
    }
    picture.ghosts = {square};
    picture.ghosts.insert(picture.ghosts.end(), forced.begin(), forced.end());
    position.queens.insert(position.queens.end(), picture.ghosts.begin(), picture.ghosts.end());
    dot_line(picture, position, starved);
    show_starved(picture, starved);
  }
  if (stage == stages_of(hint)) {
    picture.spotlight = {placing ? lesson::Spotlight::Kind::safe : lesson::Spotlight::Kind::taken_back,
                         hint.square};
  }
}

Caption caption_of(const game::Hint& hint, int stage) {
  if (hint.kind == game::Hint::Kind::solved) return {"Solved", Tone::good, hint.look};
  if (hint.kind == game::Hint::Kind::impossible) return {"No solution", Tone::bad, hint.look};
  const int last = stages_of(hint);
  return {"Hint " + std::to_string(stage) + " of " + std::to_string(last), Tone::plain,
          stage == 1      ? hint.look
          : stage == 2    ? hint.reason
          : stage == last ? hint.answer
                          : hint.arguments[stage - 3].text,
          stage == 1          ? "Ask again for the reason."
          : stage == last     ? "Ask again to have it played."
          : stage == last - 1 ? "Ask again for the square."
                              : "Ask again to rule one out."};
}

Caption status_of(const game::Game& game, std::optional<game::Line> stuck, const Names& names) {
  if (game.solved())
    return {"Solved", Tone::good, "A solution! Every row has a queen, and none attacks another."};
  const auto conflicts = game.conflicts();
  if (!conflicts.empty()) {
    return {counted(conflicts.size(), "attacking pair"), Tone::bad,
            "The queen on " + names.square(conflicts.back().first) + " attacks the one on " +
                names.square(conflicts.back().second) + "."};
  }
  const auto left = game.size() - std::ssize(game.position().queens);
  if (left == 0) return {"Your move", Tone::plain, "A queen stands on a blocked square."};
  if (stuck)
    return {"Stuck", Tone::bad,
            capitalised(name_of(*stuck, names)) + " needs a queen, but has no safe square left."};
  return {"Your move", Tone::plain,
          "Place " + counted(left, left == game.size() ? "queen" : "more queen") +
              " so that no two share a row, a column or a diagonal."};
}

Caption caption_of_spoilers(const std::vector<Square>& spoilers, const Names& names) {
  if (spoilers.empty())
    return {"No solution", Tone::bad, "This problem has no solution, wherever you put your queens."};
  return {"Stuck", Tone::bad,
          "This cannot be completed. " +
              (spoilers.size() == 1
                   ? "The queen on " + names.square(spoilers[0]) + " spoils it."
                   : "It can once the " + with_commas(spoilers.size()) + " ringed queens come off.")};
}

Caption caption_of_completions(BigCount ways) {
  return {"On track", Tone::good,
          ways == 1 ? "This can be completed, in exactly one way."
                    : "This can be completed in " + with_commas(ways.to_string()) + " ways."};
}

}  // namespace queens::pages
