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

std::vector<PaddedList> list_each(Quarter& quarter, std::span<const LineSet> column_sets,
                                  const std::stop_token& stop) {
  std::vector<PaddedList> lists;
  for (std::size_t set = 0; set < column_sets.size() && !stop.stop_requested(); ++set)
    lists.emplace_back(quarter.list(column_sets[set]));
  return lists;
}

}  // namespace

InnerList::InnerList(Quarter quarter, std::span<const LineSet> column_sets, const std::stop_token& stop)
    : InnerList(list_each(quarter, column_sets, stop)) {}

InnerList::InnerList(std::vector<PaddedList> lists) : lists_(std::move(lists)) {
  struct Share {
    std::size_t set;
    double load;
    std::size_t lanes = 1;

    double load_per_lane() const { return load / static_cast<double>(lanes); }
  };
  std::vector<Share> shares;
  for (std::size_t set = 0; set < lists_.size(); ++set) {
    const auto list = lists_[set].placements();
    if (!list.empty()) shares.push_back({set, load_of(list)});
  }
  for (std::size_t lanes = shares.size(); lanes % lanes_per_block != 0; ++lanes) {
    ++std::ranges::max_element(shares, {}, &Share::load_per_lane)->lanes;
  }
  std::ranges::sort(shares, {}, &Share::load_per_lane);
  constexpr std::size_t runs = lanes_per_block / neighbouring_lanes;
  std::size_t dealt = 0;
  for (const Share& share : shares) {
    for (std::size_t part = 0; part < share.lanes; ++part, ++dealt) {
      if (dealt == lanes_.size()) lanes_.resize(dealt + lanes_per_block);
      const std::size_t round = dealt % lanes_per_block / runs,
                        run = round % 2 == 0 ? dealt % runs : runs - 1 - dealt % runs;
      const auto list = lists_[share.set].placements();
      const auto start = [&](std::size_t of) { return list.data() + list.size() * of / share.lanes; };
      lanes_[lanes_.size() - lanes_per_block + run * neighbouring_lanes + round] = {
          share.set, {start(part), start(part + 1)}};
    }
  }
}

}  // namespace queens::counting
