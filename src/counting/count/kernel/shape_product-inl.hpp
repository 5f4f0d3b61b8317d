// The product for a unit of necklaces: unpacks the tables into a matrix of shapes for each quartet and
// colour, and multiplies those. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// Adds byte `lane` of the i-th line, shifted left, to counts[places[lane] + i]. Returns the bits of the
/// sums.
template <class Row>
HWY_INLINE std::uint32_t add_bytes(const Row& line, int shift, const std::uint32_t* places,
                                   std::uint32_t* counts) {
  constexpr hn::CappedTag<std::uint32_t, Strip::most_rows> count_tag;
  constexpr hn::Rebind<std::uint8_t, decltype(count_tag)> cell_tag;
  std::array<Line, Strip::most_rows> eight;
  transpose_eight<8>(line, eight.data(), 1);
  auto all_bits = hn::Zero(count_tag);
  for (std::size_t word = 0; word < Line::word_count; ++word) {
    for (const Line& transposed : eight) {
      std::uint32_t* const to = counts + *places++;
      for (std::size_t row = 0; row < Strip::most_rows; row += hn::Lanes(count_tag)) {
        const auto cells = hn::PromoteTo(count_tag, hn::Load(cell_tag, transposed.bytes() + 8 * word + row));
        const auto sums = hn::Add(hn::LoadU(count_tag, to + row), hn::ShiftLeftSame(cells, shift));
        hn::StoreU(sums, count_tag, to + row);
        all_bits = hn::Or(all_bits, sums);
      }
    }
  }
  return shift == 0 ? 0 : hn::GetLane(hn::MaxOfLanes(count_tag, all_bits));
}

inline void add_carried(const Table& table, std::size_t block, const Strip& strip,
                        const std::uint32_t* places, std::uint32_t* counts) {
  for (const int shift : {8, 16}) {
    std::array<Line, Strip::most_rows> lines{};
    std::uint8_t any = 0;
    for (std::size_t i = 0; i < strip.row_count; ++i) {
      if (!table.has_carried(block, strip.rows[i])) continue;
      const Table::Highs highs = table.high(block, strip.rows[i]);
      for (std::size_t lane = 0; lane < lanes_per_block; ++lane)
        any |= lines[i].bytes()[lane] = static_cast<std::uint8_t>(highs[lane] >> (shift - 8));
    }
    if (any == 0) continue;
    if (add_bytes([&](std::size_t i) HWY_ATTR { return lines[i].words.data(); }, shift, places, counts) >>
            24 !=
        0)
      throw std::overflow_error("a table cell passed 24 bits");
  }
}

inline void unpack_strips(const Table& table, std::span<const Strip> strips,
                          std::span<const std::uint32_t> places, std::uint32_t* counts) {
  static constexpr Line zeros{};
  const std::size_t blocks = places.size() / lanes_per_block;
  for (std::size_t block = 0; block < blocks; ++block) {
    const Line *const low = table.low(block), *const next = table.low(std::min(block + 1, blocks - 1));
    const std::uint32_t* const block_places = &places[block * lanes_per_block];
    for (const Strip& strip : strips) {
      bool has_carried = false;
      for (const std::size_t row : std::span(strip.rows).first(strip.row_count)) {
        hwy::Prefetch(next + row);
        has_carried |= table.has_carried() && table.has_carried(block, row);
      }
      add_bytes([&](std::size_t i)
                    HWY_ATTR { return (i < strip.row_count ? low[strip.rows[i]] : zeros).words.data(); },
                0, block_places, counts + strip.offset);
      if (has_carried) add_carried(table, block, strip, block_places, counts + strip.offset);
    }
  }
}

using Side = std::uint16_t Cut::*;

/// Takes from the front of `cuts` those whose `side` has this shape, and adds up their `other` side's lines.
HWY_INLINE void sum_lines(std::span<const Cut>& cuts, Side side, std::size_t shape, Side other,
                          ShapeMatrix matrix, std::uint32_t* sums) {
  constexpr hn::CappedTag<std::uint32_t, ShapeMatrix::slack> tag;
  std::size_t run = 0;
  while (run < cuts.size() && cuts[run].*side == shape) ++run;
  for (std::size_t at = 0; at < matrix.width; at += hn::Lanes(tag)) {
    auto sum = hn::Zero(tag);
    for (const Cut& cut : cuts.first(run)) sum = hn::Add(sum, hn::LoadU(tag, matrix.line(cut.*other) + at));
    hn::StoreU(sum, tag, sums + at);
  }
  cuts = cuts.subspan(run);
}

// Cuts of the columns that share a black shape are added up in white's matrix, and cuts of the rows that
// share a white shape in black's. That leaves one product for each pair of those shapes. No overflow: a shape
// has at most 32 cuts and there are 512 in all, so a line gives under 2^(29 + 24 + 9).
inline BigCount sum_over_cuts(std::span<const Cut> rows, std::span<const Cut> columns, ShapeMatrix black,
                              ShapeMatrix white, std::vector<std::uint32_t>& scratch) {
  // An odd number of cache lines, so that a column is spread over the cache.
  const std::size_t stride =
      ((white.width + ShapeMatrix::slack - 1) / ShapeMatrix::slack | 1) * ShapeMatrix::slack;
  scratch.resize(std::max(scratch.size(), (stride + 1) * black.width + ShapeMatrix::slack));
  std::uint32_t *const whites = scratch.data(), *const blacks = whites + stride * black.width;
  for (std::size_t shape = 0; shape < black.width; ++shape)
    sum_lines(columns, &Cut::black, shape, &Cut::white, white, whites + shape * stride);
  BigCount total;
  while (!rows.empty()) {
    const std::uint32_t* const column = whites + rows[0].white;
    sum_lines(rows, &Cut::white, rows[0].white, &Cut::black, black, blacks);
    std::uint64_t sum = 0;
    for (std::size_t shape = 0; shape < black.width; ++shape)
      sum += std::uint64_t{blacks[shape]} * column[shape * stride];
    total += sum;
  }
  return total;
}

}  // namespace queens::counting::HWY_NAMESPACE
