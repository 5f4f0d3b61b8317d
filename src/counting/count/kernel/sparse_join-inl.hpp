// The join for colours where few pairs fit. Survivors of all lanes fill the layers without gaps. A first loop
// only marks the words of fits that are not zero; those few are then worked out again and their bits visited.
// Every loop is free of unpredictable branches, which would cost more than the work itself. Part of
// vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// More layers at once would share the decoding of an outer placement, but overflow the L1 cache.
constexpr std::size_t max_depth = 4;
constexpr std::size_t placements_per_round = 512;
constexpr std::size_t marks_per_round = placements_per_round * max_depth * Line::word_count;

/// Takes one bit from each word and keeps the words that have more. Returns how many those are.
template <class Visit>
HWY_INLINE std::size_t visit_lowest_bits(PendingBits* queue, std::size_t count, const Visit& visit) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; ++at) {
    PendingBits word = queue[at];
    visit(word, static_cast<std::uint32_t>(std::countr_zero(word.bits)));
    word.bits &= word.bits - 1;
    queue[kept] = word;
    kept += word.bits != 0 ? 1 : 0;
  }
  return kept;
}

/// Queues a bit for each placement, layer and word, in that order, that has a fit. Returns the queue's
/// length.
template <std::size_t depth>
HWY_NOINLINE std::size_t mark_fits(std::span<const OuterPlacement> placements, const Line* allowed,
                                   PendingBits* queue) {
  std::array<std::uint64_t, marks_per_round / 64> marks;
  const std::size_t words = (placements.size() * depth + 7) / 8;
  marks[words - 1] = 0;
  auto* next = reinterpret_cast<std::uint8_t*>(marks.data());
  for (const OuterPlacement& placement : placements) {
    hwy::Prefetch(&placement + look_ahead);
    const Fits fits(allowed, placement);
    for (std::size_t layer = 0; layer < depth; ++layer) {
      std::uint64_t byte = 0;
      for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
        byte |= mask_bits(word_tag, hn::Eq(fits.vector(word_tag, layer, word), hn::Zero(word_tag))) << word;
      }
      *next++ = static_cast<std::uint8_t>(~byte);
    }
  }
  std::size_t queued = 0;
  for (std::uint32_t word = 0; word < words; ++word) {
    queue[queued] = {marks[word], 64 * word, 0};
    queued += marks[word] != 0 ? 1 : 0;
  }
  return queued;
}

/// Queues the marked words themselves in scratch.hits, and returns how many they are.
template <std::size_t depth>
HWY_NOINLINE std::size_t fetch_marked(JoinScratch& scratch, std::span<const OuterPlacement> placements,
                                      std::size_t marked) {
  const Line* const allowed = scratch.allowed.data();
  PendingBits* const hits = scratch.hits.data();
  std::size_t queued = 0;
  const auto fetch = [&](const PendingBits& marks, std::uint32_t bit) HWY_ATTR {
    const std::uint32_t line = (marks.first + bit) / 8, word = bit % 8, layer = line % depth;
    const OuterPlacement& placement = placements[line / depth];
    hits[queued++] = {Fits(allowed, placement).word(layer, word), layer * std::uint32_t{layer_size} + word,
                      placement.table_row};
  };
  while (marked > 0) marked = visit_lowest_bits(scratch.marks.data(), marked, fetch);
  return queued;
}

/// A lane has too few survivors to repay a loop of its own in the sieve. So 2 to this power make a *bundle*,
/// in which a placement has its lane in the bits that no diagonal uses.
inline int bundle_bits(const Join& join) { return std::min(join.spare_bits, 16); }

