#include "count/kernel/kernel.hpp"

#include <bit>

#include "count/kernel/cost_model.hpp"

namespace queens::counting {
namespace {

// Smaller groups have more pivots and so fewer survivors, but each group must sieve and slice its own.
std::size_t least_group(JoinKind kind) { return kind == JoinKind::dense ? 3000 : 1500; }

}  // namespace

int Kernel::queens_on(Colour colour, const ColourUnit& unit) const {
  const int black = 2 * std::popcount(unit.even_rows.black) - squares_.size() % 2;
  return colour == Colour::black ? black : squares_.size() - black;
}

JoinKind Kernel::join_for(Colour colour, const ColourUnit& unit) const {
  return forced_join_.value_or(best_join(squares_.size(), queens_on(colour, unit)));
}

bool Kernel::prepare(const ColourUnit& unit, const std::stop_token& stop) {
  return black_.build(unit.odd_rows, unit.odd_columns, least_group(join_for(Colour::black, unit)), stop) &&
         white_.build(unit.odd_rows, unit.even_columns, least_group(join_for(Colour::white, unit)), stop);
}

InnerList Kernel::list_inner(Colour colour, const ColourUnit& unit, const std::stop_token& stop) const {
  return {Quarter(squares_, colour, 0, unit.even_rows),
          unit.kept(colour == Colour::black ? unit.even_columns : unit.odd_columns), stop};
}

Tallied Kernel::tally(Colour colour, const ColourUnit& unit, std::span<const Lane> lanes, Table& table,
                      const std::stop_token& stop) {
  const OuterList& outer = colour == Colour::black ? black_ : white_;
  table.reset(outer.kept_rows(), lanes.size());
  run_join({join_for(colour, unit), outer, lanes, squares_.spare_bit(), table, scratch_, stop});
  return {outer, lanes, table};
}

// Only the colour with fewer queens gets a whole table. The other is multiplied in while its piece is in the
// cache.
std::optional<BigCount> Kernel::count(const ColourUnit& unit, const std::stop_token& stop) {
  if (!prepare(unit, stop)) return std::nullopt;
  black_.keep_up_to(unit.even_rows.rank);
  white_.keep_up_to(unit.even_rows.rank);
  const bool black_first = queens_on(Colour::black, unit) < queens_on(Colour::white, unit);
  const Colour cheap = black_first ? Colour::black : Colour::white,
               dear = black_first ? Colour::white : Colour::black;

  const InnerList cheap_inner = list_inner(cheap, unit, stop), dear_inner = list_inner(dear, unit, stop);
  const Tallied whole = tally(cheap, unit, cheap_inner.lanes(), whole_table_, stop);

  const std::size_t piece_size =
      join_for(dear, unit) == JoinKind::dense ? lanes_per_block : dear_inner.lanes().size();
  BigCount total;
  for (auto lanes = dear_inner.lanes(); !lanes.empty() && !stop.stop_requested();) {
    const Tallied piece = tally(dear, unit, lanes.first(piece_size), piece_table_, stop);
    total += black_first ? multiply_tables(unit, whole, piece) : multiply_tables(unit, piece, whole);
    lanes = lanes.subspan(piece_size);
  }
  if (stop.stop_requested()) return std::nullopt;
  return total;
}

}  // namespace queens::counting
