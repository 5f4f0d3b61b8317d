// Multiplies the black table by the white one, cell by cell, and sums.
//
// Black's lanes are the even column sets and its rows the odd ones; white's are the other way round. So the
// work goes in tiles of 64 × 64 cells, of which white's is transposed first. Low bytes are multiplied in
// vectors, and the few rows that have carried are put right afterwards. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

using Tile = std::array<Line, lanes_per_block>;

/// One colour's side of a tile: its lanes, and its table row for each lane of the other colour.
struct TileSide {
  const Table* table;
  std::size_t block;
  std::array<std::size_t, lanes_per_block> rows = {};

  const Line& low(std::size_t other_lane) const { return table->low(block)[rows[other_lane]]; }
  const Table::Highs& high(std::size_t other_lane) const { return table->high(block, rows[other_lane]); }
  bool has_carried(std::size_t other_lane) const {
    return table->has_carried() && table->has_carried(block, rows[other_lane]);
  }
};

/// The rows lie far apart, so this also asks for them, a tile ahead of their use.
inline TileSide fetch_side(const FilledTable& colour, std::size_t block, std::size_t row_set,
                           std::span<const InnerLane> other_lanes) {
  TileSide side{&colour.table, block};
  for (std::size_t lane = 0; lane < lanes_per_block; ++lane) {
    side.rows[lane] = colour.outer.table_row(row_set, other_lanes[lane].column_set);
    hwy::Prefetch(&side.low(lane));
  }
  return side;
}

/// Moves the even words to the first half, and the odd ones to the second.
HWY_INLINE void unzip_words(const Tile& from, Tile& to) {
  constexpr std::size_t half = lanes_per_block * Line::word_count / 2;
  const auto* const in = reinterpret_cast<const std::uint64_t*>(from.data());
  auto* const out = reinterpret_cast<std::uint64_t*>(to.data());
  for (std::size_t word = 0; word < half; word += hn::Lanes(word_tag)) {
    auto even = hn::Zero(word_tag), odd = even;
    hn::LoadInterleaved2(word_tag, in + 2 * word, even, odd);
    hn::Store(even, word_tag, out + word);
    hn::Store(odd, word_tag, out + half + word);
  }
}

// First the bytes within words, and then the words: unzipping three times takes word j of each line to the
// j-th eighth of the tile.
inline void transpose_tile(const TileSide& side, Tile& out) {
  Tile spare;
  for (std::size_t word = 0; word < Line::word_count; ++word) {
    transpose_eight<8>([&](std::size_t i) HWY_ATTR { return side.low(8 * word + i).words.data(); },
                       &spare[word], 8);
  }
  unzip_words(spare, out);
  unzip_words(out, spare);
  unzip_words(spare, out);
}

// Not left to the auto-vectoriser: Highway 1.0.3 lets it use AVX-VNNI, which many AVX-512 processors lack.
// No overflow: 255 × 4 < 2^15, and 64² × 255² × 4 < 2^31.
inline std::uint64_t multiply_low_bytes(const TileSide& black, const Tile& white, const Tile& weights) {
  constexpr hn::CappedTag<std::int32_t, lanes_per_block / 2> sum_tag;
  constexpr hn::CappedTag<std::int16_t, lanes_per_block> factor_tag;
  constexpr hn::Rebind<std::uint8_t, decltype(factor_tag)> cell_tag;
  auto sums = hn::Zero(sum_tag), more_sums = sums;
  for (std::size_t odd = 0; odd < lanes_per_block; ++odd) {
    for (std::size_t even = 0; even < lanes_per_block; even += hn::Lanes(factor_tag)) {
      const auto cells = [&](const Line& line) HWY_ATTR {
        return hn::PromoteTo(factor_tag, hn::Load(cell_tag, line.bytes() + even));
      };
      sums = hn::ReorderWidenMulAccumulate(sum_tag, hn::Mul(cells(black.low(odd)), cells(weights[odd])),
                                           cells(white[odd]), sums, more_sums);
    }
  }
  return hn::GetLane(hn::SumOfLanes(sum_tag, hn::Add(sums, more_sums)));
}

// No overflow: the whole tile gives less than 64² × (2^24)² × 4 = 2^62.
inline std::uint64_t multiply_carries(const TileSide& black, const TileSide& white, const Tile& white_low,
                                      const Tile& weights) {
  std::uint64_t total = 0;
  for (std::size_t odd = 0; odd < lanes_per_block; ++odd) {
    if (!black.has_carried(odd)) continue;
    const Table::Highs& high = black.high(odd);
    for (std::size_t even = 0; even < lanes_per_block; ++even) {
      total += std::uint64_t{high[even]} * white_low[odd].bytes()[even] * weights[odd].bytes()[even];
    }
  }
  for (std::size_t even = 0; even < lanes_per_block; ++even) {
    if (!white.has_carried(even)) continue;
    const Table::Highs& high = white.high(even);
    for (std::size_t odd = 0; odd < lanes_per_block; ++odd) {
      if (high[odd] == 0) continue;
      const std::uint64_t black_cell = black.low(odd).bytes()[even] + 256U * black.high(odd)[even];
      total += black_cell * high[odd] * weights[odd].bytes()[even];
    }
  }
  return 256 * total;
}

inline BigCount multiply_blocks(const ColourUnit& unit, const FilledTable& black, std::size_t black_block,
                                const FilledTable& white, std::size_t white_block) {
  const auto evens = black.lanes.subspan(black_block * lanes_per_block),
             odds = white.lanes.subspan(white_block * lanes_per_block);
  Tile weights, white_low;
  for (std::size_t odd = 0; odd < lanes_per_block; ++odd) {
    const LineSet odd_set = unit.odd_columns[odds[odd].column_set];
    for (std::size_t even = 0; even < lanes_per_block; ++even) {
      weights[odd].bytes()[even] =
          static_cast<std::uint8_t>(unit.column_weight(unit.even_columns[evens[even].column_set], odd_set));
    }
  }
  BigCount total;
  const auto row_sets = unit.kept(unit.odd_rows);
  TileSide next_black = fetch_side(black, black_block, 0, odds),
           next_white = fetch_side(white, white_block, 0, evens);
  for (std::size_t row_set = 0; row_set < row_sets.size(); ++row_set) {
    const TileSide black_side = next_black, white_side = next_white;
    if (row_set + 1 < row_sets.size()) {
      next_black = fetch_side(black, black_block, row_set + 1, odds);
      next_white = fetch_side(white, white_block, row_set + 1, evens);
    }
    transpose_tile(white_side, white_low);
    const BigCount tile = multiply_low_bytes(black_side, white_low, weights) +
                          multiply_carries(black_side, white_side, white_low, weights);
    total += tile * unit.row_weight(row_sets[row_set]);
  }
  return total;
}

inline BigCount multiply(const ColourUnit& unit, const FilledTable& black, const FilledTable& white) {
  BigCount total;
  for (std::size_t black_block = 0; black_block < black.lanes.size() / lanes_per_block; ++black_block) {
    for (std::size_t white_block = 0; white_block < white.lanes.size() / lanes_per_block; ++white_block) {
      total += multiply_blocks(unit, black, black_block, white, white_block);
    }
  }
  return total;
}

}  // namespace queens::counting::HWY_NAMESPACE
