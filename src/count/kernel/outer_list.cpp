#include "count/kernel/outer_list.hpp"

#include <bit>

#include "count/kernel/grouping.hpp"

namespace queens::counting {

void OuterList::number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets) {
  std::vector<std::pair<std::uint32_t, std::size_t>> order;
  for (const LineSet& rows : row_sets) {
    for (const LineSet& columns : column_sets)
      order.emplace_back(std::max(rows.rank, columns.rank), order.size());
  }
  std::ranges::sort(order);
  table_rows_.resize(order.size());
  ranks_.clear();
  for (const auto& [rank, pair] : order) {
    table_rows_[pair] = static_cast<std::uint16_t>(ranks_.size());
    ranks_.push_back(rank);
  }
}

bool OuterList::build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                      std::size_t least_group, const std::stop_token& stop) {
  const auto same = [](auto a, auto b) { return a.data() == b.data() && a.size() == b.size(); };
  if (same(row_sets, row_sets_) && same(column_sets, column_sets_)) return true;
  row_sets_ = {};
  column_sets_ = column_sets;
  groups_.clear();
  kept_rows_ = 0;
  placements_ = std::vector<OuterPlacement>();
  number_table_rows(row_sets, column_sets);

  std::vector<std::vector<Diagonals>> rows(ranks_.size());
  std::size_t total = 0;
  for (std::size_t row_set = 0; row_set < row_sets.size(); ++row_set) {
    Quarter quarter(squares_, colour_, 1, row_sets[row_set]);
    for (std::size_t column_set = 0; column_set < column_sets.size(); ++column_set) {
      if (stop.stop_requested()) return false;
      std::vector<Diagonals>& row = rows[table_row(row_set, column_set)];
      quarter.list(column_sets[column_set], row);
      total += row.size();
    }
  }

  const Grouping grouping(rows, squares_, colour_, least_group, stop);
  if (stop.stop_requested()) return false;
  placements_.resize(total + look_ahead);
  std::vector<OuterPlacement*> next{placements_.data()};
  for (const Grouping::Piece& piece : grouping.pieces()) next.push_back(next.back() + piece.size);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const Diagonals placement : rows[row]) {
      *next[grouping.piece_of(placement)]++ = {std::bit_cast<decltype(OuterPlacement::parts)>(placement),
                                               static_cast<std::uint16_t>(row)};
    }
  }
  GroupMaker maker;
  std::span<OuterPlacement> rest = placements_;
  for (const auto& [pivots, size] : grouping.pieces()) {
    if (stop.stop_requested()) return false;
    maker.add(pivots, rest.first(size), groups_);
    rest = rest.subspan(size);
  }
  row_sets_ = row_sets;
  return true;
}

void OuterList::keep_up_to(std::uint32_t rank) {
  const std::size_t rows = std::ranges::upper_bound(ranks_, rank) - ranks_.begin();
  if (rows == kept_rows_) return;
  kept_rows_ = rows;
  for (Group& group : groups_) {
    group.kept = {group.placements.begin(),
                  std::ranges::lower_bound(group.placements, rows, {}, &OuterPlacement::table_row)};
  }
}

}  // namespace queens::counting
