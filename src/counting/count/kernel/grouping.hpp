// Chooses the pivots of an outer list's groups.
//
// A placement may join any group whose pivots it uses, and the more pivots, the fewer inner placements
// survive them. So sets of busy diagonals are tried from the most selective down. A set becomes a group if
// enough placements without a group use all of it, and takes them all. Halving the list by one diagonal after
// another would be simpler, but half of those steps gain no pivot, and up to three times as many survive.
#pragma once

#include <stop_token>
#include <vector>

#include "count/kernel/squares.hpp"

namespace queens::counting {

class Grouping {
 public:
  struct Piece {
    Diagonals pivots;
    std::size_t size;
  };

  /// Only the first `key_bits` diagonals, at least 5, can be pivots. Time and memory double with each.
  explicit Grouping(int key_bits) : key_bits_(key_bits), by_key_(std::size_t{1} << key_bits) {}

  void add(Diagonals placement) { ++by_key_[key_of(placement)]; }
  /// Once, when all have been added. `least_size` must be below 2¹⁴. Nothing if stopped.
  std::vector<Piece> choose(const PerDiagonal& lengths, int least_size, const std::stop_token& stop);
  /// An index into what `choose` gave.
  std::size_t piece_of(Diagonals placement) const { return by_key_[key_of(placement)]; }

 private:
  std::size_t key_of(Diagonals placement) const { return placement >> (64 - key_bits_); }

  int key_bits_;
  std::vector<std::uint32_t> by_key_;  ///< First how many placements have each key, and then their piece.
};

}  // namespace queens::counting
