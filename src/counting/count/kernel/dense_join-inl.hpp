// The join for colours where many pairs fit. For each outer placement it counts the fits in each byte of the
// layers, brings the counts to their lanes as deal.hpp describes, and adds them to the placement's table row.
// No single pair is ever visited. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

using Bytes = decltype(hn::Zero(byte_tag));

#if HWY_TARGET == HWY_AVX3_DL
constexpr std::size_t shuffle_reach = lanes_per_block;

// There are registers enough to keep every shuffle in one. Highway 1.0.3 lacks this instruction.
class Shuffle {
 public:
  HWY_INLINE void set(const Line& sources) {
    sources_ = _mm512_load_si512(&sources);
    present_ = ~_mm512_movepi8_mask(sources_);
  }
  HWY_INLINE Bytes operator()(Bytes bytes, std::size_t /*first_lane*/) const {
    return {_mm512_maskz_permutexvar_epi8(present_, sources_, bytes.raw)};
  }

 private:
  __m512i sources_;
  __mmask64 present_;
};
#else
constexpr std::size_t shuffle_reach = HWY_TARGET == HWY_SCALAR ? 1 : neighbouring_lanes;

class Shuffle {
 public:
  HWY_INLINE void set(const Line& sources) { sources_ = &sources; }
  HWY_INLINE Bytes operator()(Bytes bytes, std::size_t first_lane) const {
    return hn::TableLookupBytesOr0(bytes, hn::Load(byte_tag, sources_->bytes() + first_lane));
  }

 private:
  const Line* sources_;
};
#endif

HWY_INLINE std::uint64_t nonzero_bytes(Bytes bytes) {
  return mask_bits(byte_tag, hn::Ne(bytes, hn::Zero(byte_tag)));
}

/// Far enough for a table row to arrive from the last level of cache.
constexpr std::size_t rows_ahead = 32;
/// Up to this many rows stay in the L2 cache, with their outer list, and asking for them only costs time.
constexpr std::size_t most_near_rows = 9000;
/// A mistaken branch costs as much as writing this many carries.
constexpr std::size_t notes_for_a_branch = 14;

/// Returns the end of the carries. If a cell `often_wraps`, every placement writes one, and only real ones
/// are kept.
template <std::size_t depth, bool is_straight>
HWY_NOINLINE Carry* add_fits(std::span<const OuterPlacement> placements, const Line* allowed,
                             const Deal& deal, Line* rows, bool is_far, bool often_wraps, Carry* carries) {
  std::array<Shuffle, depth> ends;
  std::array<Shuffle, Deal::most_column_ends> column_ends;
  Shuffle previous;
  for (std::size_t layer = 0; layer < depth; ++layer) ends[layer].set(deal.end_in(layer));
  for (std::size_t index = 0; index < column_ends.size(); ++index)
    column_ends[index].set(deal.column_end(index));
  previous.set(deal.previous());

  for (const OuterPlacement& placement : placements) {
    if (is_far) {
      hwy::Prefetch(&placement + look_ahead);
      hwy::Prefetch(rows + (&placement)[rows_ahead].table_row);
    }
    const Fits fits(allowed, placement);
    const std::uint32_t row = placement.table_row;
    std::uint8_t* const cells = rows[row].bytes();
    Line lost;
    Bytes any_lost = hn::Zero(byte_tag);
    for (std::size_t lane = 0; lane < lanes_per_block; lane += hn::Lanes(byte_tag)) {
      Bytes sums = bits_in_each(fits.vector(byte_tag, 0, lane)), above_end = hn::Zero(byte_tag);
      for (std::size_t layer = 1; layer < depth; ++layer) {
        above_end = hn::Add(above_end, ends[layer](sums, lane));
        sums = hn::Add(sums, bits_in_each(fits.vector(byte_tag, layer, lane)));
      }
      Bytes counts = depth == 1 ? above_end : hn::Sub(above_end, previous(above_end, lane));
      for (const Shuffle& column_end : column_ends) counts = hn::Add(counts, column_end(sums, lane));
      if constexpr (is_straight) counts = sums;
      const Bytes after = hn::Add(hn::Load(byte_tag, cells + lane), counts);
      hn::Store(after, byte_tag, cells + lane);
      const Bytes shortfall = hn::SaturatedSub(counts, after);  // Not 0 if the cell has wrapped round.
      hn::Store(shortfall, byte_tag, lost.bytes() + lane);
      any_lost = hn::Or(any_lost, shortfall);
    }
    if (!often_wraps && HWY_LIKELY(hn::AllTrue(byte_tag, hn::Eq(any_lost, hn::Zero(byte_tag))))) continue;
    std::uint64_t wrapped = 0;
    for (std::size_t lane = 0; lane < lanes_per_block; lane += hn::Lanes(byte_tag))
      wrapped |= nonzero_bytes(hn::Load(byte_tag, lost.bytes() + lane)) << lane;
    *carries = {wrapped, row};
    carries += wrapped != 0 ? 1 : 0;
  }
  return carries;
}

/// Readies the sieve for the first lanes, and returns how many.
inline std::size_t load_block(std::span<const InnerLane> lanes, JoinScratch& scratch) {
  scratch.sieved[0].lists.clear();
  for (const InnerLane& lane : lanes.first(lanes_per_block))
    scratch.sieved[0].lists.push_back(lane.placements);
  return lanes_per_block;
}

inline void join_densely(const Join& join, const Group& group, const Survivors& survivors,
                         std::size_t members, std::size_t block) {
  JoinScratch& scratch = join.scratch;
  Deal& deal = scratch.deal;
  scratch.carries.resize(std::max(scratch.carries.size(), members));
  const bool is_far = join.outer.table_row_count() > most_near_rows;
  BlockLists rest;
  std::ranges::copy(survivors.lists, rest.begin());
  while (deal.take(rest, shuffle_reach)) {
    with_depth<Deal::most_layers>(deal.layers(), [&](auto depth) HWY_ATTR {
      evaluate_dictionary<depth>(join, group, deal.words(), deal.present());
      Carry* end = scratch.carries.data();
      const auto add = deal.is_straight() ? add_fits<depth, (depth <= Deal::most_straight_layers)>
                                          : add_fits<depth, false>;
      group.for_each_kept(join.skipped, [&](std::span<const OuterPlacement> kept) {
        end =
            add(kept, scratch.allowed.data(), deal, join.table.low(block), is_far, scratch.often_wraps, end);
      });
      const std::span<const Carry> carries(scratch.carries.data(), end);
      join.table.carry(block, carries);
      scratch.often_wraps = carries.size() * notes_for_a_branch > members;
    });
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
