#include "count/kernel/necklace_kernel.hpp"

#include <bit>

#include "count/kernel/choices.hpp"

namespace queens::counting {

struct NecklaceKernel::UnitShapes {
  UnitShapes(const Rings& lines, const ColourUnit& unit)
      : rings(lines),
        black_rows(rings, Shapes::Of::black_lines, {&unit.even_rows, 1}, unit.odd_rows),
        white_rows(rings, Shapes::Of::white_rows, {&unit.even_rows, 1}, unit.odd_rows),
        black_columns(rings, Shapes::Of::black_lines, unit.even_columns, unit.odd_columns),
        white_columns(rings, Shapes::Of::white_columns, unit.even_columns, unit.odd_columns) {}

  std::vector<Cut> cuts(const ColourUnit& unit, Lines even_necklace, Lines odd_necklace, bool of_rows) const {
    const int turns = of_rows ? unit.row_turns : unit.column_turns;
    const Shapes &black = of_rows ? black_rows : black_columns, &white = of_rows ? white_rows : white_columns;
    std::vector<Cut> all;
    const std::vector<Lines> odds = rings.odd.turns(odd_necklace, unit.first_turn, turns);
    for (const Lines even : rings.even.turns(even_necklace, unit.first_turn, turns)) {
      for (const Lines odd : odds) {
        for (int start = 0; start < rings.starts(); ++start) {
          all.push_back({static_cast<std::uint16_t>(black.shape(even, odd, start)),
                         static_cast<std::uint16_t>(white.shape(even, odd, start))});
        }
      }
    }
    std::ranges::sort(all, {}, of_rows ? &Cut::white : &Cut::black);
    return all;
  }

  Rings rings;
  Shapes black_rows, white_rows, black_columns, white_columns;
};

bool NecklaceKernel::prepare(const ColourUnit& unit, const std::stop_token& stop) {
  return prepare(unit, UnitShapes(rings_, unit), stop);
}

bool NecklaceKernel::prepare(const ColourUnit& unit, const UnitShapes& shapes, const std::stop_token& stop) {
  const int size = squares_.size() - 1, black_queens = 2 * std::popcount(unit.even_rows.black) - size % 2;
  const auto join = [&](int queens) { return forced_join_.value_or(best_join(size, queens)); };
  const TilePair black_tiles(unit.odd_rows, unit.odd_columns), white_tiles(unit.odd_rows, unit.even_columns);
  return black_.prepare(black_tiles, shapes.black_rows, shapes.black_columns, join(black_queens), stop) &&
         white_.prepare(white_tiles, shapes.white_rows, shapes.white_columns, join(size - black_queens),
                        stop);
}

std::optional<BigCount> NecklaceKernel::count(const ColourUnit& unit, const std::stop_token& stop) {
  const UnitShapes shapes(rings_, unit);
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
  struct Columns {
    Ring::Images even, odd;
    std::vector<Cut> cuts;
  };
  std::vector<Columns> columns;
  for (const LineSet& odd : odds) {
    for (const LineSet& even : evens) {
      columns.push_back({rings_.even.images(even.black), rings_.odd.images(odd.black),
                         shapes.cuts(unit, even.black, odd.black, false)});
    }
  }
  const std::size_t black_size = black_.unpacked_size(), white_size = white_.unpacked_size();
  black_counts_.resize(black_size + ShapeMatrix::slack);
  white_counts_.resize(evens.size() * white_size + ShapeMatrix::slack);

  BigCount total;
  for (std::size_t row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
    const std::vector<Cut> row_cuts = shapes.cuts(unit, unit.even_rows.black, rows[row].black, true);
    const Ring::Images even_rows = rings_.even.images(unit.even_rows.black),
                       odd_rows = rings_.odd.images(rows[row].black);
    for (std::size_t even = 0; even < evens.size(); ++even) {
      white_.unpack(shapes.white_rows, row, shapes.white_columns, even, &white_counts_[even * white_size]);
    }
    for (std::size_t odd = 0; odd < odds.size(); ++odd) {
      black_.unpack(shapes.black_rows, row, shapes.black_columns, odd, black_counts_.data());
      for (std::size_t even = 0; even < evens.size(); ++even) {
        const Columns& pair = columns[odd * evens.size() + even];
        const std::uint32_t weight = rings_.weight({even_rows, odd_rows, pair.even, pair.odd});
        if (weight == 0) continue;
        const ShapeMatrix black{&black_counts_[even * (black_size / evens.size())],
                                shapes.black_columns.most()},
            white{&white_counts_[even * white_size + odd * (white_size / odds.size())],
                  shapes.white_rows.most()};
        total += multiply_shapes(row_cuts, pair.cuts, black, white, sums_) * weight;
      }
    }
  }
  return total / rings_.meetings(unit.even_rows.black);
}

}  // namespace queens::counting
