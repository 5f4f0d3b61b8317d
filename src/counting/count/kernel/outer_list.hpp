// The outer side of a colour's join: all placements on its odd rows, for a tile of row sets and a tile of
// column sets. It is built once for a stretch of units, and cut into groups as grouping.hpp describes.
#pragma once

#include <stop_token>
#include <utility>

#include "count/kernel/group.hpp"
#include "count/kernel/grouping.hpp"
#include "count/kernel/quarter.hpp"

namespace queens::counting {

/// The list is far larger than the cache, so the joins ask for placements this far ahead. It ends with as
/// many spare.
inline constexpr std::size_t look_ahead = 100;

/// OuterPlacement::table_row has 16 bits.
inline constexpr std::size_t most_table_rows = 1 << 16;

/// See shapes.hpp for what it is to lead.
constexpr unsigned section_of(bool rows_lead, bool columns_lead) {
  return (rows_lead ? 0 : 2) + (columns_lead ? 0 : 1);
}

/// Remembers which tiles a list was built from.
class TilePair {
 public:
  TilePair() = default;
  TilePair(std::span<const LineSet> rows, std::span<const LineSet> columns)
      : ends_{rows.data(), rows.data() + rows.size(), columns.data(), columns.data() + columns.size()} {}
  friend bool operator==(const TilePair&, const TilePair&) = default;

 private:
  std::array<const LineSet*, 4> ends_ = {};
};

class OuterList {
 public:
  /// A list `in_sections` files its table rows by whether their rows, and their columns, lack the first line.
  OuterList(const Squares& squares, Colour colour, bool in_sections = false)
      : squares_(squares), colour_(colour), in_sections_(in_sections) {}

  /// Returns false if stopped.
  bool build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets, int least_group,
             const std::stop_token& stop);

  /// A section's table rows are in order of rank, so those that a unit keeps come first, in each group too.
  void keep_up_to(std::uint32_t rank);
  /// How many rows a table needs, for a join that skips these sections.
  std::size_t kept_rows(unsigned skipped = 0) const;

  std::size_t table_row_count() const { return orders_.size(); }
  /// In the order of a tree: see `in_sieving_order`.
  const std::vector<Group>& groups() const { return groups_; }
  std::size_t table_row(std::size_t row_set, std::size_t column_set) const {
    return table_rows_[row_set * column_set_count_ + column_set];
  }

 private:
  using RowRange = std::pair<std::size_t, std::size_t>;

  void number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets);
  template <class Visit>
  void for_each_cell(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                     const std::stop_token& stop, const Visit& visit) const;
  std::vector<Grouping::Piece> list_in_pieces(std::span<const LineSet> row_sets,
                                              std::span<const LineSet> column_sets, int least_group,
                                              const std::stop_token& stop);

  const Squares& squares_;
  Colour colour_;
  bool in_sections_;
  std::size_t column_set_count_ = 0;
  std::vector<std::uint16_t> table_rows_;
  std::vector<std::uint64_t> orders_;  ///< Of each table row: its section, and then its rank.
  std::vector<OuterPlacement> placements_;
  std::vector<Group> groups_;
  std::array<RowRange, section_count> kept_rows_ = {};
};

}  // namespace queens::counting
