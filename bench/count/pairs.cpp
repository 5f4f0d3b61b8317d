#include "pairs.hpp"

#include <fmt/format.h>

#include <chrono>

#include "board/geometry.hpp"
#include "common/output.hpp"
#include "count/colour_plan.hpp"
#include "count/kernel/quarter.hpp"
#include "count/sample.hpp"

namespace queens::app {
namespace {

using namespace counting;

// Virtual machines hide the cycle counter. Each multiplication here waits three cycles for the one before.
double cycles_per_second() {
  constexpr int steps = 50'000'000;
  static volatile std::uint64_t opaque = 3;
  const auto start = std::chrono::steady_clock::now();
  std::uint64_t value = opaque;
  for (int step = 0; step < steps; ++step) value *= value;
  opaque = value;
  return 3.0 * steps / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double placements(const Squares& squares, Colour colour, int row_parity, std::span<const LineSet> row_sets,
                  std::span<const LineSet> column_sets) {
  std::vector<Diagonals> found;
  for (const LineSet& rows : row_sets) {
    Quarter quarter(squares, colour, row_parity, rows);
    for (const LineSet& columns : column_sets) quarter.list(columns, found);
  }
  return static_cast<double>(found.size());
}

double pairs_in(const Squares& squares, const ColourUnit& unit) {
  const auto rows = unit.kept(unit.odd_rows), evens = unit.kept(unit.even_columns),
             odds = unit.kept(unit.odd_columns);
  const std::span even_rows(&unit.even_rows, 1);
  return placements(squares, Colour::black, 1, rows, odds) *
             placements(squares, Colour::black, 0, even_rows, evens) +
         placements(squares, Colour::white, 1, rows, evens) *
             placements(squares, Colour::white, 0, even_rows, odds);
}

}  // namespace

void print_cycles_per_pair(int size, std::uint64_t samples) {
  const ColourPlan plan(open_columns(Board{size}), true);
  const Squares squares(plan.open());
  const auto counter = plan.fast_counter();
  double seconds = 0, pairs = 0;
  for (std::uint64_t index = 0; index < samples; ++index) {
    const std::uint64_t unit = sampled_unit(plan, index);
    const double chance = plan.band_of(unit).seconds_per_unit;
    seconds += time_unit(plan, *counter, unit, {})->seconds / chance;
    pairs += pairs_in(squares, plan.unit(unit)) / chance;
  }
  const double clock = cycles_per_second();
  print_line(fmt::format("n = {}: {:.2f} cycles for 512 pairs, at {:.1f} GHz", size,
                         512 * seconds * clock / pairs, clock / 1e9));
}

}  // namespace queens::app
