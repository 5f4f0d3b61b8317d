#include "count/kernel/grouping.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace queens::counting {
namespace {

// Two more bits leave about a tenth fewer survivors, and take four times as long to choose among.
int key_bits_for(std::span<const std::vector<Diagonals>> lists, std::size_t least_group, int size) {
  std::size_t total = 0;
  for (const auto& list : lists) total += list.size();
  const int most = size > 27 && total > 20'000'000 ? 22 : 20;
  return std::min(static_cast<int>(std::bit_width(total / least_group)) + std::max(3, size / 3), most);
}

// The top bit is summed after the others, so that most of the work is on pieces that fit the cache.
void sum_over_supersets(std::uint32_t* counts, std::size_t size) {
  const auto add_bit = [&](auto bit) {
    for (std::size_t first = 0; first < size; first += 2 * bit) {
      for (std::size_t key = first; key < first + bit; ++key) counts[key] += counts[key + bit];
    }
  };
  if (size > 4096) {
    sum_over_supersets(counts, size / 2);
    sum_over_supersets(counts + size / 2, size / 2);
    return add_bit(size / 2);
  }
  // As constants, the short loops are unrolled.
  add_bit(std::integral_constant<std::size_t, 1>());
  add_bit(std::integral_constant<std::size_t, 2>());
  add_bit(std::integral_constant<std::size_t, 4>());
  for (std::size_t bit = 8; bit < size; bit *= 2) add_bit(bit);
}

}  // namespace

template <class Visit>
void Grouping::for_each_superset(Key pivots, const Visit& visit) const {
  for (Key key = pivots; key < waiting_.size(); key = (key + 1) | pivots) visit(key);
}

// For every set of pivots, the waiting placements that use all of it.
std::vector<std::uint32_t> Grouping::count_users() const {
  std::vector<std::uint32_t> users = waiting_;
  sum_over_supersets(users.data(), users.size());
  return users;
}

Grouping::Grouping(std::span<const std::vector<Diagonals>> lists, const Squares& squares, Colour colour,
                   std::size_t least_group, const std::stop_token& stop)
    : key_bits_(key_bits_for(lists, least_group, squares.size())),
      waiting_(std::size_t{1} << key_bits_),
      piece_of_key_(waiting_.size()) {
  for (const auto& list : lists) {
    for (const Diagonals placement : list) ++waiting_[key_of(placement)];
  }
  std::vector<std::uint32_t> users = count_users();
  const auto enough = [&](Key pivots, std::size_t size) { return size >= (pivots == 0 ? 1 : least_group); };

  std::vector<std::pair<int, Key>> candidates;
  for (Key pivots = 0; pivots < users.size(); ++pivots) {
    if (enough(pivots, users[pivots]))
      candidates.emplace_back(squares.reach(colour, Diagonals{pivots} << (64 - key_bits_)), pivots);
  }
  std::ranges::sort(candidates, std::greater());

  // `users` only bounds the truth once groups are taken. It is renewed when it has misled for as long as that
  // takes.
  std::size_t wasted = 0;
  for (const auto& [reach, pivots] : candidates) {
    if (!enough(pivots, users[pivots])) continue;
    if (stop.stop_requested()) return;
    std::size_t size = 0;
    for_each_superset(pivots, [&](Key key) { size += waiting_[key]; });
    if (enough(pivots, size)) {
      for_each_superset(pivots, [&](Key key) {
        if (std::exchange(waiting_[key], 0) != 0)
          piece_of_key_[key] = static_cast<std::uint32_t>(pieces_.size());
      });
      pieces_.push_back({Diagonals{pivots} << (64 - key_bits_), size});
    } else if (wasted += users.size() >> std::popcount(pivots); wasted > 2 * users.size()) {
      users = count_users();
      wasted = 0;
    }
  }
}

}  // namespace queens::counting
