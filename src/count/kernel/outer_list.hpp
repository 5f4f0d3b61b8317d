// The outer side of a colour's join: all placements on its odd rows, for a tile of row sets and a tile of
// column sets. It is built once for a stretch of units, and cut into groups as grouping.hpp describes.
#pragma once

#include <stop_token>

#include "count/kernel/group.hpp"
#include "count/kernel/quarter.hpp"

namespace queens::counting {

/// The list is far larger than the cache, so the joins ask for placements this far ahead. It ends with as
/// many spare.
inline constexpr std::size_t look_ahead = 100;

class OuterList {
 public:
  OuterList(const Squares& squares, Colour colour) : squares_(squares), colour_(colour) {}

  /// Does nothing if the list was last built from the same tiles. Returns false if stopped.
  bool build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets, std::size_t least_group,
             const std::stop_token& stop);

  /// Table rows are in order of rank, so those that a unit keeps come first, in the table and in each group.
  void keep_up_to(std::uint32_t rank);
  std::size_t kept_rows() const { return kept_rows_; }

  const std::vector<Group>& groups() const { return groups_; }
  std::size_t table_row(std::size_t row_set, std::size_t column_set) const {
    return table_rows_[row_set * column_sets_.size() + column_set];
  }

 private:
  void number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets);

  const Squares& squares_;
  Colour colour_;
  std::span<const LineSet> row_sets_, column_sets_;
  std::vector<std::uint16_t> table_rows_;
  std::vector<std::uint32_t> ranks_;
  std::vector<OuterPlacement> placements_;
  std::vector<Group> groups_;
  std::size_t kept_rows_ = 0;
};

}  // namespace queens::counting
