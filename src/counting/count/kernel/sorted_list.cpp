#include "count/kernel/sorted_list.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace queens::counting {

// A counting sort: the first pass sizes the runs and the second fills them from the back.
void SortedList::load(std::span<const InnerLane> lanes, std::size_t part, std::size_t parts) {
  std::size_t total = 0;
  for (const InnerLane& lane : lanes) total += lane.placements.size() / parts;
  const auto for_each = [&](const auto& visit) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      for (const Diagonals placement : share_of(lanes[lane].placements, part, parts)) visit(placement, lane);
    }
  };
  // With fewer placements to a key, a run would cost more to visit than to filter.
  key_bits_ = std::max(1, static_cast<int>(std::bit_width(total / 32)));
  first_of_key_.assign((std::size_t{1} << key_bits_) + 1, 0);
  for_each([&](Diagonals placement, std::size_t) { ++first_of_key_[key_of(placement)]; });
  std::partial_sum(first_of_key_.begin(), first_of_key_.end(), first_of_key_.begin());
  all_.count = first_of_key_.back();
  all_.make_room(all_.count);
  upper_halves_.resize(all_.free.size());
  for_each([&](Diagonals placement, std::size_t lane) {
    const std::size_t at = --first_of_key_[key_of(placement)];
    all_.free[at] = ~placement;
    upper_halves_[at] = static_cast<std::uint32_t>(placement >> 32);
    all_.lanes[at] = static_cast<std::uint32_t>(lane);
  });
}

}  // namespace queens::counting
