#include "lesson/local/search.hpp"

namespace queens::lesson {

LocalSearch::LocalSearch(const Problem& problem, Dice dice)
    : problem_(problem), dice_(dice), empty_rows_(free_rows()) {
  for (const Square pin : problem.board.queens) {
    if (board_.column(pin.row) == no_queen) board_.put(pin);
  }
  if (problem.contradiction) event = {Action::finish};
}

std::uint32_t LocalSearch::free_rows() const {
  return ~std::uint32_t{0} >> (max_size - problem_.size()) & ~problem_.pinned_rows;
}

std::uint32_t LocalSearch::attacked_rows() const {
  std::uint32_t rows = 0;
  for (int row = 0; row < problem_.size(); ++row) {
    if (board_.attackers({row, board_.column(row)}) > 0) rows |= 1U << row;
  }
  return rows & free_rows();
}

void LocalSearch::place_at_random() {
  const int row = std::countr_zero(empty_rows_);
  empty_rows_ &= empty_rows_ - 1;
  event = {Action::place, {row, dice_.pick(problem_.unblocked[row])}};
  board_.put(event.square);
  ++counters.placements;
}

void LocalSearch::move_to(Square square) {
  event = {Action::move, square, true, board_.column(square.row)};
  ++moves_;
  if (board_.has_queen(square)) return;
  board_.put(square);
  ++counters.placements;
  ++counters.removals;
}

void LocalSearch::restart() {
  empty_rows_ = free_rows();
  for (int row = 0; row < problem_.size(); ++row) {
    if (!problem_.is_pinned(row)) board_.clear(row);
  }
  counters.removals += std::popcount(empty_rows_);
  event = {Action::restart};
}

void LocalSearch::succeed() {
  ++counters.solutions;
  event = {Action::solution};
}

std::unique_ptr<LocalSearch> LocalSearch::next() const {
  std::unique_ptr<LocalSearch> later = clone();
  later->advance();
  return later;
}

Work LocalSearch::work() const {
  Work all = work_of(counters);
  all.emplace_back("moves made", moves_);
  return all;
}

std::string LocalSearch::tell_shared(const Names& names) const {
  if (event.action == Action::place)
    return "A queen goes on " + names.square(event.square) + ", chosen at random.";
  if (event.action == Action::solution)
    return "A solution! No queen is attacked, so the search returns true.";
  if (counters.solutions > 0) return "Solved, after " + counted(moves_, "move") + ".";
  return "The search gave up. That proves nothing: only a complete search can rule a solution out.";
}

}  // namespace queens::lesson
