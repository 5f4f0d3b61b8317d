#include "count/tiling.hpp"

namespace queens::counting {
namespace {

std::span<const LineSet> tile(const std::vector<LineSet>& sets, std::size_t per_tile, std::size_t index) {
  return std::span(sets).subspan(index * per_tile, std::min(per_tile, sets.size() - index * per_tile));
}

}  // namespace

Tiling::Tiling(Family family, TileSizes sizes) : family_(std::move(family)), sizes_(sizes) {
  const auto reach = [&](const std::vector<LineSet>& sets, std::size_t per_tile) {
    std::vector<std::uint64_t> counts;
    for (std::size_t first = 0; first < sets.size(); first += per_tile) {
      counts.push_back(family_.even_rows.end() -
                       std::ranges::lower_bound(family_.even_rows, sets[first].rank, {}, &LineSet::rank));
    }
    return counts;
  };
  odd_row_reach_ = reach(family_.odd_rows, sizes_.rows);
  even_column_reach_ = reach(family_.even_columns, sizes_.even_columns);
  odd_column_reach_ = reach(family_.odd_columns, sizes_.odd_columns);

  units_within_reach_.resize(family_.even_rows.size() + 1);
  std::size_t tiles = odd_column_reach_.size();
  for (std::size_t most = 1; most <= family_.even_rows.size(); ++most) {
    while (tiles > 0 && odd_column_reach_[tiles - 1] < most) --tiles;
    units_within_reach_[most] = units_within_reach_[most - 1] + tiles;
  }
  for (const std::uint64_t row_reach : odd_row_reach_) {
    std::uint64_t end = first_unit_.back();
    for (const std::uint64_t even_reach : even_column_reach_)
      end += units_within_reach_[std::min(row_reach, even_reach)];
    first_unit_.push_back(end);
  }
}

Tiling::Place Tiling::locate(std::uint64_t number) const {
  Place place{};
  place.odd_row_tile = std::ranges::upper_bound(first_unit_, number) - first_unit_.begin() - 1;
  place.stretch.first = first_unit_[place.odd_row_tile];
  // Moves on to the first tile whose units include the number.
  const auto advance = [&](std::size_t& index, auto units_of) {
    for (; place.stretch.count = units_of(index), number >= place.stretch.end(); ++index)
      place.stretch.first = place.stretch.end();
  };
  const auto reach = [&](std::size_t even) {
    return std::min(odd_row_reach_.at(place.odd_row_tile), even_column_reach_[even]);
  };
  advance(place.even_column_tile, [&](std::size_t even) { return units_within_reach_[reach(even)]; });
  advance(place.odd_column_tile,
          [&](std::size_t odd) { return std::min(reach(place.even_column_tile), odd_column_reach_[odd]); });
  return place;
}

ColourUnit Tiling::unit(std::uint64_t number) const {
  const Place place = locate(number);
  // From the highest rank down, so that a stretch starts with its largest unit.
  return {family_.even_rows[family_.even_rows.size() - 1 - (number - place.stretch.first)],
          tile(family_.odd_rows, sizes_.rows, place.odd_row_tile),
          tile(family_.even_columns, sizes_.even_columns, place.even_column_tile),
          tile(family_.odd_columns, sizes_.odd_columns, place.odd_column_tile),
          family_.half_turn,
          family_.kind};
}

}  // namespace queens::counting
