#include "count/kernel/set_kernel.hpp"

#include <bit>

#include "count/kernel/choices.hpp"

namespace queens::counting {

int SetKernel::queens_on(Colour colour, const ColourUnit& unit) const {
  const int black = 2 * std::popcount(unit.even_rows.black) - squares_.size() % 2;
  return colour == Colour::black ? black : squares_.size() - black;
}

JoinKind SetKernel::join_for(Colour colour, const ColourUnit& unit) const {
  return forced_join_.value_or(best_join(squares_.size(), queens_on(colour, unit)));
}

bool SetKernel::prepare(const ColourUnit& unit, const std::stop_token& stop) {
  const auto build = [&](Colour colour, OuterList& list, TilePair& built, std::span<const LineSet> columns) {
    if (built == TilePair(unit.odd_rows, columns)) return true;
    built = {};
    if (!list.build(unit.odd_rows, columns, least_group(join_for(colour, unit), false), stop)) return false;
    built = {unit.odd_rows, columns};
    return true;
  };
  return build(Colour::black, black_, black_tiles_, unit.odd_columns) &&
         build(Colour::white, white_, white_tiles_, unit.even_columns);
}

InnerList SetKernel::list_inner(Colour colour, const ColourUnit& unit, const std::stop_token& stop) const {
  return {Quarter(squares_, colour, 0, unit.even_rows),
          unit.kept(colour == Colour::black ? unit.even_columns : unit.odd_columns), stop};
}

FilledTable SetKernel::fill_table(Colour colour, const ColourUnit& unit, std::span<const InnerLane> lanes,
                                  Table& table, const std::stop_token& stop) {
  const OuterList& outer = colour == Colour::black ? black_ : white_;
  table.reset(outer.kept_rows(), lanes.size());
  run_join({join_for(colour, unit), outer, lanes, squares_.spare_bits(), table, scratch_, stop});
  return {outer, lanes, table};
}

// Only the colour with fewer queens gets a whole table. The other is multiplied in while its piece is in the
// cache.
std::optional<BigCount> SetKernel::count(const ColourUnit& unit, const std::stop_token& stop) {
  if (!prepare(unit, stop)) return std::nullopt;
  black_.keep_up_to(unit.even_rows.rank);
  white_.keep_up_to(unit.even_rows.rank);
  const bool black_first = queens_on(Colour::black, unit) < queens_on(Colour::white, unit);
  const Colour cheap = black_first ? Colour::black : Colour::white,
               dear = black_first ? Colour::white : Colour::black;

  const InnerList cheap_inner = list_inner(cheap, unit, stop), dear_inner = list_inner(dear, unit, stop);
  const FilledTable whole = fill_table(cheap, unit, cheap_inner.lanes(), whole_table_, stop);

  const std::size_t piece_size =
      join_for(dear, unit) == JoinKind::dense ? lanes_per_block : dear_inner.lanes().size();
  BigCount total;
  for (auto lanes = dear_inner.lanes(); !lanes.empty() && !stop.stop_requested();) {
    const FilledTable piece = fill_table(dear, unit, lanes.first(piece_size), piece_table_, stop);
    total += black_first ? multiply_tables(unit, whole, piece) : multiply_tables(unit, piece, whole);
    lanes = lanes.subspan(piece_size);
  }
  if (stop.stop_requested()) return std::nullopt;
  return total;
}

}  // namespace queens::counting
