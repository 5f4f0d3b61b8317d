#include "count/kernel/cost_model.hpp"

#include <bit>
#include <cmath>

#include "count/colour_split.hpp"

namespace queens::counting {
namespace {

struct List {
  double sets;
  int queens;
};

double nanoseconds(int size, double open_share, List outer, List inner) {
  const auto per_set = [&](List list) {
    auto placements = static_cast<double>(typical_placements(size, list.queens));
    for (int queen = 0; queen < list.queens; ++queen) placements *= open_share;
    return placements;
  };
  const double outer_count = outer.sets * per_set(outer), inner_count = inner.sets * per_set(inner);
  const double listing = 20 * inner_count + 50 * inner.sets;
  const int queens = outer.queens + inner.queens;
  // The fuller a colour's diagonals are, the fewer inner placements survive a group's pivots.
  const double spare = 1 - 1.0 * queens / size, surviving = spare * spare * spare * spare;
  if (best_join(size, queens) == JoinKind::sparse)
    return listing + outer_count * (2.8 + 0.001 * inner_count * surviving);
  return listing +
         outer_count * std::ceil(inner.sets / lanes_per_block) * (3.3 + 0.25 * per_set(inner) * surviving);
}

}  // namespace

// Pairs that fit get rarer with each queen that a colour has more than the other. The limits are measured.
JoinKind best_join(int size, int queens) {
  return 2 * queens - size >= (size < 29 ? 6 : 4) ? JoinKind::sparse : JoinKind::dense;
}

double guess_seconds(int size, double open_share, const ColourUnit& unit) {
  const auto kept = [&](std::span<const LineSet> sets) {
    return static_cast<double>(unit.kept(sets).size());
  };
  const double rows = kept(unit.odd_rows), evens = kept(unit.even_columns), odds = kept(unit.odd_columns);
  const int black = std::popcount(unit.even_rows.black), white = line_count(size, 0) - black;
  constexpr double overhead = 60'000;
  return 1e-9 * (overhead + 0.8 * rows * evens * odds +
                 nanoseconds(size, open_share, {rows * odds, black - size % 2}, {evens, black}) +
                 nanoseconds(size, open_share, {rows * evens, white}, {odds, white}));
}

}  // namespace queens::counting
