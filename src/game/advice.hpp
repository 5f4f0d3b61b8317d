// What a player may ask about a position. Each answer may need a search, so a front end asks on another
// thread, with a copy of the game; each function returns nothing if it is stopped.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "game/deduction.hpp"
#include "game/game.hpp"
#include "queens/big_count.hpp"
#include "words/names.hpp"

namespace queens::game {

struct Outlook {
  std::optional<Solution> completion;  ///< One way to finish, if there is any.
  /// If there is none: queens of the player's without which there would be, none of them needlessly, and just
  /// one whenever one will do. Empty if the problem itself has no solution.
  std::vector<Square> spoilers;
};

std::optional<Outlook> outlook(const Game& game, const std::stop_token& stop = {});

/// In how many ways the position can be completed. A large, nearly empty board takes years: offer a way to
/// stop.
std::optional<BigCount> count_completions(const Game& game, const std::stop_token& stop = {});

/// Advice to reveal in three steps: `look` with `line`, `reason` with `evidence`, and `answer` with `square`.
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
  std::vector<Square> evidence = {};  ///< The squares that the reason rules out, or the attacking queens.
  std::string answer = {};
  Square square = {};
};

/// Following the hints solves any game whose problem has a solution.
std::optional<Hint> hint(const Game& game, Labels labels = Labels::from_zero,
                         const std::stop_token& stop = {});

}  // namespace queens::game
