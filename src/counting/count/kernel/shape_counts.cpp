#include "count/kernel/shape_counts.hpp"

#include "count/kernel/choices.hpp"

namespace queens::counting {

bool ShapeCounts::prepare(TilePair tiles, const Shapes& rows, const Shapes& columns, JoinKind kind,
                          const std::stop_token& stop) {
  if (tiles == tiles_) return true;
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
    std::vector<PaddedList> lists;
    std::vector<std::size_t> places;
    for (const Shapes::InnerSet& row_set : rows.inner_sets()) {
      if (section_of(row_set.leads, false) != (skipped | 1) || stop.stop_requested()) continue;
      Quarter quarter(squares_, Colour::black, 0, {row_set.lines});
      for (const auto& [lines, leads, necklace, first_shape] : columns.inner_sets()) {
        if (necklace >= inner_necklaces || section_of(row_set.leads, leads) != skipped) continue;
        lists.emplace_back(quarter.list({lines}));
        places.push_back(necklace * matrix_size + (order_ == Order::by_rows
                                                       ? row_set.first_shape * columns.most() + first_shape
                                                       : first_shape * rows.most() + row_set.first_shape));
      }
    }
    const InnerList inner(std::move(lists));
    Sheet& sheet = sheets_[skipped];
    sheet.places.clear();
    for (const InnerLane& lane : inner.lanes())
      sheet.places.push_back(static_cast<std::uint32_t>(places[lane.column_set]));
    sheet.table.reset(outer_.kept_rows(skipped), inner.lanes().size());
    run_join({kind_, outer_, inner.lanes(), squares_.spare_bits(), sheet.table, scratch, stop, skipped});
  }
}

void ShapeCounts::unpack(const Shapes& rows, std::size_t outer_rows, const Shapes& columns,
                         std::size_t outer_columns, std::uint32_t* counts) const {
  std::fill_n(counts, unpacked_size_, 0);
  const bool by_rows = order_ == Order::by_rows;
  const std::size_t width = (by_rows ? columns : rows).most();
  std::vector<Strip> strips;
  for (unsigned skipped = 0; skipped < section_count; ++skipped) {
    const std::size_t row_sets = rows.outer_set_count(outer_rows, (skipped & 2) == 0),
                      column_sets = columns.outer_set_count(outer_columns, (skipped & 1) == 0);
    strips.clear();
    for (std::size_t line = 0; line < (by_rows ? row_sets : column_sets); ++line) {
      for (std::size_t at = 0; at < (by_rows ? column_sets : row_sets); ++at) {
        if (at % Strip::most_rows == 0) strips.push_back({.offset = line * width + at});
        strips.back().rows[strips.back().row_count++] =
            outer_.table_row(rows.first_outer_set(outer_rows) + (by_rows ? line : at),
                             columns.first_outer_set(outer_columns) + (by_rows ? at : line));
      }
    }
    add_strips(sheets_[skipped].table, strips, sheets_[skipped].places, counts);
  }
}

}  // namespace queens::counting
