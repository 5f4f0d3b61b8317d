#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/random.hpp"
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
  static std::uint64_t mix(std::uint64_t bits) { return Random(bits).next(); }

  std::vector<std::uint64_t> hashes_;
};

}  // namespace queens::app
