// Sliding a colour's rows, or its columns, does not change its count. So the many terms of a quartet of
// necklaces have few different factors, and each is counted once, in one position: its *shape*.
//
// A shape is slid towards line 0 as far as it goes, always by an even distance. The inner quarter is put on
// even lines, so a shape's last line may be line `size`, and shapes stand on a board that is one line larger.
// A set that stops the slide is said to *lead*. An inner set that leads makes a shape with every rotation of
// an outer necklace, and one that does not lead only with those that do. That is why the outer list has
// sections, and why most inner sets skip some of them.
#pragma once

#include <utility>
#include <vector>

#include "count/necklace.hpp"

namespace queens::counting {

/// The shapes that one colour's rows, or its columns, can have. All necklaces have as many lines.
class Shapes {
 public:
  struct InnerSet {
    Lines lines;
    bool leads;
    std::size_t necklace;
    std::size_t first_shape;  ///< Add the place of an outer set among its necklace's, to get their shape.
  };

  /// White has the lines that the necklaces leave, and its inner columns are the odd ones.
  enum class Of { black_lines, white_rows, white_columns };

  Shapes(const Rings& rings, Of of, std::span<const LineSet> evens, std::span<const LineSet> odds);

  /// Shapes are numbered afresh for each pair of an inner and an outer necklace, and stay below this.
  std::size_t most() const { return most_; }
  /// The colour's shape for a rotation of an even and of an odd necklace, in the cut with this start.
  std::size_t shape(Lines even, Lines odd, int start) const;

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

  /// The inner and the outer one of an even and an odd thing.
  template <class Thing>
  std::pair<Thing, Thing> roles(Thing even, Thing odd) const {
    return of_ == Of::white_columns ? std::pair(odd, even) : std::pair(even, odd);
  }
  Lines own(const Ring& ring, Lines set) const { return of_ == Of::black_lines ? set : ring.others(set); }

  Rings rings_;
  Of of_;
  std::size_t most_ = 0;
  std::vector<InnerSet> inner_sets_;
  std::vector<LineSet> outer_sets_;
  std::vector<OuterNecklace> outer_;
  std::vector<std::uint16_t> first_shapes_, outer_places_;  ///< Indexed by a set's lines.
};

}  // namespace queens::counting
