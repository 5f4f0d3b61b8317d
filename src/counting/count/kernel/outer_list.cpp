#include "count/kernel/outer_list.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <numeric>
#include <stdexcept>

#include "count/families.hpp"

namespace queens::counting {
namespace {

constexpr std::uint64_t order_of(unsigned section, std::uint32_t rank) {
  return std::uint64_t{section} << 32 | rank;
}

// Two more bits leave about a tenth fewer survivors, and take four times as long to choose among.
int key_bits_for(std::uint64_t placements, int size, bool in_sections) {
  const int for_groups = static_cast<int>(std::bit_width(placements >> 11));
  int most = 20 + (placements > 20'000'000 ? 1 : 0) + (placements > 50'000'000 ? 1 : 0);
  // A small board has few necklaces, so its lists serve few units.
  if (in_sections && size < 27) most = size < 25 ? 18 : 19;
  return std::clamp(for_groups + size / 3, 5, most);
}

// A radix sort, by one byte of the row and then by the other.
void sort_by_row(std::span<OuterPlacement> placements, std::vector<OuterPlacement>& spare) {
  spare.resize(placements.size());
  std::span<OuterPlacement> from = placements, to = spare;
  for (const int shift : {0, 8}) {
    std::array<std::uint32_t, 257> next{};
    for (const OuterPlacement& placement : from) ++next[(placement.table_row >> shift & 255) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const OuterPlacement& placement : from) to[next[placement.table_row >> shift & 255]++] = placement;
    std::swap(from, to);
  }
}

}  // namespace

void OuterList::number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets) {
  if (row_sets.size() * column_sets.size() > most_table_rows)
    throw std::length_error("a table has too many rows");
  std::vector<std::uint64_t> sorted;  // Each is an order, and then the number of its pair of sets.
  for (const LineSet& rows : row_sets) {
    for (const LineSet& columns : column_sets) {
      const unsigned section = in_sections_ ? section_of((rows.black & 1) != 0, (columns.black & 1) != 0) : 0;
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

template <class Visit>
void OuterList::for_each_cell(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                              const std::stop_token& stop, const Visit& visit) const {
  for (std::size_t row_set = 0; row_set < row_sets.size() && !stop.stop_requested(); ++row_set) {
    Quarter quarter(squares_, colour_, 1, row_sets[row_set]);
    for (std::size_t column_set = 0; column_set < column_sets.size() && !stop.stop_requested();
         ++column_set) {
      visit(quarter.list(column_sets[column_set]), table_row(row_set, column_set));
    }
  }
}

// The placements are listed twice, so that each can be written straight to its piece and no copy is needed.
std::vector<Grouping::Piece> OuterList::list_in_pieces(std::span<const LineSet> row_sets,
                                                       std::span<const LineSet> column_sets, int least_group,
                                                       const std::stop_token& stop) {
  const int size = squares_.size(), black = std::popcount(row_sets[0].black);
  const int queens = colour_ == Colour::black ? black : line_count(size, 1) - black;
  Grouping grouping(key_bits_for(orders_.size() * typical_placements(size, queens), size, in_sections_));
  for_each_cell(row_sets, column_sets, stop, [&](std::span<const Diagonals> cell, std::size_t) {
    for (const Diagonals placement : cell) grouping.add(placement);
  });
  std::vector<Grouping::Piece> pieces = grouping.choose(squares_.lengths(colour_), least_group, stop);
  std::size_t total = 0;
  for (const Grouping::Piece& piece : pieces) total += piece.size;
  // Fresh memory is slow to come by, so the list keeps it, and asks for enough that the next may fit too.
  if (placements_.capacity() < total + look_ahead) {
    placements_ = std::vector<OuterPlacement>();
    placements_.reserve(total + total / 32 + look_ahead);
  }
  placements_.resize(total + look_ahead);
  std::vector<OuterPlacement*> next{placements_.data()};
  for (const Grouping::Piece& piece : pieces) next.push_back(next.back() + piece.size);

  std::vector<std::size_t> piece_of;
  for_each_cell(row_sets, column_sets, stop, [&](std::span<const Diagonals> cell, std::size_t row) {
    // Both the look-up and the write miss the cache. In separate loops, many can wait together.
    piece_of.resize(cell.size());
    std::ranges::transform(cell, piece_of.begin(), [&](Diagonals used) { return grouping.piece_of(used); });
    for (std::size_t at = 0; at < cell.size(); ++at) {
      hwy::Prefetch(next[piece_of[std::min(at + 16, cell.size() - 1)]]);
      *next[piece_of[at]]++ = {std::bit_cast<decltype(OuterPlacement::parts)>(cell[at]),
                               static_cast<std::uint16_t>(row)};
    }
  });
  return pieces;
}

bool OuterList::build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                      int least_group, const std::stop_token& stop) {
  groups_.clear();
  kept_rows_ = {};
  number_table_rows(row_sets, column_sets);
  const std::vector<Grouping::Piece> pieces = list_in_pieces(row_sets, column_sets, least_group, stop);

  std::array<std::size_t, section_count> section_ends{};
  for (unsigned section = 0; section < section_count; ++section)
    section_ends[section] = std::ranges::lower_bound(orders_, order_of(section + 1, 0)) - orders_.begin();
  GroupMaker maker(section_ends);
  std::vector<Group> groups;
  std::span<OuterPlacement> rest = placements_;
  std::vector<OuterPlacement> spare;
  for (const auto& [pivots, size] : pieces) {
    if (stop.stop_requested()) break;
    sort_by_row(rest.first(size), spare);
    maker.add(pivots, rest.first(size), groups);
    rest = rest.subspan(size);
  }
  groups_ = in_sieving_order(std::move(groups));
  return !stop.stop_requested();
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
