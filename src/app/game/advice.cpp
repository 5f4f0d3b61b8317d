#include "game/advice.hpp"

#include <algorithm>

#include "queens/solve.hpp"

namespace queens::game {
namespace {

class Completer {
 public:
  Completer(const Board& problem, const std::stop_token& stop) : problem_(problem), stop_(stop) {}

  // Once stopped, nothing can be completed, and every loop here soon ends.
  std::optional<Solution> complete(const std::vector<Square>& queens) const {
    if (stop_.stop_requested()) return std::nullopt;
    Board board = problem_;
    board.queens.insert(board.queens.end(), queens.begin(), queens.end());
    SolveResult result = solve(board, {.patience = {.stop = stop_}});
    if (result.outcome != Outcome::solved) return std::nullopt;
    return std::move(result.solution);
  }

  std::vector<Square> spoilers(const std::vector<Square>& queens) const {
    std::optional<Solution> completion = complete({});
    if (!completion) return {};
    // Replay the game, leaving out each move that would spoil it.
    std::vector<Square> kept;
    std::vector<Square> left_out;
    for (const Square queen : queens) {
      kept.push_back(queen);
      if ((*completion)[queen.row] == queen.column) continue;
      if (std::optional<Solution> another = complete(kept)) {
        completion = std::move(another);
      } else {
        kept.pop_back();
        left_out.push_back(queen);
      }
    }
    if (left_out.size() == 1) return left_out;
    // One early queen may be in the way of several later ones.
    std::ranges::reverse(kept);
    for (const Square suspect : kept) {
      std::vector<Square> others = queens;
      std::erase(others, suspect);
      if (complete(others)) return {suspect};
    }
    return left_out;
  }

 private:
  const Board& problem_;
  const std::stop_token& stop_;
};

}  // namespace

std::optional<Outlook> outlook(const Game& game, const std::stop_token& stop) {
  const Completer completer(game.problem(), stop);
  Outlook found{completer.complete(game.queens())};
  if (!found.completion) found.spoilers = completer.spoilers(game.queens());
  if (stop.stop_requested()) return std::nullopt;
  return found;
}

}  // namespace queens::game
