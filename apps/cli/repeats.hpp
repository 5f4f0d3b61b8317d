#pragma once

#include <bit>
#include <cstdint>
#include <utility>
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

  void add(const Board& board) {
    if (hashes_.size() == max_boards) return;
    // A sum, so that the queens are mixed side by side and not one after another.
    std::uint64_t hash = mix(~static_cast<std::uint64_t>(board.size));
    for (const auto [row, column] : board.queens) {
      hash += mix(static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint64_t>(column));
    }
    hashes_.push_back(hash);
  }

  /// Looks each hash up in an open table, which is several times as fast as sorting them.
  std::uint64_t count() const {
    std::vector<std::uint64_t> table(std::bit_ceil(hashes_.size() * 5 / 4 + 1));
    std::uint64_t repeats = 0;
    for (const std::uint64_t hash : hashes_) {
      std::size_t place = hash;
      while (table[place &= table.size() - 1] != 0 && table[place] != hash) ++place;
      repeats += std::exchange(table[place], hash) != 0 ? 1 : 0;
    }
    return repeats;
  }

 private:
  static std::uint64_t mix(std::uint64_t bits) { return Random(bits).next(); }

  std::vector<std::uint64_t> hashes_;
};

}  // namespace queens::app
