#include "solve/ordered_search.hpp"

#include "board/random.hpp"
#include "solve/completion.hpp"

namespace queens {

OrderedSearch::OrderedSearch(Remainder remainder, std::optional<std::uint64_t> seed)
    : remainder_(std::move(remainder)), seed_(seed) {}

bool OrderedSearch::advance(const Deadline& deadline) {
  const int endgame_rows = seed_ ? 0 : Endgame::max_rows;  // An endgame knows only one order.
  while (!finished_) {
    if (remainder_.open_rows() > endgame_rows) {
      const Outcome outcome = descend(deadline);
      if (outcome == Outcome::gave_up) return false;
      if (outcome == Outcome::impossible) backtrack();
      continue;
    }
    if (!endgame_) endgame_ = std::make_unique<Endgame>(remainder_);
    if (endgame_->advance(deadline)) return true;
    if (!endgame_->finished()) return false;
    endgame_.reset();
    backtrack();
  }
  return false;
}

/// Places the top open row's next queen that can be completed.
Outcome OrderedSearch::descend(const Deadline& deadline) {
  // One proof for the whole problem is cheaper than one for each square of its first row.
  if (path_.empty() && next_rank_ == 0 && witness_.empty()) {
    const Completion whole = complete(remainder_, deadline);
    if (whole.outcome != Outcome::solved) return whole.outcome;
    witness_.assign(whole.columns.rbegin(), whole.columns.rend());
  }

  const int row = remainder_.rows().front();
  std::vector<int> order = remainder_.columns();
  if (seed_) Random(Random(*seed_).next() + row).shuffle(order);

  for (; next_rank_ < std::ssize(order); ++next_rank_) {
    const Square queen{row, order[next_rank_]};
    if (!remainder_.allows(queen)) continue;
    if (deadline.passed()) return Outcome::gave_up;
    remainder_.pin(queen);
    if (!witness_.empty() && witness_.back() == queen.column) {
      witness_.pop_back();
    } else if (const Completion rest = complete(remainder_, deadline); rest.outcome == Outcome::solved) {
      witness_.assign(rest.columns.rbegin(), rest.columns.rend());
    } else {
      remainder_.unpin(queen);
      if (rest.outcome == Outcome::gave_up) return Outcome::gave_up;
      continue;
    }
    path_.push_back({queen, next_rank_});
    next_rank_ = 0;
    return Outcome::solved;
  }
  return Outcome::impossible;
}

void OrderedSearch::backtrack() {
  witness_.clear();
  finished_ = path_.empty();
  if (finished_) return;
  remainder_.unpin(path_.back().queen);
  next_rank_ = path_.back().rank + 1;
  path_.pop_back();
}

std::vector<int> OrderedSearch::columns() const {
  std::vector<int> columns;
  columns.reserve(path_.size() + remainder_.open_rows());
  for (const Choice& choice : path_) columns.push_back(choice.queen.column);
  endgame_->append_columns(columns);
  return columns;
}

}  // namespace queens
