// What a player may ask about a position. Only the outlook needs a search, so only that is a job for
// another thread.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "game/deduction.hpp"
#include "game/game.hpp"
#include "words/names.hpp"

namespace queens::game {

struct Outlook {
  std::optional<Solution> completion;  ///< One way to finish, if there is any.
  /// If there is none: queens of the player's without which there would be, none of them needlessly, and just
  /// one whenever one will do. Empty if the problem itself has no solution.
  std::vector<Square> spoilers;
};

/// Nothing if it is stopped.
std::optional<Outlook> outlook(const Game& game, const std::stop_token& stop = {});

/// A square that looks safe, and why it is not.
struct Argument {
  Refutation refutation;
  std::string text;  ///< It calls the queens that it imagines 1, 2, 3…
};

/// Advice to reveal in steps: `look` with `line`, `reason`, each argument, and `answer` with `square`.
struct Hint {
  enum class Kind {
    place,       ///< Put a queen on the square.
    remove,      ///< Take the queen off the square.
    solved,      ///< Only `look` is set.
    impossible,  ///< The problem has no solution. Only `look` is set.
  };
  Kind kind = Kind::place;
  std::string look;
  Line line = {};
  std::string reason = {};
  std::vector<Argument> arguments = {};
  std::string answer = {};
  Square square = {};
};

/// "row 3" or "column 1".
std::string name_of(Line line, const Names& names);

/// Following the hints solves any game whose problem has a solution.
Hint hint(const Game& game, const Outlook& found, Labels labels = Labels::from_zero);

}  // namespace queens::game
