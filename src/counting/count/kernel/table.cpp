#include "count/kernel/table.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <stdexcept>

namespace queens::counting {

void Table::carry(std::size_t block, std::span<const Carry> carries) {
  std::uint32_t* const indices = &high_index_[block * rows_];
  for (const Carry& carry : carries) {
    std::uint32_t& index = indices[carry.row];
    if (index == 0) {
      index = static_cast<std::uint32_t>(high_.size());
      high_.emplace_back();
    }
    hwy::Prefetch(&high_[index][std::countr_zero(carry.lanes)]);
  }
  for (const Carry& carry : carries) {
    Highs& highs = high_[indices[carry.row]];
    for (std::uint64_t lanes = carry.lanes; lanes != 0; lanes &= lanes - 1) {
      if (++highs[std::countr_zero(lanes)] == 0) throw std::overflow_error("a table cell passed 24 bits");
    }
  }
}

}  // namespace queens::counting
