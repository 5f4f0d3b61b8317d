// colours-3: on an empty board, necklaces for every size, and halves where one colour is nearly full. A board
// with pins is cut into sets. Frozen: see record.hpp.
#include <algorithm>
#include <cmath>

#include "count/numberings/shared.hpp"

namespace queens::counting {
namespace {
namespace third {

double power(double base, int exponent) { return exponent <= 0 ? 1 : base * power(base, exponent - 1); }

// The average for a set of rows and one of columns.
double placements(int size, int queens) {
  // Two queens share a diagonal in this many out of `size` cases: counted, 2.92 with 7 queens and 3.1 with 9.
  constexpr double clashes = 2.95;
  const double spared = 1 - clashes / std::max(size, 8);
  double count = 1;
  for (int queen = 1; queen <= queens; ++queen) count *= queen * power(spared, queen - 1);
  return count;
}

/// What one colour has for each necklace, or set, of a unit's tiles.
struct Colouring {
  Colouring(int size, int inner_queens, int outer_queens, bool necklaces)
      : queens(inner_queens + outer_queens),
        per_outer_set(placements(size, outer_queens)),
        per_inner_set(placements(size, inner_queens)) {
    if (!necklaces) return;
    const double evens = line_count(size, 0), odds = line_count(size, 1);
    const double inner = size % 2 == 0 ? evens + inner_queens : evens;
    outer_sets = evens * odds;
    inner_sets = inner * inner;
    cells = power(inner_queens * odds + (inner - inner_queens) * outer_queens, 2);
  }

