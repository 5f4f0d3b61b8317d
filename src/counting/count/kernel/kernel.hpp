// The fast way to count a unit of the colour split. docs/counting.md has the whole picture.
//
// Each colour is two quarters. The one on the odd rows is the *outer* list, shared by a stretch of units; the
// one on the even rows is the *inner* list. Joining them fills a table with that colour's count for every
// choice of lines. Units of sets and units of necklaces use the same lists, joins and tables. They differ in
// which cells they ask for, and in how they multiply the two tables.
#pragma once

#include <optional>
#include <variant>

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
    return unit.necklaces ? use<NecklaceKernel>().prepare(unit, stop) : use<SetKernel>().prepare(unit, stop);
  }
  std::optional<BigCount> count(const ColourUnit& unit, const std::stop_token& stop) {
    return unit.necklaces ? use<NecklaceKernel>().count(unit, stop) : use<SetKernel>().count(unit, stop);
  }

 private:
  template <class Kind>
  Kind& use() {
    Kind* const present = std::get_if<Kind>(&in_use_);
    return present != nullptr ? *present : in_use_.emplace<Kind>(open_, forced_join_);
  }

  std::vector<std::uint32_t> open_;
  std::optional<JoinKind> forced_join_;
  std::variant<std::monostate, SetKernel, NecklaceKernel> in_use_;  ///< One at a time, to save memory.
};

}  // namespace queens::counting
