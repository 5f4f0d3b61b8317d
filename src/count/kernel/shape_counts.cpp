#include "count/kernel/shape_counts.hpp"

#include <stdexcept>

#include "count/kernel/cost_model.hpp"

namespace queens::counting {

bool ShapeCounts::prepare(TilePair tiles, const Shapes& rows, const Shapes& columns, JoinKind kind,
                          const std::stop_token& stop) {
  if (is_prepared(tiles)) return true;
  tiles_ = {};
  kind_ = kind;
  if (!outer_.build(rows.outer_sets(), columns.outer_sets(), least_group(kind, true), stop)) return false;
  tiles_ = tiles;
  return true;
}

void ShapeCounts::count(const Shapes& rows, const Shapes& columns, std::size_t inner_necklaces,
                        std::uint32_t rank, JoinScratch& scratch, const std::stop_token& stop) {
  outer_.keep_up_to(rank);
  const std::size_t matrix_size = rows.most() * columns.most();
  unpacked_size_ = inner_necklaces * matrix_size;
  for (unsigned skipped = 0; skipped < section_count; ++skipped) {
    std::vector<std::vector<Diagonals>> lists;
    std::vector<std::size_t> places;
    for (const Shapes::InnerSet& row_set : rows.inner_sets()) {
      if (section_of(row_set.lines, 0) != (skipped | 1) || stop.stop_requested()) continue;
      Quarter quarter(squares_, Colour::black, 0, {row_set.lines});
      for (const auto& [lines, necklace, first_shape] : columns.inner_sets()) {
        if (necklace >= inner_necklaces || section_of(row_set.lines, lines) != skipped) continue;
        quarter.list({lines}, lists.emplace_back());
        places.push_back(necklace * matrix_size + row_set.first_shape * columns.most() + first_shape);
      }
    }
    const InnerList inner(std::move(lists));
    Sheet& sheet = sheets_[skipped];
    sheet.places.clear();
    for (const InnerLane& lane : inner.lanes())
      sheet.places.push_back(static_cast<std::uint32_t>(places[lane.column_set]));
    sheet.table.reset(outer_.kept_rows(skipped), inner.lanes().size());
    Join join{kind_, outer_, inner.lanes(), squares_.spare_bit(), sheet.table, scratch, stop};
    join.skipped = skipped;
    run_join(join);
  }
}

void ShapeCounts::unpack(const Shapes& rows, std::size_t outer_rows, const Shapes& columns,
                         std::size_t outer_columns, std::span<std::uint32_t> counts) const {
  std::ranges::fill(counts, 0);
  std::uint32_t all_bits = 0;
  for (unsigned skipped = 0; skipped < section_count; ++skipped) {
    const Table& table = sheets_[skipped].table;
    const std::size_t row_sets = rows.outer_set_count(outer_rows, (skipped & 2) == 0),
                      column_sets = columns.outer_set_count(outer_columns, (skipped & 1) == 0);
    for (std::size_t block = 0; block < sheets_[skipped].places.size() / lanes_per_block; ++block) {
      // A copy, so that the compiler knows that writing a count does not change it.
      std::array<std::uint32_t, lanes_per_block> places;
      std::copy_n(&sheets_[skipped].places[block * lanes_per_block], lanes_per_block, places.begin());
      for (std::size_t row_set = 0; row_set < row_sets; ++row_set) {
        for (std::size_t column_set = 0; column_set < column_sets; ++column_set) {
          const std::size_t row = outer_.table_row(rows.first_outer_set(outer_rows) + row_set,
                                                   columns.first_outer_set(outer_columns) + column_set);
          std::uint32_t* const first = &counts[row_set * columns.most() + column_set];
          const std::uint8_t* const low = table.low(block)[row].bytes();
          for (std::size_t lane = 0; lane < lanes_per_block; ++lane) first[places[lane]] += low[lane];
          if (!table.has_carried() || !table.has_carried(block, row)) continue;
          const Table::Highs& high = table.high(block, row);
          for (std::size_t lane = 0; lane < lanes_per_block; ++lane)
            all_bits |= first[places[lane]] += 256U * high[lane];
        }
      }
    }
  }
  if (all_bits >> 24 != 0) throw std::overflow_error("a table cell passed 24 bits");
}

}  // namespace queens::counting
