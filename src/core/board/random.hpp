// Seeded randomness that is the same on every machine, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <utility>

namespace queens {

/// SplitMix64 (Steele, Lea and Flood, 2014). Saved lessons and published seeds depend on its exact output.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D0'49BB'1331'11EB;
    return mixed ^ mixed >> 31;
  }

  /// A number from 0 to bound − 1, by scaling. The bias is below bound / 2^64.
  constexpr std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t bits = next();
    return static_cast<std::uint32_t>(((bits >> 32) * bound + ((bits & 0xFFFF'FFFF) * bound >> 32)) >> 32);
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  friend bool operator==(const Random&, const Random&) = default;

 private:
  std::uint64_t state_;
};

}  // namespace queens
