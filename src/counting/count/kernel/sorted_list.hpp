// Inner placements in order of their busiest diagonals, so that those which avoid some of them lie in runs.
#pragma once

#include "count/kernel/inner_list.hpp"

namespace queens::counting {

/// The joins test this many inner placements at a time.
inline constexpr std::size_t layer_size = 512;

/// Inner placements, each as the diagonals that it leaves free, with its lane.
struct Candidates {
  std::size_t count = 0;
  std::vector<Diagonals> free;
  std::vector<std::uint32_t> lanes;

  /// Vectors and layers are read whole, so there is room for one more.
  void make_room(std::size_t most) {
    free.resize(std::max(free.size(), most + layer_size));
    lanes.resize(free.size());
  }
};

class SortedList {
 public:
  /// Takes the `part`-th of `parts` equal shares of each lane.
  void load(std::span<const InnerLane> lanes, std::size_t part, std::size_t parts);

  const Candidates& all() const { return all_; }
  /// Of the diagonals that each placement uses.
  const std::uint32_t* upper_halves() const { return upper_halves_.data(); }

  /// The runs that hold, among others, every placement that avoids the pivots.
  class Runs {
   public:
    Runs(const SortedList& list, Diagonals pivots)
        : first_of_key_(list.first_of_key_.data()),
          keys_(list.first_of_key_.size() - 1),
          avoided_(list.key_of(pivots)),
          // Keys that differ only below the lowest pivot are neighbours, and make one run.
          width_(avoided_ == 0 ? keys_ : avoided_ & -avoided_) {}

    bool done() const { return key_ >= keys_; }
    void advance() { key_ = ((key_ | avoided_) + width_) & ~avoided_; }
    std::size_t first() const { return first_of_key_[key_]; }
    std::size_t end() const { return first_of_key_[key_ + width_]; }

   private:
    const std::uint32_t* first_of_key_;
    std::size_t keys_, avoided_, width_, key_ = 0;
  };

 private:
  std::size_t key_of(Diagonals placement) const { return placement >> (64 - key_bits_); }

  int key_bits_ = 1;
  Candidates all_;
  std::vector<std::uint32_t> first_of_key_, upper_halves_;
};

}  // namespace queens::counting
