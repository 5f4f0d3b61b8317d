// Chooses the pivots of an outer list's groups.
//
// A placement may join any group whose pivots it uses, and the more pivots, the fewer inner placements
// survive them. So sets of busy diagonals are tried from the most selective down. A set becomes a group if
// enough placements without a group use all of it, and takes them all. Halving the list by one diagonal after
// another would be simpler, but half of those steps gain no pivot, and up to three times as many survive.
#pragma once

#include <span>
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

  /// If stopped, the grouping is left incomplete.
  Grouping(std::span<const std::vector<Diagonals>> lists, const Squares& squares, Colour colour,
           std::size_t least_group, const std::stop_token& stop);

  const std::vector<Piece>& pieces() const { return pieces_; }
  std::size_t piece_of(Diagonals placement) const { return piece_of_key_[key_of(placement)]; }

 private:
  /// The leading bits of a placement: only those diagonals can be pivots.
  using Key = std::uint32_t;

  Key key_of(Diagonals placement) const { return static_cast<Key>(placement >> (64 - key_bits_)); }
  template <class Visit>
  void for_each_superset(Key pivots, const Visit& visit) const;
  std::vector<std::uint32_t> count_users() const;

  int key_bits_;
  std::vector<std::uint32_t> waiting_;  ///< How many placements without a group have each key.
  std::vector<std::uint32_t> piece_of_key_;
  std::vector<Piece> pieces_;
};

}  // namespace queens::counting
