// Discards the inner placements that use one of a group's pivots. The list is sorted by its busiest
// diagonals, so most that go are never read: only some runs of it can survive, and those are filtered by the
// other pivots. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

inline void sieve(const SortedList& from, Diagonals pivots, Candidates& to) {
  const Diagonals* const free = from.all().free.data();
  const std::uint32_t* const lanes = from.all().lanes.data();
  Diagonals* const kept_free = to.free.data();
  std::uint32_t* const kept_lanes = to.lanes.data();
  std::size_t kept = 0;
  for (SortedList::Runs run(from, pivots); !run.done(); run.advance()) {
    const std::size_t end = run.end();
#if HWY_TARGET <= HWY_AVX3
    // By half-words, because Highway 1.0.3 is slow to compress words. Pivots are in the upper half.
    constexpr hn::Repartition<std::uint32_t, decltype(word_tag)> half_tag;
    constexpr hn::Half<decltype(half_tag)> lane_tag;
    const auto wanted = hn::Set(half_tag, static_cast<std::uint32_t>(pivots >> 32));
    for (std::size_t at = run.first(); at < end; at += hn::Lanes(word_tag)) {
      const auto some = hn::LoadU(word_tag, free + at),
                 their_lanes = hn::PromoteTo(word_tag, hn::LoadU(lane_tag, lanes + at));
      const auto blocked = hn::AndNot(hn::DupOdd(hn::BitCast(half_tag, some)), wanted);
      const auto survive = hn::And(hn::Eq(blocked, hn::Zero(half_tag)),
                                   hn::FirstN(half_tag, 2 * std::min(end - at, hn::Lanes(word_tag))));
      const auto compress = [&](auto words) HWY_ATTR {
        return hn::BitCast(word_tag, hn::Compress(hn::BitCast(half_tag, words), survive));
      };
      hn::StoreU(compress(some), word_tag, kept_free + kept);
      hn::StoreU(hn::TruncateTo(lane_tag, compress(their_lanes)), lane_tag, kept_lanes + kept);
      kept += hn::CountTrue(half_tag, survive) / 2;
    }
#else
    // Without a compress instruction, this beats Highway's emulation.
    for (std::size_t at = run.first(); at < end; ++at) {
      const Diagonals one = free[at];
      kept_free[kept] = one;
      kept_lanes[kept] = lanes[at];
      kept += (one & pivots) == pivots ? 1 : 0;
    }
#endif
  }
  to.count = kept;
}

}  // namespace queens::counting::HWY_NAMESPACE
