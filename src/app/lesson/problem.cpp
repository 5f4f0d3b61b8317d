#include "lesson/problem.hpp"

#include <algorithm>
#include <string>

#include "board/geometry.hpp"

namespace queens::lesson {
namespace {

std::optional<Contradiction> find_contradiction(const Problem& problem) {
  using enum Contradiction::Kind;
  const auto& pins = problem.board.queens;
  for (const Square pin : pins) {
    if (problem.is_blocked(pin)) return Contradiction{pin_blocked, pin};
    for (const Square other : pins) {
      if (attack(pin, other)) return Contradiction{pins_attack, pin, other};
    }
  }
  for (int row = 0; row < problem.size(); ++row) {
    if (problem.unblocked[row] == 0) return Contradiction{row_blocked, {row, 0}};
  }
  return std::nullopt;
}

}  // namespace

Problem::Problem(Board start, Goal wanted, std::uint64_t random_seed, Tuning values)
    : board(std::move(start)), goal(wanted), seed(random_seed), tuning(std::move(values)) {
  if (board.size < 1 || board.size > max_size) {
    throw InputError("the size is " + std::to_string(board.size) +
                     "; a search can be followed step by step for sizes from 1 to " +
                     std::to_string(max_size));
  }
  validate(board);
  std::ranges::copy(open_columns({board.size, {}, board.blocked, board.excluded}), unblocked.begin());
  for (const Square pin : board.queens) pinned_rows |= 1U << pin.row;
  contradiction = find_contradiction(*this);
}

}  // namespace queens::lesson
