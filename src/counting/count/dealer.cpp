#include "count/dealer.hpp"

#include <algorithm>

namespace queens::counting {

std::optional<std::uint64_t> Dealer::next() {
  UnitRange& mine = claimed_[std::this_thread::get_id()];
  if (mine.count == 0 && unclaimed_.count > 0) {
    mine = {unclaimed_.first,
            std::min(longest_claim_, unclaimed_.count / (2 * static_cast<std::uint64_t>(threads_)) + 1)};
    unclaimed_ = {mine.end(), unclaimed_.count - mine.count};
  } else if (mine.count == 0) {
    UnitRange& longest =
        std::ranges::max_element(claimed_, {}, [](const auto& claim) { return claim.second.count; })->second;
    if (longest.count == 0) return std::nullopt;
    const std::uint64_t half = (longest.count + 1) / 2;
    longest.count -= half;
    mine = {longest.end(), half};
  }
  --mine.count;
  return mine.first++;
}

}  // namespace queens::counting