// The table may be larger than the cache, so one loop asks for the cells and the next counts in them.
inline void count_hits(const Join& join, std::size_t queued, const Diagonals* survivors,
                       const std::uint16_t* bundles, std::size_t first_block) {
  const int shift = bundle_bits(join);
  std::uint8_t* const bytes = join.table.low(first_block)->bytes();
  std::uint32_t* const cells = join.scratch.cells.data();
  const std::size_t rows = join.table.rows();
  while (queued > 0) {
    std::size_t found = 0;
    queued = visit_lowest_bits(
        join.scratch.hits.data(), queued, [&](const PendingBits& fits, std::uint32_t bit) HWY_ATTR {
          const std::size_t survivor = fits.first + bit * Line::word_count;
          const std::size_t lane =
              std::size_t{bundles[survivor]} << shift | (survivors[survivor] & ((1U << shift) - 1));
          const std::size_t cell =
              (lane / lanes_per_block * rows + fits.table_row) * lanes_per_block + lane % lanes_per_block;
          hwy::Prefetch(bytes + cell);
          cells[found++] = static_cast<std::uint32_t>(cell);
        });
    for (const std::uint32_t cell : std::span(cells, found)) {
      if (HWY_LIKELY(++bytes[cell] != 0)) continue;
      join.scratch.carries.push_back({1ULL << cell % lanes_per_block, cell / std::uint32_t{lanes_per_block}});
    }
  }
}

/// Readies the sieve for some whole blocks of the first lanes, and returns how many lanes.
inline std::size_t load_bundles(std::span<const InnerLane> lanes, const Join& join) {
  // More would fill the last layer better, but the sieve needs three times their memory.
  constexpr std::size_t enough_placements = 1 << 21;
  std::size_t count = 0, placements = 0;
  while (count % lanes_per_block != 0 || (count < lanes.size() && placements < enough_placements))
    placements += lanes[count++].placements.size();

  JoinScratch& scratch = join.scratch;
  scratch.marks.resize(marks_per_round / 64);
  scratch.hits.resize(marks_per_round);
  scratch.cells.resize(marks_per_round);
  Survivors& all = scratch.sieved[0];
  all.lists.clear();
  Diagonals* end = all.make_room(placements);
  const std::size_t bundle = std::size_t{1} << bundle_bits(join);
  for (std::size_t first = 0; first < count; first += bundle) {
    const Diagonals* const start = end;
    for (std::size_t lane = first; lane < std::min(count, first + bundle); ++lane)
      end = copy_disjoint(lanes[lane].placements, 0, lane - first, end);
    all.lists.emplace_back(start, end - start);
  }
  return count;
}

/// Notes the bundle of each survivor, and returns how many they are.
inline std::size_t note_bundles(const Survivors& survivors, std::vector<std::uint16_t>& bundle_of) {
  bundle_of.resize(std::max(bundle_of.size(), survivors.storage.size()));
  auto next = bundle_of.begin();
  for (std::size_t bundle = 0; bundle < survivors.lists.size(); ++bundle)
    next = std::fill_n(next, survivors.lists[bundle].size(), static_cast<std::uint16_t>(bundle));
  return next - bundle_of.begin();
}

inline void join_sparsely(const Join& join, const Group& group, const Survivors& survivors,
                          std::size_t first_block) {
  JoinScratch& scratch = join.scratch;
  const std::size_t count = note_bundles(survivors, scratch.bundle_of);
  scratch.carries.clear();
  std::size_t layers = (count + layer_size - 1) / layer_size, first = 0;
  for (std::size_t passes = (layers + max_depth - 1) / max_depth; passes > 0; --passes) {
    with_depth<max_depth>(layers / passes, [&](auto depth) HWY_ATTR {
      std::array<Line, depth> present;
      for (std::size_t layer = 0; layer < depth; ++layer)
        present[layer] = first_bits(count - first - layer * layer_size);
      evaluate_dictionary<depth>(join, group, &survivors.storage[first], present.data());
      group.for_each_kept(join.skipped, [&](std::span<const OuterPlacement> kept) HWY_ATTR {
        for (std::size_t done = 0; done < kept.size(); done += placements_per_round) {
          const auto round = kept.subspan(done, std::min(placements_per_round, kept.size() - done));
          const std::size_t marked = mark_fits<depth>(round, scratch.allowed.data(), scratch.marks.data());
          count_hits(join, fetch_marked<depth>(scratch, round, marked), &survivors.storage[first],
                     &scratch.bundle_of[first], first_block);
        }
      });
      layers -= depth;
      first += depth * layer_size;
    });
  }
  join.table.carry(first_block, scratch.carries);
}

}  // namespace queens::counting::HWY_NAMESPACE
