#include "count/tile_sizes.hpp"

#include "count/kernel/outer_list.hpp"

namespace queens::counting {
namespace {

struct Limits {
  std::uint64_t table_rows;
  std::uint64_t inner_placements;
  std::uint64_t outer_placements;  ///< Of both colours together.
  std::uint64_t columns;           ///< In a tile.
};

// The least tile size that needs no more tiles than `most` does, so that the last tile is no sliver.
std::size_t evened(std::size_t count, std::size_t most) {
  const std::size_t tiles = (count + most - 1) / most;
  return (count + tiles - 1) / tiles;
}

TileSizes tiles_of_sets(const Limits& limits, const Family& family, int size, int queens) {
  const int white_queens = line_count(size, 0) - queens;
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
  return {evened(family.odd_rows.size(), std::clamp<std::uint64_t>(rows_in_memory, 1, rows_in_table)),
          columns};
}

// The most memory that a unit of necklaces takes: while the larger outer list is built, or while the tables
// are full. The factors are measured, and allow for necklaces that have more placements than most.
std::uint64_t bytes_for_necklaces(TileSizes tiles, int size, int queens) {
  const std::uint64_t lines = size / 2, others = lines - queens, sets = tiles.columns * lines * lines;
  const std::uint64_t black = typical_placements(size, queens),
                      white = typical_placements(size, static_cast<int>(others));
  const std::uint64_t shapes = 4 * (queens * queens + others * others), bytes_per_cell = size < 26 ? 2 : 4;
  const std::uint64_t building = 16 * black + 10 * white,
                      counting = 11 * (black + white) + tiles.columns * shapes * bytes_per_cell;
  const std::uint64_t inner = 16 * black + 4 * tiles.columns * shapes;
  return (48 << 20) + sets * (tiles.rows * std::max(building, counting) + inner);
}

std::optional<TileSizes> tiles_of_necklaces(const Family& family, int size, int queens,
                                            std::uint32_t megabytes) {
  const auto fits = [&](TileSizes tiles) {
    return tiles.rows * tiles.columns * size * size / 4 <= most_table_rows &&
           bytes_for_necklaces(tiles, size, queens) <= std::uint64_t{megabytes} << 20;
  };
  // Wide tiles of columns give the dense join like lanes to choose from, but make units long and tables
  // large.
  TileSizes tiles{1, size < 24 ? 21U : size < 26 ? 16U : size < 28 ? 6U : 3U};
  while (tiles.columns > 1 && !fits({tiles.columns, tiles.columns})) --tiles.columns;
  if (!fits(tiles)) return std::nullopt;
  tiles.columns = evened(std::max(family.even_columns.size(), family.odd_columns.size()), tiles.columns);
  while (fits({tiles.rows + 1, tiles.columns})) ++tiles.rows;
  return TileSizes{evened(family.odd_rows.size(), tiles.rows), tiles.columns};
}

}  // namespace

std::uint32_t useful_megabytes(int size) {
  return size < 22 ? 256 : size < 24 ? 512 : size < 26 ? 1024 : 2048;
}

TileSizes first_tile_sizes(const Family& family, int size, int queens) {
  return tiles_of_sets({14'000, 3'000'000, 7'000'000, 1024}, family, size, queens);
}

std::optional<TileSizes> tile_sizes(const Family& family, int size, int queens, std::uint32_t megabytes) {
  if (family.necklaces) return tiles_of_necklaces(family, size, queens, megabytes);
  const std::uint64_t spare = megabytes - 48;
  // The table of a small board should stay in the L2 cache; on a large one, long outer lists matter more.
  return tiles_of_sets(
      {.table_rows = size < 23 ? 14'000 : std::min<std::uint64_t>(most_table_rows, 128 * spare),
       .inner_placements = std::min<std::uint64_t>(3'000'000, 10'000 * spare),
       .outer_placements = 32'000 * spare,
       .columns = size < 25 ? 1024U : 512U},
      family, size, queens);
}

}  // namespace queens::counting
