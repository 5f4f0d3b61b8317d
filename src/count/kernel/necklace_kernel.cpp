#include "count/kernel/necklace_kernel.hpp"

#include <bit>

#include "count/kernel/cost_model.hpp"

namespace queens::counting {
namespace {

/// One way to cut a board's rows, or its columns, out of two necklaces: the shape that each colour then has.
struct Cut {
  std::uint16_t black, white;
  friend auto operator<=>(const Cut&, const Cut&) = default;
};

/// One colour's counts for a quartet, by shape of rows and then of columns.
struct Matrix {
  const std::uint32_t* counts;
  std::size_t width;

  const std::uint32_t* line(std::size_t row_shape) const { return counts + row_shape * width; }
};

// The sum of black × white over all cuts of the rows and of the columns. `rows` is in order of black shapes,
// so the white lines that meet one black line are added up first.
// No overflow: a shape has at most 32 cuts and there are 512 in all, so a line gives under 2^(24 + 29 + 9).
BigCount sum_of_terms(std::span<const Cut> rows, std::span<const Cut> columns, Matrix black, Matrix white) {
  BigCount total;
  std::array<std::uint32_t, 512> sums;
  for (auto cut = rows.begin(); cut != rows.end();) {
    const std::uint16_t shape = cut->black;
    const std::uint32_t *const blacks = black.line(shape), *whites = white.line(cut->white);
    while (++cut != rows.end() && cut->black == shape) {
      std::transform(whites, whites + white.width, white.line(cut->white), sums.begin(), std::plus());
      whites = sums.data();
    }
    std::uint64_t sum = 0;
    for (const Cut column : columns) sum += std::uint64_t{blacks[column.black]} * whites[column.white];
    total += sum;
  }
  return total;
}

}  // namespace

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
    if (of_rows) std::ranges::sort(all);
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
  const std::size_t white_size = white_.unpacked_size();
  black_counts_.resize(black_.unpacked_size());
  white_counts_.resize(evens.size() * white_size);

  BigCount total;
  for (std::size_t row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
    const std::vector<Cut> row_cuts = shapes.cuts(unit, unit.even_rows.black, rows[row].black, true);
    const Ring::Images even_rows = ring_.images(unit.even_rows.black),
                       odd_rows = ring_.images(rows[row].black);
    for (std::size_t even = 0; even < evens.size(); ++even) {
      white_.unpack(shapes.white_rows, row, shapes.white_columns, even,
                    std::span(white_counts_).subspan(even * white_size, white_size));
    }
    for (std::size_t odd = 0; odd < odds.size(); ++odd) {
      black_.unpack(shapes.black_rows, row, shapes.black_columns, odd, black_counts_);
      for (std::size_t even = 0; even < evens.size(); ++even) {
        const Columns& pair = columns[odd * evens.size() + even];
        const std::uint32_t weight =
            quartet_weight({even_rows, odd_rows, pair.even, pair.odd}, colours_are_even);
        if (weight == 0) continue;
        const Matrix black{&black_counts_[even * (black_counts_.size() / evens.size())],
                           shapes.black_columns.most()},
            white{&white_counts_[even * white_size + odd * (white_size / odds.size())],
                  shapes.white_columns.most()};
        total += sum_of_terms(row_cuts, pair.cuts, black, white) * weight;
      }
    }
  }
  return total / meetings(colours_are_even);
}

}  // namespace queens::counting
