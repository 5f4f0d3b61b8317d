// The fast way to count a unit of the colour split. docs/counting.md has the whole picture.
//
// Each colour is two quarters. The one on the odd rows is the *outer* list, shared by a stretch of units; the
// one on the even rows is the *inner* list. Joining them fills a table with that colour's count for every
// pair of column sets. The unit's result is the sum of black cell × white cell.
#pragma once

#include <optional>

#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

/// One thread's kernel. It shares nothing with any other.
class Kernel {
 public:
  /// `join` overrides best_join, for tests.
  explicit Kernel(const std::vector<std::uint32_t>& open, std::optional<JoinKind> join = {})
      : squares_(open), forced_join_(join) {}
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;

  /// Builds the outer lists, unless the last unit had the same. Returns false if stopped.
  bool prepare(const ColourUnit& unit, const std::stop_token& stop);
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop);

 private:
  JoinKind join_for(Colour colour, const ColourUnit& unit) const;
  int queens_on(Colour colour, const ColourUnit& unit) const;
  InnerList list_inner(Colour colour, const ColourUnit& unit, const std::stop_token& stop) const;
  Tallied tally(Colour colour, const ColourUnit& unit, std::span<const Lane> lanes, Table& table,
                const std::stop_token& stop);

  Squares squares_;
  std::optional<JoinKind> forced_join_;
  OuterList black_{squares_, Colour::black}, white_{squares_, Colour::white};
  Table whole_table_, piece_table_;
  JoinScratch scratch_;
};

}  // namespace queens::counting
