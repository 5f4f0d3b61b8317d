// The join for colours where hardly any pairs fit. It starts from one placement on the fixed quarter, which
// leaves about a third of the free quarter's squares open. The free quarter's halves share no diagonal, so
// the fits are the pairs of a placement on each half that share no row and no column. Those are tested 512 at
// a time. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// The 32 bits of rows and columns are looked up in so many pieces, whose tables together fit the L1 cache.
constexpr unsigned line_pieces = 5, bits_per_piece = 7;
constexpr std::size_t tests_per_round = 256;

/// Lists the placements of up to `queens` on the squares that avoid the taken diagonals, row by row.
inline void list_half(std::span<const FreeQuarter::Square> squares, Diagonals taken, std::size_t queens,
                      std::span<HalfList> lists) {
  std::array<HalfPlacement, 129> open;
  std::size_t open_count = 0;
  for (const auto& [diagonals, lines] : squares) {
    open[open_count] = lines;
    open_count += (diagonals & taken) == 0 ? 1 : 0;
  }
  for (HalfList& list : lists) list.size = 0;
  *lists[0].room_for(1) = 0;
  lists[0].size = 1;
  std::size_t most = 0;
  for (std::size_t first = 0, end = 0; first < open_count; first = end) {
    while (end < open_count && (open[end] & open[first] & 0xFFFF) != 0) ++end;
    // From the most queens down, so that no list has this row's squares while it is read.
    for (std::size_t placed = std::min(most + 1, queens); placed-- > 0;) {
      HalfList& longer = lists[placed + 1];
      HalfPlacement* to = longer.room_for((end - first) * lists[placed].size);
      for (std::size_t at = first; at < end; ++at)
        to = copy_disjoint(lists[placed].placements(), open[at], open[at], to);
      longer.size = to - longer.storage.data();
    }
    most += most < queens && lists[most + 1].size > 0 ? 1 : 0;
  }
}

/// For each value of each piece, the placements of the layer that avoid those lines.
inline void tabulate_pieces(std::span<const HalfPlacement> layer, HalvesScratch& scratch) {
  Line* const planes = scratch.planes.data();
  slice<4>(layer.data(), planes);
  for (unsigned piece = 0; piece < line_pieces; ++piece) {
    Line* const table = &scratch.allowed[piece << bits_per_piece];
    table[0] = first_bits(layer.size());
    for (unsigned bit = piece * bits_per_piece, known = 1; known < 1U << bits_per_piece && bit < 32;
         ++bit, known *= 2) {
      for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
        const auto used = hn::Load(word_tag, &planes[bit].words[word]);
        for (unsigned set = 0; set < known; ++set)
          hn::Store(hn::AndNot(used, hn::Load(word_tag, &table[set].words[word])), word_tag,
                    &table[known + set].words[word]);
      }
    }
  }
}

/// Words of fits that are not zero. A word's source has the lines of the placement that they fit in its upper
/// half, and the word's place in the line in its lower.
struct FitWords {
  std::uint64_t *bits, *sources;
  std::size_t count = 0;

  template <class Words>
  HWY_INLINE void add(Words some_bits, Words some_sources) {
    const auto any = hn::Not(hn::Eq(some_bits, hn::Zero(word_tag)));
    store_packed(some_sources, any, sources + count);
    count += store_packed(some_bits, any, bits + count);
  }
};

HWY_INLINE void test_round(std::span<const HalfPlacement> round, const Line* allowed, FitWords& found) {
  for (const HalfPlacement placement : round) {
    const auto lines = static_cast<std::uint32_t>(placement);
    for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
      const auto load = [&](unsigned piece) HWY_ATTR {
        const std::uint32_t set = lines >> piece * bits_per_piece & ((1U << bits_per_piece) - 1);
        return hn::Load(word_tag, &allowed[(piece << bits_per_piece) + set].words[word]);
      };
      auto fits = load(0);
      for (unsigned piece = 1; piece < line_pieces; ++piece) fits = hn::And(fits, load(piece));
      found.add(fits, hn::Or(hn::Set(word_tag, placement << 32), hn::Iota(word_tag, word)));
    }
  }
}

