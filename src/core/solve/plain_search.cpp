#include "solve/plain_search.hpp"

#include <algorithm>

namespace queens {

bool PlainSearch::is_free(int square) const {
  const auto [row, column, rising, falling] = cover_.lines_of[square];
  return !taken_[row] && !taken_[column] && !taken_[rising] && !taken_[falling];
}

void PlainSearch::mark(int square, bool taken) {
  const auto [row, column, rising, falling] = cover_.lines_of[square];
  for (const int line : {row, column, rising, falling}) taken_[line] = taken;
  columns_[row] = cover_.squares[square].column;
}

Outcome PlainSearch::fill(const Deadline& deadline) {
  if (--branches_left_ < 0 || deadline.passed()) return Outcome::gave_up;
  int tightest = -1;
  std::ptrdiff_t fewest = std::ssize(cover_.squares) + 1;
  for (int row = 0; row < cover_.rows; ++row) {
    if (taken_[row]) continue;
    const auto left =
        std::ranges::count_if(cover_.squares_on[row], [this](int square) { return is_free(square); });
    if (left < fewest) tightest = row;
    fewest = std::min(fewest, left);
  }
  if (tightest < 0) return Outcome::solved;
  for (const int square : cover_.squares_on[tightest]) {
    if (!is_free(square)) continue;
    mark(square, true);
    if (const Outcome outcome = fill(deadline); outcome != Outcome::impossible) return outcome;
    mark(square, false);
  }
  return Outcome::impossible;
}

Completion PlainSearch::run(std::int64_t conflicts, const Deadline& deadline) {
  constexpr std::int64_t branches_a_conflict = 30;
  taken_.assign(cover_.squares_on.size(), false);
  columns_.assign(cover_.rows, 0);
  branches_left_ = conflicts * branches_a_conflict;
  const Outcome outcome = fill(deadline);
  return {outcome, outcome == Outcome::solved ? columns_ : std::vector<int>{}};
}

}  // namespace queens
