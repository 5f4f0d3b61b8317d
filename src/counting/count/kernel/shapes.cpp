#include "count/kernel/shapes.hpp"

#include <bit>

namespace queens::counting {
namespace {

bool leads(Lines set) { return (set & 1) != 0; }

}  // namespace

Shapes::Shapes(const Rings& rings, Of of, std::span<const LineSet> evens, std::span<const LineSet> odds)
    : rings_(rings),
      of_(of),
      first_shapes_(std::size_t{2} << rings.even.lines()),
      outer_places_(std::size_t{1} << rings.even.lines()) {
  const auto [inner_ring, outer_ring] = roles(rings.even, rings.odd);
  const auto [inner, outer] = roles(evens, odds);
  for (const LineSet& necklace : outer) {
    std::vector<Lines> sets = outer_ring.turns(own(outer_ring, necklace.black));
    const std::size_t leading = sets.size() - std::ranges::partition(sets, leads).size();
    outer_.push_back({outer_sets_.size(), leading, sets.size()});
    for (std::size_t place = 0; place < sets.size(); ++place) {
      outer_places_[sets[place]] = static_cast<std::uint16_t>(place);
      outer_sets_.push_back({sets[place], necklace.rank});
    }
  }
  const int all_outer = outer_ring.lines(), leading_outer = std::popcount(outer_sets_[0].black);
  for (std::size_t necklace = 0; necklace < inner.size(); ++necklace) {
    std::size_t shapes = 0;
    const auto add = [&](Lines set, int shift, bool is_leading) {
      first_shapes_[rings.are_alike() ? set << shift : set] = static_cast<std::uint16_t>(shapes);
      inner_sets_.push_back({set << shift, is_leading, necklace, shapes});
      shapes += is_leading ? all_outer : leading_outer;
    };
    for (const Lines set : inner_ring.turns(own(inner_ring, inner[necklace].black))) {
      if (!rings.are_alike()) {
        add(set, of == Of::white_columns ? 1 : 0, leads(set));
        continue;
      }
      if (leads(set)) add(set, 0, true);
      add(set, 1, false);
    }
    most_ = std::max(most_, shapes);
  }
}

std::size_t Shapes::shape(Lines even, Lines odd, int start) const {
  const auto [inner_ring, outer_ring] = roles(rings_.even, rings_.odd);
  auto [inner, outer] = roles(own(rings_.even, even), own(rings_.odd, odd));
  if (!rings_.are_alike()) {
    const int steps = std::countr_zero(inner | outer);
    return first_shapes_[inner_ring.turned(inner, steps)] + outer_places_[outer_ring.turned(outer, steps)];
  }
  const Ring& ring = rings_.even;
  if (of_ == Of::white_columns) {
    // One line later, white's inner columns are even too.
    inner = ring.turned(inner, ring.lines() - 1);
    ++start;
  }
  int first = start;
  while (((first % 2 == 0 ? inner : outer) >> (first / 2 % ring.lines()) & 1) == 0) ++first;
  const int steps = first / 2 % ring.lines();
  const Lines slid = first % 2 == 0 ? ring.turned(inner, steps) : ring.turned(inner, steps + 1) << 1;
  return first_shapes_[slid] + outer_places_[ring.turned(outer, steps)];
}

}  // namespace queens::counting
