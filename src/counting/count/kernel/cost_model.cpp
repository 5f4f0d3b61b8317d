#include "count/kernel/cost_model.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "count/families.hpp"

namespace queens::counting {
namespace {

struct List {
  double sets;
  int queens;
};

double placements_of_a_set(int size, double open_share, List list) {
  auto placements = static_cast<double>(typical_placements(size, list.queens));
  for (int queen = 0; queen < list.queens; ++queen) placements *= open_share;
  return placements;
}

// The fuller a colour's diagonals are, the fewer inner placements survive a group's pivots.
double usual_survival(int size, int queens) {
  const double spare = 1 - 1.0 * queens / size;
  return spare * spare * spare * spare;
}

// `joined` is the share of the outer list that an inner set meets.
double nanoseconds(int size, double open_share, List outer, List inner, double joined) {
  const double outer_count = joined * outer.sets * placements_of_a_set(size, open_share, outer),
               per_inner_set = placements_of_a_set(size, open_share, inner);
  const int queens = outer.queens + inner.queens;
  const double surviving = std::min(1.0, usual_survival(size, queens) * std::sqrt(6e6 / (outer_count + 1)));
  const double listing = inner.sets * (30 * per_inner_set + 100), layers = per_inner_set * surviving / 8;
  // In the sparse join, each further queen leaves fewer fits to visit.
  if (const int lead = 2 * queens - size; lead >= 6)
    return listing + outer_count * (4 + 5 * layers * inner.sets / lanes_per_block / std::min(lead - 5, 6));
  return listing + outer_count * std::ceil(inner.sets / lanes_per_block) * (5 + 4.5 * layers);
}

double first_nanoseconds(int size, double open_share, List outer, List inner) {
  const auto per_set = [&](List list) { return placements_of_a_set(size, open_share, list); };
  const double outer_count = outer.sets * per_set(outer), inner_count = inner.sets * per_set(inner);
  const double listing = 20 * inner_count + 50 * inner.sets;
  const int queens = outer.queens + inner.queens;
  const double surviving = usual_survival(size, queens);
  if (2 * queens - size >= (size < 29 ? 6 : 4))
    return listing + outer_count * (2.8 + 0.001 * inner_count * surviving);
  return listing +
         outer_count * std::ceil(inner.sets / lanes_per_block) * (3.3 + 0.25 * per_set(inner) * surviving);
}

}  // namespace

// Pairs that fit get rarer with each queen that a colour has more than the other. The limits are measured.
JoinKind best_join(int size, int queens) {
  return 2 * queens - size >= 6 ? JoinKind::sparse : JoinKind::dense;
}

// A join skips about half of a list that has sections.
std::size_t least_group(JoinKind kind, bool in_sections) {
  if (in_sections) return kind == JoinKind::dense ? 4000 : 1800;
  return kind == JoinKind::dense ? 3000 : 1500;
}

double guess_seconds(int size, double open_share, const ColourUnit& unit) {
  const auto kept = [&](std::span<const LineSet> sets) {
    return static_cast<double>(unit.kept(sets).size());
  };
  const double rows = kept(unit.odd_rows), evens = kept(unit.even_columns), odds = kept(unit.odd_columns);
  const int black = std::popcount(unit.even_rows.black), white = line_count(size, 0) - black;
  const double lines = line_count(size, 0);
  const auto colour = [&](List outer, List inner) {
    if (!unit.necklaces) return nanoseconds(size, open_share, outer, inner, 1);
    const double width = lines + inner.queens, joined = 2 * inner.queens / width;
    return nanoseconds(size, 1, {outer.sets * lines * lines, outer.queens},
                       {inner.sets * width * width, inner.queens}, joined * joined);
  };
  const double terms = rows * evens * odds * (unit.necklaces ? 4 * lines * lines * lines * lines : 1);
  constexpr double overhead = 100'000;
  const double for_pins = open_share < 1 ? 2 : 1;  // They take busy diagonals, which leaves worse pivots.
  return 1e-9 * for_pins *
         (overhead + 1.3 * terms + colour({rows * odds, black - size % 2}, {evens, black}) +
          colour({rows * evens, white}, {odds, white}));
}

double first_guess_seconds(int size, double open_share, const ColourUnit& unit) {
  const auto kept = [&](std::span<const LineSet> sets) {
    return static_cast<double>(unit.kept(sets).size());
  };
  const double rows = kept(unit.odd_rows), evens = kept(unit.even_columns), odds = kept(unit.odd_columns);
  const int black = std::popcount(unit.even_rows.black), white = line_count(size, 0) - black;
  constexpr double overhead = 60'000;
  return 1e-9 * (overhead + 0.8 * rows * evens * odds +
                 first_nanoseconds(size, open_share, {rows * odds, black - size % 2}, {evens, black}) +
                 first_nanoseconds(size, open_share, {rows * evens, white}, {odds, white}));
}

}  // namespace queens::counting
