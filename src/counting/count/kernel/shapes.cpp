#include "count/kernel/shapes.hpp"

#include <bit>

namespace queens::counting {
namespace {

bool leads(Lines set) { return (set & 1) != 0; }

}  // namespace

Shapes::Shapes(const Ring& ring, std::span<const LineSet> inner, std::span<const LineSet> outer, bool other)
    : ring_(ring),
      first_shapes_(std::size_t{2} << ring.lines()),
      outer_places_(std::size_t{1} << ring.lines()) {
  const auto turns = [&](const LineSet& set) {
    return ring.turns(other ? ring.others(set.black) : set.black);
  };
  for (const LineSet& necklace : outer) {
    std::vector<Lines> sets = turns(necklace);
    const std::size_t leading = sets.size() - std::ranges::partition(sets, leads).size();
    outer_.push_back({outer_sets_.size(), leading, sets.size()});
    for (std::size_t place = 0; place < sets.size(); ++place) {
      outer_places_[sets[place]] = static_cast<std::uint16_t>(place);
      outer_sets_.push_back({sets[place], necklace.rank});
    }
  }
  for (std::size_t necklace = 0; necklace < inner.size(); ++necklace) {
    std::size_t shapes = 0;
    const auto add = [&](Lines set) {
      first_shapes_[set] = static_cast<std::uint16_t>(shapes);
      inner_sets_.push_back({set, necklace, shapes});
      shapes += leads(set) ? ring.lines() : std::popcount(set);
    };
    for (const Lines set : turns(inner[necklace])) {
      if (leads(set)) add(set);
      add(set << 1);
    }
    most_ = std::max(most_, shapes);
  }
}

std::size_t Shapes::shape(Lines inner, Lines outer, int start) const {
  int first = start;
  while (((first % 2 == 0 ? inner : outer) >> (first / 2 % ring_.lines()) & 1) == 0) ++first;
  const int steps = first / 2 % ring_.lines();
  const Lines slid = first % 2 == 0 ? ring_.turned(inner, steps) : ring_.turned(inner, steps + 1) << 1;
  return first_shapes_[slid] + outer_places_[ring_.turned(outer, steps)];
}

}  // namespace queens::counting
