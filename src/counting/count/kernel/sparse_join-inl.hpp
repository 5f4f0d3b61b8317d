// The join for colours where few pairs fit. Survivors of all lanes fill the layers without gaps. A first loop
// only marks the words of fits that are not zero; those few are then worked out again and their bits visited.
// Every loop is free of unpredictable branches, which would cost more than the work itself. Part of
// vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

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

// The table may be larger than the cache, so one loop asks for the cells and the next counts in them.
inline void count_hits(const Join& join, std::size_t queued, const std::uint32_t* lanes) {
  std::uint8_t* const bytes = join.table.low(0)->bytes();
  std::uint32_t* const cells = join.scratch.cells.data();
  const std::size_t rows = join.table.rows();
  while (queued > 0) {
    std::size_t found = 0;
    queued = visit_lowest_bits(
        join.scratch.hits.data(), queued, [&](const PendingBits& fits, std::uint32_t bit) HWY_ATTR {
          const std::size_t lane = lanes[fits.first + bit * Line::word_count];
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

inline void join_sparsely(const Join& join, const Group& group, Candidates& survivors) {
  const std::size_t layers = (survivors.count + layer_size - 1) / layer_size;
  std::fill(&survivors.free[survivors.count], &survivors.free[layers * layer_size], 0);
  join.scratch.carries.clear();
  for_each_pass(layers, [&](auto depth, std::size_t first_layer) HWY_ATTR {
    evaluate_dictionary<depth>(join, group, &survivors.free[first_layer * layer_size]);
    group.for_each_kept(join.skipped, [&](std::span<const OuterPlacement> kept) HWY_ATTR {
      for (std::size_t first = 0; first < kept.size(); first += placements_per_round) {
        const auto round = kept.subspan(first, std::min(placements_per_round, kept.size() - first));
        const std::size_t marked =
            mark_fits<depth>(round, join.scratch.allowed.data(), join.scratch.marks.data());
        count_hits(join, fetch_marked<depth>(join.scratch, round, marked),
                   &survivors.lanes[first_layer * layer_size]);
      }
    });
  });
  join.table.carry(0, join.scratch.carries);
}

}  // namespace queens::counting::HWY_NAMESPACE
