// Puts an outlook and a deduction into words.
#include <algorithm>

#include "board/geometry.hpp"
#include "game/advice.hpp"

namespace queens::game {
namespace {

std::string name(Line line, const Names& names) {
  return line.kind == Line::Kind::row ? names.row(line.index) : names.column(line.index);
}

// A square of a line goes by the line that crosses there.
std::string name_within(Line line, Square square, const Names& names) {
  return line.kind == Line::Kind::row ? names.column(square.column) : names.row(square.row);
}

std::string explain(const Refutation& refutation, Line line, const Names& names) {
  std::string text = " A queen in " + name_within(line, refutation.square, names) + " would ";
  for (const Square& queen : refutation.forced) {
    text += (&queen == refutation.forced.data() ? "force one on " : "then on ") + names.square(queen) + "; ";
  }
  if (!refutation.forced.empty()) text += "and that would ";
  return text + "leave no safe square in " + name(refutation.starved, names) + ".";
}

Hint advise(Hint::Kind kind, Line line, Square square, const Names& names) {
  const std::string verb = kind == Hint::Kind::place ? "Place a queen on " : "Remove the queen from ";
  return {.kind = kind,
          .look = "Look at " + name(line, names) + ".",
          .line = line,
          .answer = verb + names.square(square) + ".",
          .square = square};
}

Hint deduced(const Deduction& step, const Names& names) {
  Hint hint = advise(Hint::Kind::place, step.line, step.square, names);
  hint.reason = capitalised(name(step.line, names)) + " needs a queen, and has " +
                (step.ruled_out.empty() ? "only " : "") + counted(step.ruled_out.size() + 1, "safe square") +
                ".";
  for (const Refutation& refutation : step.ruled_out) {
    hint.reason += explain(refutation, step.line, names);
    hint.evidence.push_back(refutation.square);
  }
  return hint;
}

Hint guessed(int row, const Solution& completion, const Names& names) {
  Hint hint = advise(Hint::Kind::place, {Line::Kind::row, row}, {row, completion[row]}, names);
  hint.reason =
      "No short argument forces a queen, so try the row with the fewest safe squares: " + names.row(row) +
      ".";
  return hint;
}

Hint taken_back(const Game& game, const std::vector<Square>& spoilers, const Names& names) {
  const Square queen = spoilers.back();
  Hint hint = advise(Hint::Kind::remove, {Line::Kind::row, queen.row}, queen, names);
  for (const Square other : game.position().queens) {
    if (attack(queen, other)) hint.evidence.push_back(other);
  }
  if (!hint.evidence.empty()) {
    hint.reason = "A queen there attacks the one on " + names.square(hint.evidence.front()) + ".";
  } else if (spoilers.size() == 1) {
    hint.reason = "The board cannot be completed with the queen that stands there, but without it, it can.";
  } else {
    hint.reason = "The board cannot be completed. It can without the queen there and " +
                  counted(spoilers.size() - 1, "other") + ".";
  }
  return hint;
}

}  // namespace

std::optional<Hint> hint(const Game& game, Labels labels, const std::stop_token& stop) {
  if (game.solved()) return Hint{Hint::Kind::solved, "The board is solved."};
  const std::optional<Outlook> found = outlook(game, stop);
  if (!found) return std::nullopt;
  const Names names{game.size(), labels};
  if (!found->spoilers.empty()) return taken_back(game, found->spoilers, names);
  if (!found->completion)
    return Hint{Hint::Kind::impossible, "This problem has no solution, whatever you play."};
  if (const std::optional<Deduction> step = deduce(game.position())) return deduced(*step, names);
  return guessed(*tightest_row(game.position()), *found->completion, names);
}

}  // namespace queens::game
