#include "count/kernel/necklace_kernel.hpp"

#include <bit>

#include "count/kernel/cost_model.hpp"

namespace queens::counting {

// White's inner quarter has the even rows and the odd columns, so its columns slide on by one line.
struct NecklaceKernel::UnitShapes {
  UnitShapes(const Ring& lines, const ColourUnit& unit)
      : ring(lines),
        black_rows(ring, {&unit.even_rows, 1}, unit.odd_rows, false),
        white_rows(ring, {&unit.even_rows, 1}, unit.odd_rows, true),
        black_columns(ring, unit.even_columns, unit.odd_columns, false),
        white_columns(ring, unit.odd_columns, unit.even_columns, true) {}

  std::vector<Cut> cuts(const ColourUnit& unit, Lines even_necklace, Lines odd_necklace, bool of_rows) const {
    const int turns = of_rows ? unit.row_turns : unit.column_turns;
    std::vector<Cut> all;
    const std::vector<Lines> odds = ring.turns(odd_necklace, unit.first_turn, turns);
    for (const Lines even : ring.turns(even_necklace, unit.first_turn, turns)) {
      for (const Lines odd : odds) {
        for (const int start : {0, 1}) {
          const std::size_t black = (of_rows ? black_rows : black_columns).shape(even, odd, start);
          const std::size_t white = of_rows
                                        ? white_rows.shape(ring.others(even), ring.others(odd), start)
                                        : white_columns.shape(ring.turned(ring.others(odd), ring.lines() - 1),
                                                              ring.others(even), start + 1);
          all.push_back({static_cast<std::uint16_t>(black), static_cast<std::uint16_t>(white)});
        }
      }
    }
    std::ranges::sort(all, {}, of_rows ? &Cut::white : &Cut::black);
    return all;
  }

  Ring ring;
  Shapes black_rows, white_rows, black_columns, white_columns;
};

bool NecklaceKernel::prepare(const ColourUnit& unit, const std::stop_token& stop) {
  return prepare(unit, UnitShapes(ring_, unit), stop);
}

bool NecklaceKernel::prepare(const ColourUnit& unit, const UnitShapes& shapes, const std::stop_token& stop) {
  const int size = 2 * ring_.lines(), black_queens = 2 * std::popcount(unit.even_rows.black);
  const auto join = [&](int queens) { return forced_join_.value_or(best_join(size, queens)); };
  const TilePair black_tiles(unit.odd_rows, unit.odd_columns), white_tiles(unit.odd_rows, unit.even_columns);
  if (!black_.is_prepared(black_tiles) || !white_.is_prepared(white_tiles)) {
    // Building a list takes nearly twice the memory of keeping it, so make room.
    black_.free_tables();
    white_.free_tables();
    scratch_ = {};
  }
  return black_.prepare(black_tiles, shapes.black_rows, shapes.black_columns, join(black_queens), stop) &&
         white_.prepare(white_tiles, shapes.white_rows, shapes.white_columns, join(size - black_queens),
                        stop);
}

std::optional<BigCount> NecklaceKernel::count(const ColourUnit& unit, const std::stop_token& stop) {
  const UnitShapes shapes(ring_, unit);
  if (!prepare(unit, shapes, stop)) return std::nullopt;
  const std::uint32_t rank = unit.even_rows.rank;
  black_.count(shapes.black_rows, shapes.black_columns, unit.kept(unit.even_columns).size(), rank, scratch_,
               stop);
  white_.count(shapes.white_rows, shapes.white_columns, unit.kept(unit.odd_columns).size(), rank, scratch_,
               stop);
  const BigCount total = multiply(unit, shapes, stop);
  if (stop.stop_requested()) return std::nullopt;
  return total;
}

BigCount NecklaceKernel::multiply(const ColourUnit& unit, const UnitShapes& shapes,
                                  const std::stop_token& stop) {
  const auto rows = unit.kept(unit.odd_rows), evens = unit.kept(unit.even_columns),
             odds = unit.kept(unit.odd_columns);
  const bool colours_are_even = 2 * std::popcount(unit.even_rows.black) == ring_.lines();
  struct Columns {
    Ring::Images even, odd;
    std::vector<Cut> cuts;
  };
  std::vector<Columns> columns;
  for (const LineSet& odd : odds) {
    for (const LineSet& even : evens) {
      columns.push_back({ring_.images(even.black), ring_.images(odd.black),
                         shapes.cuts(unit, even.black, odd.black, false)});
    }
  }
  const std::size_t black_size = black_.unpacked_size(), white_size = white_.unpacked_size();
  black_counts_.resize(black_size + ShapeMatrix::slack);
  white_counts_.resize(evens.size() * white_size + ShapeMatrix::slack);

  BigCount total;
  for (std::size_t row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
    const std::vector<Cut> row_cuts = shapes.cuts(unit, unit.even_rows.black, rows[row].black, true);
    const Ring::Images even_rows = ring_.images(unit.even_rows.black),
                       odd_rows = ring_.images(rows[row].black);
    for (std::size_t even = 0; even < evens.size(); ++even) {
      white_.unpack(shapes.white_rows, row, shapes.white_columns, even, &white_counts_[even * white_size]);
    }
    for (std::size_t odd = 0; odd < odds.size(); ++odd) {
      black_.unpack(shapes.black_rows, row, shapes.black_columns, odd, black_counts_.data());
      for (std::size_t even = 0; even < evens.size(); ++even) {
        const Columns& pair = columns[odd * evens.size() + even];
        const std::uint32_t weight =
            quartet_weight({even_rows, odd_rows, pair.even, pair.odd}, colours_are_even);
        if (weight == 0) continue;
        const ShapeMatrix black{&black_counts_[even * (black_size / evens.size())],
                                shapes.black_columns.most()},
            white{&white_counts_[even * white_size + odd * (white_size / odds.size())],
                  shapes.white_rows.most()};
        total += multiply_shapes(row_cuts, pair.cuts, black, white, sums_) * weight;
      }
    }
  }
  return total / meetings(colours_are_even);
}

}  // namespace queens::counting
