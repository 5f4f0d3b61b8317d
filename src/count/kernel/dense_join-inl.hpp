// The join for colours where many pairs fit. Each byte of a layer holds up to eight placements of one lane,
// so a popcount of each byte of the fits is ready to be added to the outer placement's table row. No single
// pair is ever visited; the price is the padding of lanes that have fewer survivors than the fullest. Part of
// vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// Puts each survivor where slicing will bring it to its lane's byte. Returns the number of layers.
inline std::size_t deal_into_lanes(const Candidates& survivors, Line* dealt) {
  std::array<std::uint32_t, lanes_per_block> filled{};
  const Diagonals* const free = survivors.free.data();
  const std::uint32_t* const lanes = survivors.lanes.data();
  for (std::size_t at = 0, count = survivors.count; at < count; ++at) {
    const std::size_t lane = lanes[at], slot = filled[lane]++;
    dealt[slot / 8 * 64 + lane % 8 * 8 + slot % 8].words[lane / 8] = free[at];
  }
  std::uint32_t fullest = 0;
  for (const std::uint32_t slots : filled) fullest = std::max(fullest, slots);
  return (fullest + 7) / 8;
}

template <std::size_t depth>
HWY_NOINLINE void add_fits(std::span<const OuterPlacement> placements, const Line* allowed, Table& table,
                           std::size_t block) {
  static_assert(8 * depth < 256, "a pass may carry only once");
  Line* const rows = table.low(block);
  for (const OuterPlacement& placement : placements) {
    hwy::Prefetch(&placement + look_ahead);
    const Fits fits(allowed, placement);
    std::uint8_t* const cells = rows[placement.table_row].bytes();
    std::uint64_t wrapped = 0;
    for (std::size_t lane = 0; lane < lanes_per_block; lane += hn::Lanes(byte_tag)) {
      const auto before = hn::Load(byte_tag, cells + lane);
      auto after = before;
      for (std::size_t layer = 0; layer < depth; ++layer) {
        after = hn::Add(after, bits_in_each(fits.vector(byte_tag, layer, lane)));
      }
      hn::Store(after, byte_tag, cells + lane);
      wrapped |= mask_bits(byte_tag, hn::Lt(after, before)) << lane;
    }
    if (HWY_UNLIKELY(wrapped != 0)) table.carry(block, placement.table_row, wrapped);
  }
}

/// The survivors' lanes count from the start of `block`.
inline void join_densely(const Join& join, const Group& group, const Candidates& survivors,
                         std::size_t block) {
  Line* const dealt = join.scratch.dealt.data();
  const std::size_t layers = deal_into_lanes(survivors, dealt);
  for_each_pass(layers, [&](auto depth, std::size_t first_layer) HWY_ATTR {
    evaluate_dictionary<depth>(join, group, dealt[64 * first_layer].words.data());
    add_fits<depth>(group.kept, join.scratch.allowed.data(), join.table, block);
  });
  std::memset(dealt, 0, 64 * layers * sizeof(Line));
}

}  // namespace queens::counting::HWY_NAMESPACE