/// Takes the lowest bit of each word, and writes its source with the place in the layer that it stands for.
HWY_INLINE void take_lowest_fits(FitWords& found, std::uint64_t* fits) {
  const std::size_t count = std::exchange(found.count, 0);
  hn::StoreU(hn::Zero(word_tag), word_tag, found.bits + count);
  for (std::size_t at = 0; at < count; at += hn::Lanes(word_tag)) {
    const auto bits = hn::LoadU(word_tag, found.bits + at), sources = hn::LoadU(word_tag, found.sources + at);
    const auto less_one = hn::Sub(bits, hn::Set(word_tag, 1));
    const auto lowest = hn::PopulationCount(hn::AndNot(bits, less_one));
    hn::StoreU(hn::Add(sources, hn::ShiftLeft<3>(lowest)), word_tag, fits + at);
    found.add(hn::And(bits, less_one), sources);
  }
}

/// Adds up the values of the fits between a tabulated layer and a round of the other half.
HWY_NOINLINE inline std::uint64_t sum_round(const HalfPlacement* layer, std::span<const HalfPlacement> round,
                                            const CellValues& cells, HalvesScratch& scratch) {
  FitWords found{scratch.bits.data(), scratch.sources.data()};
  test_round(round, scratch.allowed.data(), found);
  std::uint64_t* const fits = scratch.fits.data();
  std::size_t count = 0;
  while (found.count > 0) {
    const std::size_t first = std::exchange(count, count + found.count);
    take_lowest_fits(found, fits + first);
  }
  // The values are too many for the cache. In a loop of their own, many can wait together.
  const std::uint32_t* const row_places = cells.row_places.data();
  const std::uint32_t* const column_places = cells.column_places.data();
  const std::uint16_t* const values = cells.values.data();
  for (std::uint64_t& fit : std::span(fits, count)) {
    const auto lines = static_cast<std::uint32_t>(fit >> 32 | layer[static_cast<std::uint32_t>(fit)]);
    fit = row_places[lines & 0xFFFF] + column_places[lines >> 16];
    hwy::Prefetch(values + fit);
  }
  std::uint64_t sum = 0;
  for (const std::uint64_t cell : std::span(fits, count)) sum += values[cell];
  return sum;
}

inline std::uint64_t sum_pairs(std::span<const HalfPlacement> few, std::span<const HalfPlacement> many,
                               const CellValues& cells, HalvesScratch& scratch) {
  std::uint64_t sum = 0;
  for (std::size_t first = 0; first < few.size(); first += layer_size) {
    const auto layer = few.subspan(first, std::min(layer_size, few.size() - first));
    // Neighbours in a list tend to share the rows at the edges, which are the busiest: the layer's pivots.
    HalfPlacement pivots = 0xFFFF'FFFF;
    for (const HalfPlacement placement : layer) pivots &= placement;
    HalfPlacement* const start = scratch.candidates.room_for(many.size());
    std::span<const HalfPlacement> rest(start, copy_disjoint(many, pivots, 0, start));
    if (!rest.empty()) tabulate_pieces(layer, scratch);
    while (!rest.empty()) {
      const auto round = rest.first(std::min(rest.size(), tests_per_round));
      sum += sum_round(layer.data(), round, cells, scratch);
      rest = rest.subspan(round.size());
    }
  }
  return sum;
}

// No overflow: a quarter has fewer than 2^48 placements.
inline std::uint64_t join_halves(const FreeQuarter& quarter, Diagonals taken, int queens,
                                 const CellValues& cells, HalvesScratch& scratch) {
  scratch.planes.resize(64);
  scratch.allowed.resize(line_pieces << bits_per_piece);
  for (auto* const words : {&scratch.bits, &scratch.sources})
    words->resize(tests_per_round * Line::word_count + overrun);
  scratch.fits.resize(tests_per_round * layer_size + overrun);
  for (const std::size_t half : {0, 1}) list_half(quarter.halves[half], taken, queens, scratch.lists[half]);
  std::uint64_t sum = 0;
  for (int on_first = 0; on_first <= queens; ++on_first) {
    const auto one = scratch.lists[0][on_first].placements(),
               other = scratch.lists[1][queens - on_first].placements();
    sum += one.size() < other.size() ? sum_pairs(one, other, cells, scratch)
                                     : sum_pairs(other, one, cells, scratch);
  }
  return sum;
}

}  // namespace queens::counting::HWY_NAMESPACE
