#include "game/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "board/geometry.hpp"

namespace queens::game {
namespace {

bool contains(const std::vector<Square>& squares, Square square) {
  return std::ranges::find(squares, square) != squares.end();
}

bool is_forbidden(const Board& board, Square square) {
  const auto passes_through = [&](Diagonal diagonal) {
    const bool rising = diagonal.direction == Diagonal::Direction::rising;
    return diagonal.index == (rising ? rising_index(square) : falling_index(square, board.size));
  };
  return std::min(square.row, square.column) < 0 || std::max(square.row, square.column) >= board.size ||
         contains(board.blocked, square) || std::ranges::any_of(board.excluded, passes_through);
}

}  // namespace

Game::Game(Board problem) : problem_(std::move(problem)) {
  validate(problem_);
  if (size() > max_game_size) {
    throw InputError("the size is " + std::to_string(size()) + "; boards to play on go up to " +
                     std::to_string(max_game_size));
  }
  sort_distinct(problem_.queens);
}

Game::Game(Board problem, const std::vector<State>& history, std::size_t current) : Game(std::move(problem)) {
  if (current >= history.size()) throw InputError("the game is at a move that it does not have");
  history_.resize(history.size());
  for (std::size_t move = 0; move < history.size(); ++move) history_[move] = playable_part(history[move]);
  current_ = current;
}

Board Game::position() const {
  Board board = problem_;
  board.queens.insert(board.queens.end(), queens().begin(), queens().end());
  return board;
}

Occupant Game::at(Square square) const {
  if (contains(problem_.queens, square)) return Occupant::pinned;
  if (is_forbidden(problem_, square)) return Occupant::blocked;
  if (contains(now().queens, square)) return Occupant::queen;
  return contains(now().marks, square) ? Occupant::marked : Occupant::empty;
}

std::vector<Conflict> Game::conflicts() const {
  const std::vector<Square> all = position().queens;
  std::vector<Conflict> found;
  for (std::size_t later = 0; later < all.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (attack(all[earlier], all[later])) found.push_back({all[earlier], all[later]});
    }
  }
  return found;
}

bool Game::solved() const {
  return std::ssize(position().queens) == size() && conflicts().empty() &&
         std::ranges::none_of(problem_.queens, [&](Square pin) { return is_forbidden(problem_, pin); });
}

bool Game::place(Square square) {
  if (!is_playable(square) || at(square) == Occupant::queen) return false;
  State next = now();
  std::erase(next.marks, square);
  next.queens.push_back(square);
  return move_to(std::move(next));
}

bool Game::remove(Square square) {
  State next = now();
  std::erase(next.queens, square);
  return move_to(std::move(next));
}

bool Game::move(Square from, Square to) {
  if (at(from) != Occupant::queen || !is_playable(to) || at(to) == Occupant::queen) return false;
  State next = now();
  std::erase(next.queens, from);
  std::erase(next.marks, to);
  next.queens.push_back(to);
  return move_to(std::move(next));
}

bool Game::toggle_mark(Square square) {
  State next = now();
  if (std::erase(next.marks, square) == 0 && at(square) == Occupant::empty) next.marks.push_back(square);
  return move_to(std::move(next));
}

bool Game::set_queens(const std::vector<Square>& queens) { return move_to(playable_part({queens, {}})); }

bool Game::undo() {
  if (!can_undo()) return false;
  --current_;
  return true;
}

bool Game::redo() {
  if (!can_redo()) return false;
  ++current_;
  return true;
}

bool Game::is_playable(Square square) const {
  return !contains(problem_.queens, square) && !is_forbidden(problem_, square);
}

Game::State Game::playable_part(const State& state) const {
  State kept;
  std::vector<bool> is_taken(static_cast<std::size_t>(size()) * size());
  const auto keep = [&](const std::vector<Square>& squares, std::vector<Square>& into) {
    for (const Square square : squares) {
      if (!is_playable(square) || is_taken[square.row * size() + square.column]) continue;
      is_taken[square.row * size() + square.column] = true;
      into.push_back(square);
    }
  };
  keep(state.queens, kept.queens);
  keep(state.marks, kept.marks);
  return kept;
}

bool Game::move_to(State next) {
  if (next == now()) return false;
  history_.resize(++current_);
  history_.push_back(std::move(next));
  return true;
}

}  // namespace queens::game
