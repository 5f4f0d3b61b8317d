// The inner side of a colour's join: the placements on its even rows, dealt into lanes by table column.
//
// In the dense join a block of 64 lanes costs as much as its fullest lane, or its fullest run of 16. So sets
// of like load share a block, and are dealt to its runs forwards and backwards. The lanes left over in the
// last block take shares of the heaviest sets.
#pragma once

#include <stop_token>

#include "count/kernel/quarter.hpp"
#include "count/kernel/table.hpp"

namespace queens::counting {

struct InnerLane {
  std::size_t column_set = 0;  ///< An index into the sets, or the lists, that the inner list was built from.
  std::span<const Diagonals> placements = {};
};

/// The `part`-th of `parts` equal shares.
inline std::span<const Diagonals> share_of(std::span<const Diagonals> all, std::size_t part,
                                           std::size_t parts) {
  return {all.data() + all.size() * part / parts, all.data() + all.size() * (part + 1) / parts};
}

class InnerList {
 public:
  /// If stopped, the list is left incomplete.
  InnerList(Quarter quarter, std::span<const LineSet> column_sets, const std::stop_token& stop);
  /// From the placements of each table column.
  explicit InnerList(std::vector<std::vector<Diagonals>> placements);

  /// A whole number of blocks. A set without placements has no lane.
  std::span<const InnerLane> lanes() const { return lanes_; }

 private:
  std::vector<std::vector<Diagonals>> placements_;
  std::vector<InnerLane> lanes_;
};

}  // namespace queens::counting
