// Puts an outlook and a deduction into words.
#include <algorithm>

#include "board/geometry.hpp"
#include "game/advice.hpp"

namespace queens::game {
namespace {

std::string explain(const Refutation& refutation, const Names& names) {
  std::string text = "Suppose queen 1 stood on " + names.square(refutation.square) + ". That would ";
  const std::size_t last = refutation.forced.size() + 1;
  if (last > 1) {
    text += last == 2   ? "force queen 2"
            : last == 3 ? "force queens 2 and 3"
                        : "force queens 2 to " + std::to_string(last);
    text += last == 2 ? ", and " : " in turn, and ";
  }
  return text + "leave no safe square in " + name_of(refutation.starved, names) + ".";
}

Hint advise(Hint::Kind kind, Line line, Square square, const Names& names) {
  const std::string verb = kind == Hint::Kind::place ? "Place a queen on " : "Remove the queen from ";
  return {.kind = kind,
          .look = "Look at " + name_of(line, names) + ".",
          .line = line,
          .answer = verb + names.square(square) + ".",
          .square = square};
}

Hint deduced(const Deduction& step, const Names& names) {
  Hint hint = advise(Hint::Kind::place, step.line, step.square, names);
  hint.reason = capitalised(name_of(step.line, names)) + " needs a queen, and has " +
                (step.ruled_out.empty() ? "only " : "") + counted(step.ruled_out.size() + 1, "safe square") +
                ".";
  for (const Refutation& refutation : step.ruled_out)
    hint.arguments.push_back({refutation, explain(refutation, names)});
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
  const std::vector<Square> all = game.position().queens;
  const auto victim = std::ranges::find_if(all, [&](Square other) { return attack(queen, other); });
  if (victim != all.end()) {
    hint.reason = "A queen there attacks the one on " + names.square(*victim) + ".";
  } else if (spoilers.size() == 1) {
    hint.reason = "The board cannot be completed with the queen that stands there, but without it, it can.";
  } else {
    hint.reason = "The board cannot be completed. It can without the queen there and " +
                  counted(spoilers.size() - 1, "other") + ".";
  }
  return hint;
}

}  // namespace

std::string name_of(Line line, const Names& names) {
  return line.kind == Line::Kind::row ? names.row(line.index) : names.column(line.index);
}

Hint hint(const Game& game, const Outlook& found, Labels labels) {
  if (game.solved()) return Hint{Hint::Kind::solved, "The board is solved."};
  const Names names{game.size(), labels};
  if (!found.spoilers.empty()) return taken_back(game, found.spoilers, names);
  if (!found.completion)
    return Hint{Hint::Kind::impossible, "This problem has no solution, whatever you play."};
  if (const std::optional<Deduction> step = deduce(game.position())) return deduced(*step, names);
  return guessed(*tightest_row(game.position()), *found.completion, names);
}

}  // namespace queens::game
