#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "queens/board.hpp"

namespace queens::app {

/// Counts boards that have the size and the queens of an earlier one. It keeps a 64-bit hash of each, so the
/// chance of a false repeat is under one in a million.
class Repeats {
 public:
  /// Later boards are not compared, which bounds the memory.
  static constexpr std::uint64_t max_boards = 4'000'000;

  /// The queens must be sorted.
  void add(const Board& board) {
    if (hashes_.size() == max_boards) return;
    std::uint64_t hash = mix(board.size);
    for (const auto [row, column] : board.queens) {
      hash = mix(hash ^ (static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint64_t>(column)));
    }
    hashes_.push_back(hash);
  }

  std::uint64_t count() {
    std::ranges::sort(hashes_);
    std::uint64_t repeats = 0;
    for (std::size_t i = 1; i < hashes_.size(); ++i) repeats += hashes_[i] == hashes_[i - 1] ? 1 : 0;
    return repeats;
  }

 private:
  /// With the constants of SplitMix64.
  static std::uint64_t mix(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::vector<std::uint64_t> hashes_;
};

}  // namespace queens::app
