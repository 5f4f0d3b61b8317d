// Discards the inner placements that use one of a group's pivots. The list is sorted by its busiest
// diagonals, so most that go are never read: only some runs of it can survive, and those are filtered by the
// other pivots. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// Pivots are always in the upper half of a word, so one loop reads only those halves and notes the places of
/// the survivors. A second fetches them.
inline void sieve(const SortedList& from, Diagonals pivots, Candidates& to) {
  const std::uint32_t* const halves = from.upper_halves();
  const Diagonals* const free = from.all().free.data();
  const std::uint32_t* const lanes = from.all().lanes.data();
  const auto wanted = hn::Set(half_tag, static_cast<std::uint32_t>(pivots >> 32));
  std::uint32_t* const places = to.lanes.data();
  std::size_t kept = 0;
  for (SortedList::Runs run(from, pivots); !run.done(); run.advance()) {
    const std::size_t end = run.end();
    for (std::size_t at = run.first(); at < end; at += hn::Lanes(half_tag)) {
      for (std::size_t word = 0; word < hn::Lanes(half_tag); word += Line::word_count)
        hwy::Prefetch(free + at + word);
      hwy::Prefetch(lanes + at);
      const auto survive =
          hn::And(hn::Eq(hn::And(hn::LoadU(half_tag, halves + at), wanted), hn::Zero(half_tag)),
                  hn::FirstN(half_tag, std::min(end - at, hn::Lanes(half_tag))));
      const Packer packer(survive);
      hn::StoreU(hn::Add(packer.lanes(), hn::Set(half_tag, static_cast<std::uint32_t>(at))), half_tag,
                 places + kept);
      kept += packer.count();
    }
  }
  Diagonals* const kept_free = to.free.data();
  for (std::size_t at = 0; at < kept; ++at) {
    kept_free[at] = free[places[at]];
    places[at] = lanes[places[at]];
  }
  to.count = kept;
}

}  // namespace queens::counting::HWY_NAMESPACE
