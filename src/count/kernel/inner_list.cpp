#include "count/kernel/inner_list.hpp"

#include <bit>

namespace queens::counting {
namespace {

// Proportional to how many of the placements a typical group's pivots let through.
double load_of(std::span<const Diagonals> placements) {
  constexpr int typical_pivot_bits = 12;
  static constexpr auto chance = [] {
    std::array<std::uint16_t, 1 << typical_pivot_bits> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits)
      table[bits] = static_cast<std::uint16_t>(table.size() >> std::popcount(bits));
    return table;
  }();
  std::uint64_t load = 0;
  for (const Diagonals placement : placements) load += chance[placement >> (64 - typical_pivot_bits)];
  return static_cast<double>(load);
}

}  // namespace

InnerList::InnerList(Quarter quarter, std::span<const LineSet> column_sets, const std::stop_token& stop)
    : placements_(column_sets.size()) {
  struct Share {
    std::size_t set;
    double load;
    std::size_t lanes = 1;

    double load_per_lane() const { return load / static_cast<double>(lanes); }
  };
  std::vector<Share> shares;
  for (std::size_t set = 0; set < column_sets.size() && !stop.stop_requested(); ++set) {
    quarter.list(column_sets[set], placements_[set]);
    if (!placements_[set].empty()) shares.push_back({set, load_of(placements_[set])});
  }
  for (std::size_t lanes = shares.size(); lanes % lanes_per_block != 0; ++lanes) {
    ++std::ranges::max_element(shares, {}, &Share::load_per_lane)->lanes;
  }
  std::ranges::sort(shares, {}, &Share::load_per_lane);
  for (const Share& share : shares) {
    for (std::size_t lane = 0; lane < share.lanes; ++lane)
      lanes_.push_back({share.set, share_of(placements_[share.set], lane, share.lanes)});
  }
}

}  // namespace queens::counting
