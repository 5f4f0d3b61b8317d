#include "count/kernel/halves_kernel.hpp"

#include <bit>
#include <limits>
#include <stdexcept>

#include "count/kernel/choices.hpp"

namespace queens::counting {
namespace {

struct ColumnRoles {
  std::span<const LineSet> fixed, free;
  int free_parity;
};

ColumnRoles column_roles(const ColourUnit& unit, Colour dear) {
  const auto evens = unit.kept(unit.even_columns), odds = unit.kept(unit.odd_columns);
  return dear == Colour::black ? ColumnRoles{evens, odds, 1} : ColumnRoles{odds, evens, 0};
}

// Gives each set its place, counted from 1 in steps of `stride`, and returns the lines that any of them uses.
Lines place_sets(std::span<const LineSet> sets, Lines flip, std::size_t stride,
                 std::vector<std::uint32_t>& places) {
  places.assign(std::size_t{1} << 16, 0);
  Lines used = 0;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    places[sets[set].black ^ flip] = static_cast<std::uint32_t>((set + 1) * stride);
    used |= sets[set].black ^ flip;
  }
  return used;
}

/// Turns a set's black lines into the colour's.
Lines flip_for(Colour colour, int size, int parity) {
  return colour == Colour::black ? 0 : all_lines(size, parity);
}

}  // namespace

Colour HalvesKernel::dear_colour(const ColourUnit& unit) const {
  return black_is_dear(squares_.size(), std::popcount(unit.even_rows.black)) ? Colour::black : Colour::white;
}

bool HalvesKernel::prepare(const ColourUnit& unit, const std::stop_token& stop) {
  const Colour dear = dear_colour(unit);
  const auto fixed = column_roles(unit, dear).fixed;
  if (tiles_ == TilePair(unit.odd_rows, fixed)) return true;
  tiles_ = {};
  if (!cheap_outer_.emplace(squares_, other(dear))
           .build(unit.odd_rows, fixed, least_group(cheap_join_, false), stop))
    return false;
  cheap_outer_->keep_up_to(unit.even_rows.rank);
  tiles_ = {unit.odd_rows, fixed};
  return true;
}

void HalvesKernel::count_cheap_colour(const ColourUnit& unit, Colour dear, const std::stop_token& stop) {
  const auto rows = unit.kept(unit.odd_rows);
  const ColumnRoles columns = column_roles(unit, dear);
  const OuterList& outer = *cheap_outer_;
  const InnerList inner(Quarter(squares_, other(dear), 0, unit.even_rows), columns.free, stop);

  const std::size_t width = columns.free.size() + 1;
  cheap_.values.assign((rows.size() + 1) * width, 0);
  for (auto rest = inner.lanes(); !rest.empty(); rest = rest.subspan(lanes_per_block)) {
    table_.reset(rows.size(), lanes_per_block);
    run_join(
        {cheap_join_, outer, rest.first(lanes_per_block), squares_.spare_bits(), table_, scratch_, stop});
    for (std::size_t set = 0; set < rows.size(); ++set) {
      const std::size_t row = outer.table_row(set, 0);
      for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
        std::uint16_t& value = cheap_.values[(set + 1) * width + rest[lane].column_set + 1];
        const std::uint32_t sum = value + table_.low(0)[row].bytes()[lane] + 256U * table_.high(0, row)[lane];
        if (sum > std::numeric_limits<std::uint16_t>::max())
          throw std::overflow_error("a table cell passed 16 bits");
        value = static_cast<std::uint16_t>(sum);
      }
    }
  }
}

std::optional<BigCount> HalvesKernel::count(const ColourUnit& unit, const std::stop_token& stop) {
  if (!prepare(unit, stop)) return std::nullopt;
  const int size = squares_.size();
  const Colour dear = dear_colour(unit);
  const ColumnRoles columns = column_roles(unit, dear);
  const Lines free_rows = place_sets(unit.kept(unit.odd_rows), flip_for(dear, size, 1),
                                     columns.free.size() + 1, cheap_.row_places),
              free_columns = place_sets(columns.free, flip_for(dear, size, columns.free_parity), 1,
                                        cheap_.column_places);
  const FreeQuarter free(squares_, free_rows, free_columns, columns.free_parity);
  const int free_queens = std::popcount(unit.odd_rows[0].black ^ flip_for(dear, size, 1));
  count_cheap_colour(unit, dear, stop);

  Quarter fixed(squares_, dear, 0, unit.even_rows);
  BigCount total;
  for (const Diagonals placement : fixed.list(columns.fixed[0])) {
    if (stop.stop_requested()) break;
    total += sum_over_fits(free, placement, free_queens, cheap_, halves_);
  }
  if (stop.stop_requested()) return std::nullopt;
  // The free sets of a family of halves all have the same weight.
  return total *
         (unit.row_weight(unit.odd_rows[0]) * unit.column_weight(unit.even_columns[0], unit.odd_columns[0]));
}

}  // namespace queens::counting
