#include "lesson/picture.hpp"

#include "board/geometry.hpp"

namespace queens::lesson {
namespace {

using Mark = SquareLook::Mark;

Picture with_queens(const RecursiveSearch& search, const State& state) {
  const Problem& problem = search.problem();
  Picture picture = picture_of(problem.board);
  for (int row = 0; row < picture.size; ++row) {
    if (state.queens[row] != no_queen) {
      if (!problem.is_pinned(row)) picture.at({row, state.queens[row]}).piece = SquareLook::Piece::queen;
      continue;
    }
    if (problem.contradiction) continue;
    for (int column = 0; column < picture.size; ++column) {
      Mark& mark = picture.at({row, column}).mark;
      if (mark == Mark::none && !contains(state.unattacked(row), column)) mark = Mark::attacked;
    }
  }
  return picture;
}

/// What each call has tried so far.
void mark_progress(Picture& picture, const State& state) {
  for (const Branch& branch : state.branches) picture.at(branch.square).mark = Mark::exhausted;
  if (state.depth == 0 || state.top().row == picture.size) return;
  const Frame& frame = state.top();
  picture.active_row = frame.row;
  const int passed = state.event.action == Action::fail ? picture.size - 1 : frame.column;
  for (int column = 0; column <= passed; ++column) {
    Mark& mark = picture.at({frame.row, column}).mark;
    if (mark == Mark::attacked) mark = Mark::ruled_out;
  }
}

void mark_struck_squares(Picture& picture, const State& state) {
  State before = state;
  before.toggle(state.event.square);
  for (int row = 0; row < picture.size; ++row) {
    for (int column = 0; column < picture.size; ++column) {
      Mark& mark = picture.at({row, column}).mark;
      if (mark == Mark::attacked && contains(before.unattacked(row), column)) mark = Mark::ruled_out;
    }
  }
}

void show_event(Picture& picture, const Problem& problem, const State& state) {
  using enum Spotlight::Kind;
  const Event& event = state.event;
  const Square square = event.square;
  switch (event.action) {
    case Action::test:
      picture.spotlight = {event.good ? safe : rejected, square};
      if (!event.good && !problem.is_blocked(square)) {
        picture.attacks = {{attackers(problem, state, square).front(), square}};
      }
      break;
    case Action::place: picture.spotlight = {placed, square}; break;
    case Action::remove: picture.spotlight = {taken_back, square}; break;
    case Action::prune:
      picture.spotlight = {chosen, square};
      picture.dead_row = dead_row(problem, state);
      mark_struck_squares(picture, state);
      break;
    case Action::fail: picture.dead_row = square.row; break;
    default: break;
  }
}

}  // namespace

std::vector<std::pair<Square, Square>> attacking_pairs(const std::vector<Square>& queens) {
  std::vector<std::pair<Square, Square>> pairs;
  for (std::size_t first = 0; first < queens.size(); ++first) {
    for (std::size_t second = first + 1; second < queens.size(); ++second) {
      if (attack(queens[first], queens[second])) pairs.emplace_back(queens[first], queens[second]);
    }
  }
  return pairs;
}

Picture picture_of(const Board& board) {
  const Problem problem(board);
  Picture picture{board.size, std::vector<SquareLook>(static_cast<std::size_t>(board.size * board.size))};
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      if (problem.is_blocked({row, column})) picture.at({row, column}).mark = Mark::blocked;
    }
  }
  for (const Square queen : board.queens) picture.at(queen).piece = SquareLook::Piece::pinned_queen;
  // A board crammed with queens would disappear under their lines.
  if (std::ssize(board.queens) <= 4 * board.size) picture.attacks = attacking_pairs(board.queens);
  return picture;
}

Picture picture_of(const Solution& solution) {
  Picture picture{static_cast<int>(solution.size()),
                  std::vector<SquareLook>(solution.size() * solution.size())};
  for (int row = 0; row < picture.size; ++row)
    picture.at({row, solution[row]}).piece = SquareLook::Piece::queen;
  return picture;
}

Picture picture_of(const RecursiveSearch& search, const State& state) {
  const Problem& problem = search.problem();
  Picture picture = with_queens(search, state);
  if (problem.contradiction) return picture;
  const auto queens = queens_on_board(problem, state);
  picture.solved = std::ssize(queens) == picture.size && (is_return(state.event.action) || state.finished());
  if (!picture.solved) mark_progress(picture, state);
  if (state.event.action == Action::succeed) picture.active_row = state.event.square.row;
  show_event(picture, problem, state);
  return picture;
}

void hide_attacks(Picture& picture) {
  for (SquareLook& cell : picture.cells) {
    if (cell.mark == Mark::attacked) cell.mark = Mark::none;
    cell.is_best = false;
  }
}

Picture picture_of_call(const RecursiveSearch& search, State state, int frame) {
  for (auto inner = state.frames.begin() + frame; inner != state.frames.end(); ++inner) {
    if (inner->placed != 0) state.toggle({inner->row, inner->column});
  }
  Picture picture = with_queens(search, state);
  if (state.frames[frame].row < picture.size) picture.active_row = state.frames[frame].row;
  return picture;
}

}  // namespace queens::lesson
