#include "count/kernel/quarter.hpp"

#include <bit>
#include <numeric>

namespace queens::counting {

Quarter::Quarter(const Squares& squares, Colour colour, int row_parity, const LineSet& rows)
    : squares_(squares),
      colour_(colour),
      row_parity_(row_parity),
      column_parity_(colour == Colour::black ? row_parity : 1 - row_parity) {
  const Lines all_rows = own(rows, row_parity_);
  const int queens = std::popcount(all_rows);
  Lines lower_rows = all_rows;
  for (int queen = 0; queen < queens / 2; ++queen) lower_rows &= lower_rows - 1;
  upper_ = solve(all_rows ^ lower_rows);
  lower_ = solve(lower_rows);
  for (std::uint32_t split = 0; split < 1U << queens; ++split) {
    if (std::popcount(split) == queens / 2) splits_.push_back(split);
  }
}

Lines Quarter::own(const LineSet& set, int parity) const {
  return colour_ == Colour::black ? set.black : set.black ^ all_lines(squares_.size(), parity);
}

template <class Found>
void Quarter::search(Lines rows, Lines columns, Diagonals used, const Found& found) const {
  if (rows == 0) return found(columns, used);
  const int row = 2 * std::countr_zero(rows) + row_parity_;
  for (Lines free = all_lines(squares_.size(), column_parity_) ^ columns; free != 0; free &= free - 1) {
    const int line = std::countr_zero(free);
    const Diagonals queen = squares_.diagonals(row, 2 * line + column_parity_);
    if (queen != 0 && (queen & used) == 0)
      search(rows & (rows - 1), columns | 1U << line, used | queen, found);
  }
}

// A counting sort: the search sizes the buckets, and a second pass fills them from the back.
Quarter::Half Quarter::solve(Lines rows) const {
  Half half;
  half.first.resize(all_lines(squares_.size(), column_parity_) + 2);
  std::vector<std::pair<Lines, Diagonals>> found;
  search(rows, 0, 0, [&](Lines columns, Diagonals used) {
    ++half.first[columns];
    found.emplace_back(columns, used);
  });
  std::partial_sum(half.first.begin(), half.first.end(), half.first.begin());
  half.placements.resize(half.first.back());
  for (const auto& [columns, used] : found) half.placements[--half.first[columns]] = used;
  return half;
}

std::span<const Diagonals> Quarter::list(const LineSet& columns) {
  const Lines all = own(columns, column_parity_);
  // The subsets of the first and of the other columns, so that two look-ups turn a split into a set.
  std::array<std::array<Lines, 256>, 2> subsets;
  Lines rest = all;
  for (std::array<Lines, 256>& table : subsets) {
    table[0] = 0;
    for (std::size_t known = 1; known < table.size() && rest != 0; known *= 2, rest &= rest - 1) {
      for (std::size_t index = 0; index < known; ++index)
        table[known + index] = table[index] | (rest & -rest);
    }
  }
  std::size_t count = 0;
  for (const std::uint32_t split : splits_) {
    const Lines part = subsets[0][split % 256] | subsets[1][split / 256];
    const auto upper = upper_.on(part), lower = lower_.on(all ^ part);
    if (const std::size_t most = count + upper.size() * lower.size(); most > found_.size())
      found_.resize(most + most / 4);
    Diagonals* const found = found_.data();
    for (const Diagonals top : upper) {
      for (const Diagonals bottom : lower) {
        found[count] = top | bottom;
        count += (top & bottom) == 0 ? 1 : 0;
      }
    }
  }
  return {found_.data(), count};
}

}  // namespace queens::counting
