// The join for colours where many pairs fit. Each byte of a layer holds up to eight placements of one lane
// (see deal.hpp), so a popcount of each byte of the fits is ready to be added to the outer placement's table
// row. No single pair is ever visited. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

constexpr bool can_shuffle = HWY_TARGET != HWY_SCALAR;

constexpr hn::RebindToSigned<decltype(byte_tag)> sign_tag;
/// Far enough for a table row to arrive from the last level of cache.
constexpr std::size_t rows_ahead = 16;
/// Up to this many rows stay in the L2 cache, with their outer list, and asking for them only costs time.
constexpr std::size_t most_near_rows = 9000;

template <class Bytes>
HWY_INLINE std::uint64_t top_bits(Bytes bytes) {
  return mask_bits(sign_tag, hn::Lt(hn::BitCast(sign_tag, bytes), hn::Zero(sign_tag)));
}

/// Returns the end of the carries.
template <std::size_t depth, bool is_routed>
HWY_NOINLINE Carry* add_fits(std::span<const OuterPlacement> placements, const Line* allowed,
                             const Line* routes, Line* rows, bool is_far, Carry* carries) {
  static_assert(8 * Deal::routes_per_layer * depth < 128,
                "a cell wraps round just when it loses its top bit");
  for (const OuterPlacement& placement : placements) {
    if (is_far) {
      hwy::Prefetch(&placement + look_ahead);
      hwy::Prefetch(rows + (&placement)[rows_ahead].table_row);
    }
    const Fits fits(allowed, placement);
    std::uint8_t* const cells = rows[placement.table_row].bytes();
    Line lost;
    auto any_lost = hn::Zero(byte_tag);
    for (std::size_t lane = 0; lane < lanes_per_block; lane += hn::Lanes(byte_tag)) {
      const auto before = hn::Load(byte_tag, cells + lane);
      auto after = before;
      for (std::size_t layer = 0; layer < depth; ++layer) {
        const auto counts = bits_in_each(fits.vector(byte_tag, layer, lane));
        if constexpr (is_routed) {
          for (std::size_t route = 0; route < Deal::routes_per_layer; ++route) {
            const auto from =
                hn::Load(byte_tag, routes[layer * Deal::routes_per_layer + route].bytes() + lane);
            after = hn::Add(after, hn::TableLookupBytesOr0(counts, from));
          }
        } else {
          after = hn::Add(after, counts);
        }
      }
      hn::Store(after, byte_tag, cells + lane);
      hn::Store(hn::AndNot(after, before), byte_tag, lost.bytes() + lane);
      any_lost = hn::Or(any_lost, hn::AndNot(after, before));
    }
    if (HWY_LIKELY(top_bits(any_lost) == 0)) continue;
    Carry& carry = *carries++ = {0, placement.table_row};
    for (std::size_t lane = 0; lane < lanes_per_block; lane += hn::Lanes(byte_tag))
      carry.lanes |= top_bits(hn::Load(byte_tag, lost.bytes() + lane)) << lane;
  }
  return carries;
}

/// The survivors' lanes count from the start of `block`.
inline void join_densely(const Join& join, const Group& group, const Candidates& survivors,
                         std::size_t block) {
  Deal& deal = join.scratch.deal;
  deal.deal(survivors, can_shuffle);
  std::vector<Carry>& carries = join.scratch.carries;
  carries.resize(std::max(carries.size(), group.placements.size()));
  const bool is_far = join.outer.table_row_count() > most_near_rows;
  for_each_pass(deal.layers(), [&](auto depth, std::size_t first_layer) HWY_ATTR {
    evaluate_dictionary<depth>(join, group, deal.layer(first_layer));
    const auto add = deal.is_routed() ? add_fits<depth, can_shuffle> : add_fits<depth, false>;
    const Line* const routes = deal.is_routed() ? deal.routes(first_layer) : nullptr;
    Carry* end = carries.data();
    group.for_each_kept(join.skipped, [&](std::span<const OuterPlacement> kept) {
      end = add(kept, join.scratch.allowed.data(), routes, join.table.low(block), is_far, end);
    });
    join.table.carry(block, {carries.data(), end});
  });
}

}  // namespace queens::counting::HWY_NAMESPACE
