#include "game/puzzle.hpp"

#include <algorithm>

#include "board/random.hpp"
#include "game/game.hpp"
#include "queens/solve.hpp"

namespace queens::game {
namespace {

// Wherever a puzzle exists, a few attempts find one. The tests confirm by exhaustion each size that is given
// up.
constexpr int attempts = 500;

// Lifts queens off a solution, in a random order, as long as reasoning within the limit can put them back.
Board thin_out(const Game& frame, const Solution& solution, Difficulty limit, Random& random) {
  Board puzzle = frame.problem();
  puzzle.queens = to_board(solution).queens;
  std::vector<Square> order = puzzle.queens;
  std::erase_if(order, [&](Square queen) { return frame.at(queen) == Occupant::pinned; });
  random.shuffle(order);
  for (const Square queen : order) {
    Board sparser = puzzle;
    std::erase(sparser.queens, queen);
    if (grade(sparser, limit)) puzzle = std::move(sparser);
  }
  return puzzle;
}

}  // namespace

std::optional<Board> make_puzzle(int size, Difficulty difficulty, std::uint64_t seed) {
  return make_puzzle(Board{size}, difficulty, seed);
}

std::optional<Board> make_puzzle(const Board& frame, std::optional<Difficulty> difficulty, std::uint64_t seed,
                                 const std::stop_token& stop) {
  if (!difficulty) {
    for (const Difficulty each : {Difficulty::medium, Difficulty::easy, Difficulty::hard}) {
      if (std::optional<Board> puzzle = make_puzzle(frame, each, seed, stop)) return puzzle;
    }
    return std::nullopt;
  }
  const Game blank(frame);
  Random random(seed);
  for (int attempt = 0; attempt < attempts && !stop.stop_requested(); ++attempt) {
    const SolveResult result =
        solve(blank.problem(), {.method = Method::random, .seed = random.next(), .patience = {stop}});
    if (result.outcome != Outcome::solved) break;
    Board puzzle = thin_out(blank, result.solution, *difficulty, random);
    if (grade(puzzle) == difficulty) return puzzle;
  }
  return std::nullopt;
}

bool is_puzzle(const Board& board) {
  if (board.queens.empty() || std::ssize(board.queens) >= board.size || !Game(board).conflicts().empty())
    return false;
  const std::optional<Difficulty> difficulty = grade(board);
  return difficulty && std::ranges::none_of(board.queens, [&](Square queen) {
           Board sparser = board;
           std::erase(sparser.queens, queen);
           return grade(sparser, *difficulty).has_value();
         });
}

}  // namespace queens::game
