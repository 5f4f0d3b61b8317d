// The inner side of a colour's join: the placements on its even rows, dealt into lanes by column set.
//
// In the dense join a block of 64 lanes costs as much as its fullest lane. So sets of like load are made
// neighbours, and the lanes left over in the last block take shares of the heaviest sets.
#pragma once

#include <stop_token>

#include "count/kernel/quarter.hpp"
#include "count/kernel/table.hpp"

namespace queens::counting {

struct Lane {
  std::size_t column_set = 0;  ///< An index into the sets that the list was built from.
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

  /// A whole number of blocks. A set without placements has no lane.
  std::span<const Lane> lanes() const { return lanes_; }

 private:
  std::vector<std::vector<Diagonals>> placements_;
  std::vector<Lane> lanes_;
};

}  // namespace queens::counting
