#include "count/kernel/outer_list.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <stdexcept>

#include "count/kernel/grouping.hpp"

namespace queens::counting {
namespace {

constexpr std::uint64_t order_of(unsigned section, std::uint32_t rank) {
  return std::uint64_t{section} << 32 | rank;
}

}  // namespace

void OuterList::number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets) {
  if (row_sets.size() * column_sets.size() > most_table_rows)
    throw std::length_error("a table has too many rows");
  std::vector<std::uint64_t> sorted;  // Each is an order, and then the number of its pair of sets.
  for (const LineSet& rows : row_sets) {
    for (const LineSet& columns : column_sets) {
      const unsigned section = in_sections_ ? section_of(rows.black, columns.black) : 0;
      sorted.push_back(order_of(section, std::max(rows.rank, columns.rank)) * most_table_rows +
                       sorted.size());
    }
  }
  std::ranges::sort(sorted);
  column_set_count_ = column_sets.size();
  table_rows_.resize(sorted.size());
  orders_.clear();
  for (const std::uint64_t key : sorted) {
    table_rows_[key % most_table_rows] = static_cast<std::uint16_t>(orders_.size());
    orders_.push_back(key / most_table_rows);
  }
}

bool OuterList::build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                      std::size_t least_group, const std::stop_token& stop) {
  groups_.clear();
  kept_rows_ = {};
  placements_ = std::vector<OuterPlacement>();
  number_table_rows(row_sets, column_sets);

  std::vector<std::vector<Diagonals>> rows(orders_.size());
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
  std::vector<std::size_t> pieces;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (stop.stop_requested()) return false;
    // Both the look-up and the write miss the cache. In separate loops, many can wait together.
    pieces.resize(rows[row].size());
    std::ranges::transform(rows[row], pieces.begin(),
                           [&](Diagonals used) { return grouping.piece_of(used); });
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      hwy::Prefetch(next[pieces[std::min(at + 16, pieces.size() - 1)]]);
      *next[pieces[at]]++ = {std::bit_cast<decltype(OuterPlacement::parts)>(rows[row][at]),
                             static_cast<std::uint16_t>(row)};
    }
  }
  rows.clear();
  std::array<std::size_t, section_count> section_ends{};
  for (unsigned section = 0; section < section_count; ++section)
    section_ends[section] = std::ranges::lower_bound(orders_, order_of(section + 1, 0)) - orders_.begin();
  GroupMaker maker(section_ends);
  std::span<OuterPlacement> rest = placements_;
  for (const auto& [pivots, size] : grouping.pieces()) {
    if (stop.stop_requested()) return false;
    maker.add(pivots, rest.first(size), groups_);
    rest = rest.subspan(size);
  }
  // Groups with like pivots have like survivors, so each finds most of its own still in the cache.
  std::ranges::stable_sort(groups_, {}, &Group::pivots);
  return true;
}

void OuterList::keep_up_to(std::uint32_t rank) {
  for (unsigned section = 0; section < section_count; ++section) {
    const RowRange rows(std::ranges::lower_bound(orders_, order_of(section, 0)) - orders_.begin(),
                        std::ranges::upper_bound(orders_, order_of(section, rank)) - orders_.begin());
    if (std::exchange(kept_rows_[section], rows) == rows) continue;
    for (Group& group : groups_) {
      const auto first_of = [&](std::size_t row) {
        return std::ranges::lower_bound(group.placements, row, {}, &OuterPlacement::table_row);
      };
      group.kept[section] = {section == 0 ? group.placements.begin() : first_of(rows.first),
                             first_of(rows.second)};
    }
  }
}

std::size_t OuterList::kept_rows(unsigned skipped) const {
  std::size_t rows = 0;
  for (unsigned section = 0; section < section_count; ++section) {
    const auto [first, end] = kept_rows_[section];
    if ((section & skipped) == 0 && first != end) rows = end;
  }
  return rows;
}

}  // namespace queens::counting