  int queens;
  double per_outer_set, per_inner_set;
  double outer_sets = 1, inner_sets = 1, cells = 1;
};

// Bytes. An outer placement takes 10, and 1.5 in dictionaries; the rest is for the fuller tiles.
constexpr double base_bytes = 72 << 20, outer_bytes = 13, inner_bytes = 8, cell_bytes = 3.2,
                 unpacked_bytes = 4;
/// The sieve keeps about three copies of the inner placements in hand: so many, and one more block.
constexpr double sieve_copies = 3, sieved_at_once = 1 << 21;

double bytes_for(double rows, double columns, Colouring colour) {
  const double inners = columns * colour.inner_sets * colour.per_inner_set;
  const double sieved = std::min(inners, sieved_at_once + 64 * colour.per_inner_set);
  // The inner sets are listed in four sheets, of which none has half.
  return outer_bytes * rows * columns * colour.outer_sets * colour.per_outer_set +
         inner_bytes * (inners / 2 + sieve_copies * sieved) +
         (cell_bytes * rows + unpacked_bytes) * columns * columns * colour.cells;
}

// Halves give up sliding, and on an even board the half turn, so they must be that much faster. Timed both
// ways, they win with 17 of 27 queens, 18 of 29 and 18 of 28, and lose with 16 of 27, 16 of 26 and 18 of 30.
bool suits_halves(int size, int queens) {
  const int black = 2 * queens - size % 2, dear = std::max(black, size - black);
  return size >= 26 && 100 * dear >= (size % 2 == 1 ? 61 : 64) * size;
}

std::vector<Tiling> tilings(const Problem& problem, int queens) {
  const int size = problem.size(), whites = line_count(size, 0) - queens;
  if (!problem.symmetric || size < 6) return tile_sets(problem, queens, limits_for_megabytes(problem));
  if (suits_halves(size, queens)) return tile_halves(size, queens);
  const Colouring black(size, queens, queens - size % 2, true), white(size, whites, whites, true);
  const auto fit = [&](std::uint64_t row_count, std::uint64_t column_count) {
    const auto rows = static_cast<double>(row_count), columns = static_cast<double>(column_count);
    return rows * columns * black.outer_sets <= 1 << 16 &&
           base_bytes + bytes_for(rows, columns, black) + bytes_for(rows, columns, white) <=
               1048576.0 * problem.megabytes;
  };
  if (!fit(1, 1)) return tile_sets(problem, queens, limits_for_megabytes(problem));
  // An odd board's necklace has half as many inner sets, so it takes more of them to fill the blocks.
  const std::size_t columns = size < 24 ? 21 : size < 26 ? 16 : size % 2 == 1 ? 8 : size < 28 ? 6 : 3;
  return tile_necklaces(size, queens, columns, fit);
}

// Nanoseconds, fitted to timers inside the kernel on units of n = 22 to 30, on a Zen 5 core at 3.1 GHz.
constexpr double per_unit = 300'000, per_cell = 2, per_inner_placement = 12;
/// A visit is an outer placement with 64 inner sets. It meets a layer for every 8 survivors of a set.
constexpr double per_visit = 3.7, per_layer = 2.9, per_sparse_visit = 0.8, per_sparse_layer = 3;
/// The sparse join spends most of its time on the fits if its colour has only six more queens.
constexpr double slowdown_for_fits = 2.4;
/// With an outer list of the usual length, the share of survivors is this times the eighth power of the
/// other colour's share of the queens. It falls with the fourth root of the length.
constexpr double survival = 6.4, usual_outers = 7e7;

// The tiles have so many rows, and columns for the outer and for the inner quarter.
double join_nanoseconds(int size, Colouring colour, double rows, double outer_columns, double inner_columns) {
  const double outers = rows * outer_columns * colour.outer_sets * colour.per_outer_set;
  const double surviving = std::min(
      1.0, survival * power(1 - 1.0 * colour.queens / size, 8) * std::sqrt(std::sqrt(usual_outers / outers)));
  const double lanes = inner_columns * colour.inner_sets,
               cells = rows * outer_columns * inner_columns * colour.cells;
  // Each sheet's last block is half empty, but costs a whole visit.
  const double visits = cells * colour.per_outer_set / 64,
               padding = 1 + (colour.cells > 1 ? 128 : 32) / lanes;
  const double layers = colour.per_inner_set * surviving / 8;
  const int lead = 2 * colour.queens - size;
  const double each = lead < (size < 26 ? 6 : 7) ? per_visit * padding + per_layer * layers
                                                 : (per_sparse_visit + per_sparse_layer * layers) *
                                                       (lead == 6 ? slowdown_for_fits : 1);
  return per_cell * cells + per_inner_placement * lanes * colour.per_inner_set + visits * each;
}

/// For a placement on the fixed quarter at n = 27: listing the halves, and visiting the fits if the colour
/// has two thirds of the queens. Both grow with the size. The fits also grow with the *room*, which is three
/// times the queens that the colour is short of that.
constexpr double per_listing = 2800, per_fits = 10'000, growth_with_size = 1.3, growth_with_room = 1.8;

double halves_nanoseconds(int size, Colouring dear) {
  // With an odd number of queens, the free quarter has the fewer.
  const int room = 2 * size - 3 * dear.queens - (dear.queens % 2 == 1 ? 2 : 0);
  const double each = per_listing + (room < 0 ? 0 : per_fits * power(growth_with_room, room));
  return dear.per_inner_set * each * power(growth_with_size, size) / power(growth_with_size, 27);
}

double unit_seconds(const Problem& problem, const ColourUnit& unit) {
  const Workload work(problem, unit);
  const int size = work.size;
  double nanoseconds = per_unit;
  for (const bool is_black : {true, false}) {
    const auto [outer, inner] = is_black ? work.black : work.white;
    Colouring colour(size, inner.queens, outer.queens, unit.kind == UnitKind::necklaces);
    colour.per_outer_set *= power(work.open_share, outer.queens);
    colour.per_inner_set *= power(work.open_share, inner.queens);
    nanoseconds += unit.kind == UnitKind::halves && 2 * colour.queens > size
                       ? halves_nanoseconds(size, colour)
                       : join_nanoseconds(size, colour, work.rows, outer.sets / work.rows, inner.sets);
  }
  return 1e-9 * nanoseconds;
}

/// To list and group an outer placement, and to search a set of its rows.
constexpr double per_outer_placement = 80, per_row_set = 150'000;

double preparation_seconds(const Problem& problem, const ColourUnit& unit) {
  const Workload work(problem, unit);
  const auto tile = [](std::span<const LineSet> sets) { return static_cast<double>(sets.size()); };
  double nanoseconds = 0;
  for (const bool is_black : {true, false}) {
    const auto [outer, inner] = is_black ? work.black : work.white;
    const Colouring colour(work.size, inner.queens, outer.queens, unit.kind == UnitKind::necklaces);
    if (unit.kind == UnitKind::halves && 2 * colour.queens > work.size) continue;
    const double cells = tile(is_black ? unit.odd_columns : unit.even_columns) * colour.outer_sets;
    nanoseconds += tile(unit.odd_rows) * (per_row_set + per_outer_placement * cells * colour.per_outer_set *
                                                            power(work.open_share, outer.queens));
  }
  return 1e-9 * nanoseconds;
}

// A rank or a part prepares each batch afresh, in some seconds, so batches should be long. But with many
// cores the count ends only when its longest batch does. So they shorten as the work runs out.
double batch_seconds(const Problem& /*problem*/, double whole, double left) {
  constexpr double fewest_batches = 2048, shortest = 5, longest = 400;
  // A batch takes this share of what is left for each of so many cores. A smaller count cannot use them all.
  constexpr double share = 0.6, cores = 10'000, least_whole = 3e6;
  const double tapered = share * left / whole * std::max(whole, least_whole) / cores;
  return std::min(whole / fewest_batches, std::clamp(tapered, shortest, longest));
}

constexpr ColourRules rules{tilings, unit_seconds, batch_seconds, preparation_seconds};

}  // namespace third
}  // namespace

const Numbering colours_3{.name = "colours-3",
                          .plan = make_colour_plan<third::rules>,
                          .useful_megabytes =
                              [](int size) {
                                return size < 22 ? 256U : size < 24 ? 512U : size < 26 ? 1024U : 2048U;
                              },
                          .megabytes_for_parts = 2048,
                          .plain_slowdown = [](int size) { return size < 24 ? 200.0 : 2000.0; },
                          .has_necklaces = [](int) { return true; }};

}  // namespace queens::counting
