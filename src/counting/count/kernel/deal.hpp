// Lays a group's survivors out for the dense join, which counts the fits in each byte of a *layer* of 64
// bytes. A byte holds up to eight survivors of one lane.
//
// Some lanes have three times as many survivors as most, so the bytes are packed: they go down a column of
// the layers, and on at the top of the next. The join keeps a running sum down each column, and byte shuffles
// turn those into each lane's count. With three layers, if lane a has five bytes and lane b has three:
//
//     a a b     a = the sum of column 0 + the sum above its end, in column 1
//     a a b     b = the sum of column 1 + the sum above its end, in column 2 − the sum above a's end
//     a b .
#pragma once

#include "count/kernel/inner_list.hpp"

namespace queens::counting {

inline constexpr std::size_t layer_size = 8 * lanes_per_block;

/// Inner placements for each lane of a block. Each list may be read `overrun` past its end.
using BlockLists = std::array<std::span<const Diagonals>, lanes_per_block>;

class Deal {
 public:
#ifdef __EMSCRIPTEN__
  static constexpr std::size_t most_layers = 3;  // Each has its own code, and the site's boards are small.
#else
  static constexpr std::size_t most_layers = 8;
#endif
  static constexpr std::size_t most_column_ends = 3;
  static_assert(8 * most_layers * most_column_ends < 256, "a lane's count fits a byte");
  /// Deeper deals could hardly ever be straight.
  static constexpr std::size_t most_straight_layers = 3;
  /// A shuffle gives 0 for this byte.
  static constexpr std::uint8_t nowhere = 0x80;

  /// Takes the next few layers' worth from the front of the lists; false if they are empty. A shuffle moves
  /// bytes among `reach` neighbours, so each run of so many lanes keeps to as many columns.
  bool take(BlockLists& survivors, std::size_t reach);

  std::size_t layers() const { return layers_; }
  /// If so, each lane keeps to its own column, and needs no shuffle.
  bool is_straight() const { return is_straight_; }
  /// Slicing these words brings each survivor to its byte.
  const std::uint64_t* words() const { return words_.data(); }
  /// The bits of each layer that stand for a survivor.
  const Line* present() const { return present_.data(); }

  // The shuffles. For each lane, they name:
  /// the column of the byte after its last, if that byte is in this layer;
  const Line& end_in(std::size_t layer) const { return ends_[layer]; }
  /// the index-th column whose last byte it has;
  const Line& column_end(std::size_t index) const { return column_ends_[index]; }
  /// and the lane before it in its run.
  const Line& previous() const { return previous_; }

 private:
  /// Starts at this byte, and moves it on.
  void place(std::span<const Diagonals> survivors, std::size_t& column, std::size_t& layer);

  std::size_t layers_ = 0;
  bool is_straight_ = false;
  std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(most_layers * layer_size);
  std::array<Line, most_layers> present_{}, ends_{};
  std::array<Line, most_column_ends> column_ends_{};
  Line previous_{};
};

}  // namespace queens::counting
