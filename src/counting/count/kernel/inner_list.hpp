// The inner side of a colour's join: the placements on its even rows, dealt into lanes by table column.
//
// A block of 64 lanes costs the dense join more if one lane, or one run of 16, is much fuller than the rest.
// So sets of like load share a block, and are dealt to its runs forwards and backwards. The lanes left over
// in the last block take shares of the heaviest sets.
#pragma once

#include <stop_token>

#include "count/kernel/quarter.hpp"
#include "count/kernel/table.hpp"

namespace queens::counting {

/// Vectors are read and written whole, so a list has room for this many placements after its last.
inline constexpr std::size_t overrun = 2 * Line::word_count;

/// Placements with room to be overrun.
class PaddedList {
 public:
  explicit PaddedList(std::span<const Diagonals> placements) {
    words_.reserve(placements.size() + overrun);
    words_.assign(placements.begin(), placements.end());
    words_.resize(words_.size() + overrun);
  }

  std::span<const Diagonals> placements() const { return {words_.data(), words_.size() - overrun}; }

 private:
  std::vector<Diagonals> words_;
};

struct InnerLane {
  std::size_t column_set = 0;  ///< An index into the sets, or the lists, that the inner list was built from.
  std::span<const Diagonals> placements = {};
};

class InnerList {
 public:
  /// If stopped, the list is left incomplete.
  InnerList(Quarter quarter, std::span<const LineSet> column_sets, const std::stop_token& stop);
  /// From the placements of each table column.
  explicit InnerList(std::vector<PaddedList> lists);

  /// A whole number of blocks. A set without placements has no lane.
  std::span<const InnerLane> lanes() const { return lanes_; }

 private:
  std::vector<PaddedList> lists_;
  std::vector<InnerLane> lanes_;
};

}  // namespace queens::counting
