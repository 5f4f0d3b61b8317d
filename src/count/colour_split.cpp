#include "count/colour_split.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

namespace queens::counting {
namespace {

// These fix the numbering of units, so saved counts depend on them.
constexpr std::uint64_t rows_in_cache = 14'000;  // Of 64 bytes each, in a table that should fit L2.
constexpr std::uint64_t most_in_inner_list = 3'000'000;
constexpr std::uint64_t most_in_outer_lists = 7'000'000;  // Of both colours together.
constexpr std::size_t widest_tile = 1024;

Lines reversed(Lines set, int count) {
  Lines image = 0;
  for (int line = 0; line < count; ++line) image |= (set >> line & 1) << (count - 1 - line);
  return image;
}

// Any rank that symmetries keep would do. This one rises as the lines huddle together: the even rows, which
// rank highest, then have few placements, and the kernel's inner lists are short.
std::uint32_t rank_of(Lines set) {
  int sum = 0, squares = 0;
  for (Lines rest = set; rest != 0; rest &= rest - 1) {
    const int line = std::countr_zero(rest);
    sum += line;
    squares += line * line;
  }
  const int scaled_variance = std::popcount(set) * squares - sum * sum;
  return static_cast<std::uint32_t>(20'000 - scaled_variance) << 16 | set;
}

// Every set of `count` rows (or columns) of one parity, except those that a pinned or blocked line rules out.
std::vector<LineSet> possible_sets(const std::vector<std::uint32_t>& open, bool columns, int parity,
                                   int count) {
  const int size = static_cast<int>(open.size());
  Lines may_be_black = 0, may_be_white = 0;
  for (int line = parity; line < size; line += 2) {
    for (int across = 0; across < size; ++across) {
      if (((columns ? open[across] >> line : open[line] >> across) & 1) == 0) continue;
      (across % 2 == parity ? may_be_black : may_be_white) |= 1U << line / 2;
    }
  }
  std::vector<LineSet> sets;
  const Lines all = all_lines(size, parity);
  for (Lines set = 0; set <= all; ++set) {
    if (std::popcount(set) == count && (set & ~may_be_black) == 0 && (set | may_be_white) == all)
      sets.push_back({set});
  }
  return sets;
}

std::span<const LineSet> tile(const std::vector<LineSet>& sets, std::size_t per_tile, std::size_t index) {
  return std::span(sets).subspan(index * per_tile, std::min(per_tile, sets.size() - index * per_tile));
}

// The least tile size that needs no more tiles than `most` does, so that the last tile is no sliver.
std::size_t evened(std::size_t count, std::size_t most) {
  const std::size_t tiles = (count + most - 1) / most;
  return (count + tiles - 1) / tiles;
}

}  // namespace

Family::Family(const std::vector<std::uint32_t>& open, bool symmetric, int queens) {
  const int size = static_cast<int>(open.size());
  const int odd_queens = queens - size % 2;
  even_rows_ = possible_sets(open, false, 0, queens);
  odd_rows_ = possible_sets(open, false, 1, odd_queens);
  even_columns_ = possible_sets(open, true, 0, queens);
  odd_columns_ = possible_sets(open, true, 1, odd_queens);
  if (symmetric && size % 2 == 0) rank_for_even_size(size, queens);
  if (symmetric && size % 2 == 1) rank_for_odd_size(size);
  for (std::vector<LineSet>* sets : {&even_rows_, &odd_rows_, &even_columns_, &odd_columns_}) {
    if (sets->empty()) return;
    std::ranges::stable_sort(*sets, {}, &LineSet::rank);
  }
  cut_tiles(size, queens);
}

// A half turn exchanges even lines with reversed odd ones, and transposing exchanges rows with columns.
// A mirror exchanges the colours, so the family with fewer black queens than white is counted by its image.
void Family::rank_for_even_size(int size, int queens) {
  const int lines = size / 2;
  const Lines all = all_lines(size, 0);
  const bool own_image = 2 * queens == lines;
  const auto rank = [&](Lines set) { return rank_of(own_image ? std::min(set, set ^ all) : set); };
  half_turn_ = true;
  std::erase_if(even_rows_, [&](LineSet set) {
    return 2 * queens < lines || (own_image && set.black > (set.black ^ all));
  });
  for (LineSet& set : even_rows_) set = {set.black, rank(set.black), 2};
  for (LineSet& set : even_columns_) set.rank = rank(set.black);
  for (LineSet& set : odd_rows_) set.rank = rank(reversed(set.black, lines));
  for (LineSet& set : odd_columns_) set.rank = rank(reversed(set.black, lines));
}

// Mirrors keep both colour and parity, so one halves the even rows and the other the even columns.
// Transposing exchanges those two. The odd sets keep rank 0, which never ties.
void Family::rank_for_odd_size(int size) {
  const auto image = [size](LineSet set) { return reversed(set.black, line_count(size, 0)); };
  for (std::vector<LineSet>* sets : {&even_rows_, &even_columns_}) {
    std::erase_if(*sets, [&](LineSet set) { return set.black > image(set); });
    for (LineSet& set : *sets) set = {set.black, rank_of(set.black), set.black == image(set) ? 1U : 2U};
  }
}

void Family::cut_tiles(int size, int queens) {
  const int white_queens = line_count(size, 0) - queens;
  const std::uint64_t columns_in_memory =
      most_in_inner_list / typical_placements(size, std::max(queens, white_queens));
  columns_per_tile_ = evened(std::max(even_columns_.size(), odd_columns_.size()),
                             std::clamp<std::uint64_t>(columns_in_memory, 1, widest_tile));
  const std::uint64_t odds = std::min(columns_per_tile_, odd_columns_.size()),
                      evens = std::min(columns_per_tile_, even_columns_.size());
  const std::uint64_t rows_in_memory =
      most_in_outer_lists /
      (odds * typical_placements(size, queens - size % 2) + evens * typical_placements(size, white_queens));
  rows_per_tile_ = evened(
      odd_rows_.size(), std::clamp<std::uint64_t>(rows_in_memory, 1, rows_in_cache / std::max(odds, evens)));

  const auto reach = [&](const std::vector<LineSet>& sets, std::size_t per_tile) {
    std::vector<std::uint64_t> counts;
    for (std::size_t first = 0; first < sets.size(); first += per_tile) {
      counts.push_back(even_rows_.end() -
                       std::ranges::lower_bound(even_rows_, sets[first].rank, {}, &LineSet::rank));
    }
    return counts;
  };
  odd_row_reach_ = reach(odd_rows_, rows_per_tile_);
  even_column_reach_ = reach(even_columns_, columns_per_tile_);
  odd_column_reach_ = reach(odd_columns_, columns_per_tile_);

  units_within_reach_.resize(even_rows_.size() + 1);
  std::size_t tiles = odd_column_reach_.size();
  for (std::size_t most = 1; most <= even_rows_.size(); ++most) {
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

Family::Place Family::locate(std::uint64_t number) const {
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

ColourUnit Family::unit(std::uint64_t number) const {
  const Place place = locate(number);
  // From the highest rank down, so that a stretch starts with its largest unit.
  return {even_rows_[even_rows_.size() - 1 - (number - place.stretch.first)],
          tile(odd_rows_, rows_per_tile_, place.odd_row_tile),
          tile(even_columns_, columns_per_tile_, place.even_column_tile),
          tile(odd_columns_, columns_per_tile_, place.odd_column_tile), half_turn_};
}

// Measured from the centre, (r + c)² + (r − c)² = 2r² + 2c². Over all queens the right side is at most what
// the outermost lines give. On the left, a colour's diagonals lie two apart, so m different ones give at
// least (m³ − m) / 3 in each direction.
bool colour_can_hold(int size, int queens) {
  int most = 0;
  for (int queen = 0; queen < queens; ++queen) {
    const int twice_distance = size - 1 - queen / 2 * 2;
    most += twice_distance * twice_distance;
  }
  return 2 * (queens * queens * queens - queens) / 3 <= most;
}

// Of the permutations, each pair of queens spoils a share that is about inversely proportional to the size.
std::uint64_t typical_placements(int size, int queens) {
  std::uint64_t sixteenths = 16;
  for (int queen = 1; queen <= queens; ++queen) {
    sixteenths *= queen;
    for (int earlier = 1; earlier < queen; ++earlier)
      sixteenths -= sixteenths * 27 / (10 * std::max(size, 4));
  }
  return sixteenths / 16 + 1;
}

}  // namespace queens::counting
