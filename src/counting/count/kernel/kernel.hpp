// The fast way to count a unit of the colour split. docs/counting.md has the whole picture.
//
// Each colour is two quarters. The one on the odd rows is the *outer* list, shared by a stretch of units; the
// one on the even rows is the *inner* list. Joining them fills a table with that colour's count for every
// choice of lines. Units of sets and units of necklaces use the same lists, joins and tables. They differ in
// which cells they ask for, and in how they multiply the two tables. Units of halves make only one table.
#pragma once

#include <bit>
#include <optional>
#include <variant>

#include "count/kernel/halves_kernel.hpp"
#include "count/kernel/necklace_kernel.hpp"
#include "count/kernel/set_kernel.hpp"

namespace queens::counting {

/// One thread's kernel. It shares nothing with any other.
class Kernel {
 public:
  /// `join` overrides best_join, for tests.
  explicit Kernel(std::vector<std::uint32_t> open, std::optional<JoinKind> join = {})
      : open_(std::move(open)), forced_join_(join) {}

  /// Builds the outer lists, unless the last unit had the same. Returns false if stopped.
  bool prepare(const ColourUnit& unit, const std::stop_token& stop) {
    return std::visit([&](auto& kernel) { return kernel.prepare(unit, stop); }, kernel_for(unit));
  }
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop) {
    return std::visit([&](auto& kernel) { return kernel.count(unit, stop); }, kernel_for(unit));
  }

 private:
  using Any = std::variant<SetKernel, NecklaceKernel, HalvesKernel>;

  // A kernel keeps its memory. Another family shares that out differently, and so starts afresh, except on a
  // board so small that this would show in the time.
  Any& kernel_for(const ColourUnit& unit) {
    const std::pair family(unit.kind, open_.size() < 20 ? 0 : std::popcount(unit.even_rows.black));
    if (in_use_ && family == family_) return *in_use_;
    family_ = family;
    if (unit.kind == UnitKind::sets) return start<SetKernel>();
    return unit.kind == UnitKind::necklaces ? start<NecklaceKernel>() : start<HalvesKernel>();
  }
  template <class Kind>
  Any& start() {
    return in_use_.emplace(std::in_place_type<Kind>, open_, forced_join_);
  }

  std::vector<std::uint32_t> open_;
  std::optional<JoinKind> forced_join_;
  std::pair<UnitKind, int> family_;
  std::optional<Any> in_use_;
};

}  // namespace queens::counting
