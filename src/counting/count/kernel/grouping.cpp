#include "count/kernel/grouping.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace queens::counting {
namespace {

using Key = std::uint32_t;
/// Stops at the least size of a group, which is all that matters, so that more fit in a vector.
using Tally = std::int16_t;

// Calls `combine` with the values of every two keys that differ in one bit, for one bit after another. The
// top bit comes after the others, so that most of the work is on pieces that fit the cache.
template <class Value, class Combine>
void sweep_bits(Value* values, std::size_t size, const Combine& combine) {
  const auto sweep = [&](auto bit) {
    for (std::size_t first = 0; first < size; first += 2 * bit) {
      for (std::size_t key = first; key < first + bit; ++key) combine(values[key], values[key + bit]);
    }
  };
  if (size > 4096) {
    sweep_bits(values, size / 2, combine);
    sweep_bits(values + size / 2, size / 2, combine);
    return sweep(size / 2);
  }
  // As constants, the short loops are unrolled.
  [&]<std::size_t... shift>(std::index_sequence<shift...>) {
    (sweep(std::integral_constant<std::size_t, 1 << shift>()), ...);
  }(std::make_index_sequence<5>());
  for (std::size_t bit = 32; bit < size; bit *= 2) sweep(bit);
}

/// How many placements without a group have each key.
class Waiting {
 public:
  Waiting(const std::vector<std::uint32_t>& counts, int most) : most_(static_cast<Tally>(most)) {
    tallies_.reserve(counts.size());
    for (const std::uint32_t count : counts)
      tallies_.push_back(static_cast<Tally>(std::min<std::uint32_t>(count, most)));
    for (Key pivots = 0; pivots < run; ++pivots) {
      for (Key key = 0; key < run; ++key) has_all_[pivots][key] = (key & pivots) == pivots ? 1 : 0;
    }
  }

  bool enough_use(Key pivots) const {
    const std::array<Tally, run> wanted = has_all_[pivots % run];
    int users = 0;
    for (Key first = first_run(pivots); first < tallies_.size() && users < most_;
         first = next_run(first, pivots)) {
      const Tally* const tallies = &tallies_[first];
      // Left rolled up, this loop becomes a few vector instructions.
#pragma GCC unroll 1
      for (std::size_t key = 0; key < run; ++key) users += tallies[key] * wanted[key];
    }
    return users >= most_;
  }

  void remove_users(Key pivots) {
    const std::array<Tally, run> wanted = has_all_[pivots % run];
    for (Key first = first_run(pivots); first < tallies_.size(); first = next_run(first, pivots)) {
      Tally* const tallies = &tallies_[first];
      for (std::size_t key = 0; key < run; ++key)
        tallies[key] = static_cast<Tally>(tallies[key] & (wanted[key] - 1));
    }
  }

  /// For every set of pivots at once.
  void count_users(std::vector<Tally>& users) const {
    users = tallies_;
    sweep_bits(users.data(), users.size(), [most = most_](Tally& without, Tally with) {
      without = std::min(most, static_cast<Tally>(without + with));
    });
  }

 private:
  /// Keys are visited in runs that differ in their lowest bits, and fill a cache line.
  static constexpr Key run = 32;
  static Key first_run(Key pivots) { return pivots & -run; }
  static Key next_run(Key first, Key pivots) { return (first + run) | first_run(pivots); }

  Tally most_;
  std::vector<Tally> tallies_;
  std::array<std::array<Tally, run>, run> has_all_;
};

// The last has no pivots, and takes whatever is left.
std::vector<Key> choose_pivots(Waiting waiting, const int* length_of_bit, int least_size,
                               const std::stop_token& stop) {
  std::vector<Tally> users;
  waiting.count_users(users);
  std::vector<std::pair<int, Key>> candidates;
  for (Key pivots = 1; pivots < users.size(); ++pivots) {
    if (users[pivots] < least_size) continue;
    int length = 0;
    for (Key rest = pivots; rest != 0; rest &= rest - 1) length += length_of_bit[std::countr_zero(rest)];
    candidates.emplace_back(length, pivots);
  }
  std::ranges::sort(candidates, std::greater());

  // `users` only bounds the truth once groups are taken. It is renewed when it has misled for about as long
  // as that takes, which is as long as reading every key this many times.
  const std::size_t readings_to_renew = 16;
  std::vector<Key> chosen;
  std::size_t wasted = 0;
  for (const auto& [length, pivots] : candidates) {
    if (users[pivots] < least_size || stop.stop_requested()) continue;
    if (waiting.enough_use(pivots)) {
      waiting.remove_users(pivots);
      chosen.push_back(pivots);
    } else if (wasted += users.size() >> std::popcount(pivots); wasted > readings_to_renew * users.size()) {
      waiting.count_users(users);
      wasted = 0;
    }
  }
  chosen.push_back(0);
  return chosen;
}

}  // namespace

std::vector<Grouping::Piece> Grouping::choose(const PerDiagonal& lengths, int least_size,
                                              const std::stop_token& stop) {
  const std::vector<Key> chosen =
      choose_pivots({by_key_, least_size}, &lengths[64 - key_bits_], least_size, stop);
  if (stop.stop_requested()) return {};
  // A key goes to the first piece whose pivots it has.
  std::vector<std::int32_t> firsts(by_key_.size(), static_cast<std::int32_t>(chosen.size() - 1));
  std::vector<Piece> pieces;
  for (const Key pivots : chosen) {
    firsts[pivots] = static_cast<std::int32_t>(pieces.size());
    pieces.push_back({Diagonals{pivots} << (64 - key_bits_), 0});
  }
  sweep_bits(firsts.data(), firsts.size(),
             [](std::int32_t without, std::int32_t& with) { with = std::min(with, without); });
  for (Key key = 0; key < by_key_.size(); ++key)
    pieces[firsts[key]].size += std::exchange(by_key_[key], firsts[key]);
  return pieces;
}

}  // namespace queens::counting
