// Sliding a colour's rows, or its columns, does not change its count. So the many terms of a quartet of
// necklaces have few different factors, and each is counted once, in one position: its *shape*.
//
// A shape is slid until its first line is line 0 or line 1, always by an even distance, so that the inner
// quarter stays on even lines. Its last line may then be line `size`, so shapes stand on a board that is one
// line larger. A set that has the first line of its parity is said to *lead*. An inner set that leads makes a
// shape with every rotation of an outer necklace, and one that does not lead only with those that do. That is
// why the outer list has sections, and why most inner sets skip some of them.
#pragma once

#include <vector>

#include "count/necklace.hpp"

namespace queens::counting {

/// The shapes that one colour's rows, or its columns, can have. All necklaces have as many lines.
class Shapes {
 public:
  struct InnerSet {
    Lines lines;
    std::size_t necklace;
    std::size_t first_shape;  ///< Add the place of an outer set among its necklace's, to get their shape.
  };

  /// Of the necklaces themselves or, for the `other` colour, of the lines that they leave.
  Shapes(const Ring& ring, std::span<const LineSet> inner, std::span<const LineSet> outer, bool other);

  /// Shapes are numbered afresh for each pair of an inner and an outer necklace, and stay below this.
  std::size_t most() const { return most_; }
  /// The shape of some inner lines, on even lines, and outer lines, when the board is cut before line
  /// `start`.
  std::size_t shape(Lines inner, Lines outer, int start) const;

  const std::vector<InnerSet>& inner_sets() const { return inner_sets_; }
  /// The rotations of each outer necklace in turn, with its rank. Those that lead come first.
  const std::vector<LineSet>& outer_sets() const { return outer_sets_; }
  /// Into outer_sets: the necklace's first set, and how many are needed with an inner set.
  std::size_t first_outer_set(std::size_t necklace) const { return outer_[necklace].first; }
  std::size_t outer_set_count(std::size_t necklace, bool inner_leads) const {
    return inner_leads ? outer_[necklace].count : outer_[necklace].leading;
  }

 private:
  struct OuterNecklace {
    std::size_t first, leading, count;
  };

  Ring ring_;
  std::size_t most_ = 0;
  std::vector<InnerSet> inner_sets_;
  std::vector<LineSet> outer_sets_;
  std::vector<OuterNecklace> outer_;
  std::vector<std::uint16_t> first_shapes_, outer_places_;  ///< Indexed by a set's lines.
};

}  // namespace queens::counting
