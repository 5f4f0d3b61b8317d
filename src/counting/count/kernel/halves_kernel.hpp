// Counts a unit in which one colour is nearly full, so that hardly any pair of its quarters' placements fits.
//
// That colour's quarter on the even rows is *fixed*: the unit has one set of columns for it. For each of its
// placements, the halves join (halves_join-inl.hpp) finds the fits on the *free* quarter, for all of the
// unit's odd rows and other columns at once. Each fit adds the cheap colour's count, which an ordinary join
// gives.
#pragma once

#include <optional>

#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

class HalvesKernel {
 public:
  HalvesKernel(const std::vector<std::uint32_t>& open, std::optional<JoinKind> join)
      : squares_(open), cheap_join_(join.value_or(JoinKind::dense)) {}
  HalvesKernel(const HalvesKernel&) = delete;
  HalvesKernel& operator=(const HalvesKernel&) = delete;

  bool prepare(const ColourUnit& unit, const std::stop_token& stop);
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop);

 private:
  Colour dear_colour(const ColourUnit& unit) const;
  void count_cheap_colour(const ColourUnit& unit, Colour dear, const std::stop_token& stop);

  Squares squares_;
  JoinKind cheap_join_;
  std::optional<OuterList> cheap_outer_;
  TilePair tiles_;
  Table table_;
  CellValues cheap_;
  JoinScratch scratch_;
  HalvesScratch halves_;
};

}  // namespace queens::counting
