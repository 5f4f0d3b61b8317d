// The join for colours where few pairs fit. Survivors of all lanes fill the layers without gaps. A first loop
// only marks the words of fits that are not zero; those few are then worked out again and their bits visited.
// Every loop is free of unpredictable branches, which would cost more than the work itself. Part of
// vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

constexpr std::size_t placements_per_round = 512;
constexpr std::size_t marks_per_round = placements_per_round * max_depth * Line::word_count;

/// Takes one bit from each word in turn and keeps the words that have more.
template <class Visit>
HWY_INLINE void visit_bits(PendingBits* queue, std::size_t count, const Visit& visit) {
  while (count > 0) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < count; ++at) {
      PendingBits word = queue[at];
      visit(word, static_cast<std::uint32_t>(std::countr_zero(word.bits)));
      word.bits &= word.bits - 1;
      queue[kept] = word;
      kept += word.bits != 0 ? 1 : 0;
    }
    count = kept;
  }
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

template <std::size_t depth>
HWY_NOINLINE void tally_marked(const Join& join, std::span<const OuterPlacement> placements,
                               std::size_t marked, const std::uint64_t* lanes) {
  const Line* const allowed = join.scratch.allowed.data();
  PendingBits* const hits = join.scratch.hits.data();
  std::size_t hit_words = 0;
  visit_bits(join.scratch.marks.data(), marked, [&](const PendingBits& marks, std::uint32_t bit) HWY_ATTR {
    const std::uint32_t line = (marks.first + bit) / 8, word = bit % 8, layer = line % depth;
    const OuterPlacement& placement = placements[line / depth];
    hits[hit_words++] = {Fits(allowed, placement).word(layer, word), layer * std::uint32_t{layer_size} + word,
                         placement.table_row};
  });
  Line* const cells = join.table.low(0);
  const std::size_t rows = join.table.rows();
  visit_bits(hits, hit_words, [&](const PendingBits& fits, std::uint32_t bit) HWY_ATTR {
    const std::size_t lane = lanes[fits.first + bit * Line::word_count];
    std::uint8_t& cell =
        cells[lane / lanes_per_block * rows + fits.table_row].bytes()[lane % lanes_per_block];
    if (HWY_UNLIKELY(++cell == 0))
      join.table.carry(lane / lanes_per_block, fits.table_row, 1ULL << lane % lanes_per_block);
  });
}

inline void join_sparsely(const Join& join, const Group& group, std::span<const OuterPlacement> placements,
                          Survivors& survivors) {
  const std::size_t layers = (survivors.count + layer_size - 1) / layer_size;
  std::fill(&survivors.free[survivors.count], &survivors.free[layers * layer_size], 0);
  for_each_pass(layers, [&](auto depth, std::size_t first_layer) HWY_ATTR {
    evaluate_dictionary<depth>(join, group, &survivors.free[first_layer * layer_size]);
    for (std::size_t first = 0; first < placements.size(); first += placements_per_round) {
      const auto round = placements.subspan(first, std::min(placements_per_round, placements.size() - first));
      const std::size_t marked =
          mark_fits<depth>(round, join.scratch.allowed.data(), join.scratch.marks.data());
      tally_marked<depth>(join, round, marked, &survivors.lanes[first_layer * layer_size]);
    }
  });
}

}  // namespace queens::counting::HWY_NAMESPACE
