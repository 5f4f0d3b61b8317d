#include "count/kernel/table.hpp"

#include <bit>
#include <stdexcept>

namespace queens::counting {

void Table::carry(std::size_t block, std::size_t row, std::uint64_t lanes) {
  std::uint32_t& index = high_index_[block * rows_ + row];
  if (index == 0) {
    index = static_cast<std::uint32_t>(high_.size());
    high_.emplace_back();
  }
  Highs& highs = high_[index];
  for (; lanes != 0; lanes &= lanes - 1) {
    if (++highs[std::countr_zero(lanes)] == 0) throw std::overflow_error("a table cell passed 24 bits");
  }
}

}  // namespace queens::counting
