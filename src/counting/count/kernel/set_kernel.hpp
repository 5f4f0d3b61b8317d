// Counts a unit whose sets stand for themselves. Black's table and white's have the same cells, so the result
// is the sum of black cell × white cell.
#pragma once

#include <optional>

#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

class SetKernel {
 public:
  SetKernel(const std::vector<std::uint32_t>& open, std::optional<JoinKind> join)
      : squares_(open), forced_join_(join) {}
  SetKernel(const SetKernel&) = delete;
  SetKernel& operator=(const SetKernel&) = delete;

  bool prepare(const ColourUnit& unit, const std::stop_token& stop);
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop);

 private:
  JoinKind join_for(Colour colour, const ColourUnit& unit) const;
  int queens_on(Colour colour, const ColourUnit& unit) const;
  InnerList list_inner(Colour colour, const ColourUnit& unit, const std::stop_token& stop) const;
  FilledTable fill_table(Colour colour, const ColourUnit& unit, std::span<const InnerLane> lanes,
                         Table& table, const std::stop_token& stop);

  Squares squares_;
  std::optional<JoinKind> forced_join_;
  OuterList black_{squares_, Colour::black}, white_{squares_, Colour::white};
  TilePair black_tiles_, white_tiles_;
  Table whole_table_, piece_table_;
  JoinScratch scratch_;
};

}  // namespace queens::counting
