#include "count/numberings/shared.hpp"

#include <bit>

namespace queens::counting {

std::size_t evened(std::size_t count, std::size_t most) {
  const std::size_t tiles = (count + most - 1) / most;
  return (count + tiles - 1) / tiles;
}

std::vector<Tiling> tile_sets(const Problem& problem, int queens, const TileLimits& limits) {
  Family family = family_of_sets(problem.open, problem.symmetric, queens);
  if (family.empty()) return {};
  const int size = problem.size(), white_queens = line_count(size, 0) - queens;
  const std::uint64_t columns_in_memory =
      limits.inner_placements / typical_placements(size, std::max(queens, white_queens));
  const std::size_t columns = evened(std::max(family.even_columns.size(), family.odd_columns.size()),
                                     std::clamp<std::uint64_t>(columns_in_memory, 1, limits.columns));
  const std::uint64_t odds = std::min(columns, family.odd_columns.size()),
                      evens = std::min(columns, family.even_columns.size());
  const std::uint64_t rows_in_memory =
      limits.outer_placements /
      (odds * typical_placements(size, queens - size % 2) + evens * typical_placements(size, white_queens));
  const std::uint64_t rows_in_table = limits.table_rows / std::max(odds, evens);
  const std::size_t rows =
      evened(family.odd_rows.size(), std::clamp<std::uint64_t>(rows_in_memory, 1, rows_in_table));
  return {Tiling(std::move(family), {rows, columns, columns})};
}

TileLimits limits_for_megabytes(const Problem& problem) {
  const std::uint64_t spare = problem.megabytes - 48;
  // The table of a small board should stay in the L2 cache; on a large one, long outer lists matter more.
  return {.table_rows = problem.size() < 23 ? 14'000 : std::min<std::uint64_t>(1 << 16, 128 * spare),
          .inner_placements = std::min<std::uint64_t>(3'000'000, 10'000 * spare),
          .outer_placements = 32'000 * spare,
          .columns = problem.size() < 25 ? 1024U : 512U};
}

std::vector<Tiling> tile_necklaces(
    int size, int queens, std::size_t most_columns,
    const std::function<bool(std::uint64_t rows, std::uint64_t columns)>& fit) {
  std::vector<Tiling> tilings;
  for (Family& family : families_of_necklaces(size, queens)) {
    while (most_columns > 1 && !fit(most_columns, most_columns)) --most_columns;
    const std::size_t columns =
        evened(std::max(family.even_columns.size(), family.odd_columns.size()), most_columns);
    std::size_t rows = 1;
    while (fit(rows + 1, columns)) ++rows;
    rows = evened(family.odd_rows.size(), rows);
    tilings.emplace_back(std::move(family), TileSizes{rows, columns, columns});
  }
  return tilings;
}

std::vector<Tiling> tile_halves(int size, int queens) {
  Family family = family_of_halves(size, queens);
  if (family.empty()) return {};
  TileSizes sizes{family.odd_rows.size(), family.even_columns.size(), family.odd_columns.size()};
  (black_is_dear(size, queens) ? sizes.even_columns : sizes.odd_columns) = 1;
  return {Tiling(std::move(family), sizes)};
}

Workload::Workload(const Problem& problem, const ColourUnit& unit)
    : size(problem.size()),
      rows(static_cast<double>(unit.kept(unit.odd_rows).size())),
      evens(static_cast<double>(unit.kept(unit.even_columns).size())),
      odds(static_cast<double>(unit.kept(unit.odd_columns).size())) {
  for (const std::uint32_t columns : problem.open) open_share += std::popcount(columns);
  open_share /= size * size;
  const int blacks = std::popcount(unit.even_rows.black), whites = line_count(size, 0) - blacks;
  black = {{rows * odds, blacks - size % 2}, {evens, blacks}};
  white = {{rows * evens, whites}, {odds, whites}};
}

double Workload::placements(List list) const {
  auto count = static_cast<double>(typical_placements(size, list.queens));
  for (int queen = 0; queen < list.queens; ++queen) count *= open_share;
  return count;
}

double Workload::usual_survival(int queens) const {
  const double spare = 1 - 1.0 * queens / size;
  return spare * spare * spare * spare;
}

}  // namespace queens::counting
