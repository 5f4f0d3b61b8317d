// Counts a unit of necklaces. Each colour's tables hold every shape once. The product then walks through the
// terms of each quartet, and looks up the shapes of both colours.
//
// On an even board, the colour with more queens is called black here, though half the cuts make it white.
#pragma once

#include "count/kernel/shape_counts.hpp"

namespace queens::counting {

class NecklaceKernel {
 public:
  NecklaceKernel(const std::vector<std::uint32_t>& open, std::optional<JoinKind> join)
      : rings_(static_cast<int>(open.size())),
        squares_(static_cast<int>(open.size()) + 1),
        forced_join_(join) {}
  NecklaceKernel(const NecklaceKernel&) = delete;
  NecklaceKernel& operator=(const NecklaceKernel&) = delete;

  bool prepare(const ColourUnit& unit, const std::stop_token& stop);
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop);

 private:
  struct UnitShapes;

  bool prepare(const ColourUnit& unit, const UnitShapes& shapes, const std::stop_token& stop);
  BigCount multiply(const ColourUnit& unit, const UnitShapes& shapes, const std::stop_token& stop);

  Rings rings_;
  Squares squares_;
  std::optional<JoinKind> forced_join_;
  ShapeCounts black_{squares_, ShapeCounts::Order::by_rows}, white_{squares_, ShapeCounts::Order::by_columns};
  std::vector<std::uint32_t> black_counts_, white_counts_, sums_;
  JoinScratch scratch_;
};

}  // namespace queens::counting
