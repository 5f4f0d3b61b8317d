// Discards the inner placements that use one of a group's pivots. The list after each pivot is kept, and
// neighbouring groups start with the same pivots, so a group costs one pass over an already short list.
// Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// The joins read whole layers, so a list has room for one more.
constexpr std::size_t layer_size = 512;

inline void make_room(Survivors& list, std::size_t count) {
  if (list.free.size() >= count + layer_size) return;
  list.free.resize(count + layer_size);
  list.lanes.resize(count + layer_size);
}

// Padding leaves no diagonal free, so it survives no pivot and fits no placement.
inline void close_list(Survivors& list, std::size_t count) {
  list.count = count;
  std::fill_n(&list.free[count], Line::word_count, 0);
}

/// Starts from the `part`-th of `parts` equal shares of each lane. Lanes take turns, so that neighbours in
/// the list do not wait for each other's counters, nor fit the same outer placement.
inline void load_sieve(std::span<const Lane> lanes, std::size_t part, std::size_t parts,
                       JoinScratch& scratch) {
  std::size_t longest = 0, total = 0;
  for (const Lane& lane : lanes) {
    longest = std::max(longest, lane.placements.size());
    total += lane.placements.size() / parts + 1;
  }
  Survivors& all = scratch.survivors[0];
  make_room(all, total);
  std::size_t count = 0;
  for (std::size_t slot = part; slot < longest; slot += parts) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      if (slot >= lanes[lane].placements.size()) continue;
      all.free[count] = ~lanes[lane].placements[slot];
      all.lanes[count++] = lane;
    }
  }
  close_list(all, count);
  for (Survivors& list : scratch.survivors) list.pivots = 0;
}

inline void apply_pivot(const Survivors& from, Diagonals pivot, Survivors& to) {
  make_room(to, from.count);
  const std::uint64_t *const free = from.free.data(), *const lanes = from.lanes.data();
  std::uint64_t *const kept_free = to.free.data(), *const kept_lanes = to.lanes.data();
  const std::size_t count = from.count;
  std::size_t kept = 0;
#if HWY_TARGET <= HWY_AVX3
  for (std::size_t at = 0; at < count; at += hn::Lanes(word_tag)) {
    const auto some = hn::LoadU(word_tag, free + at);
    const auto survive = hn::TestBit(some, hn::Set(word_tag, pivot));
    hn::CompressStore(some, survive, word_tag, kept_free + kept);
    kept += hn::CompressStore(hn::LoadU(word_tag, lanes + at), survive, word_tag, kept_lanes + kept);
  }
#else
  // Without a compress instruction, this beats Highway's emulation.
  for (std::size_t at = 0; at < count; ++at) {
    const std::uint64_t one = free[at];
    kept_free[kept] = one;
    kept_lanes[kept] = lanes[at];
    kept += (one & pivot) != 0 ? 1 : 0;
  }
#endif
  close_list(to, kept);
  to.pivots = from.pivots | pivot;
}

inline Survivors& survivors_of(Diagonals pivots, JoinScratch& scratch) {
  Survivors* list = scratch.survivors.data();
  for (; list->pivots != pivots; ++list) {
    const Diagonals next = std::bit_floor(pivots ^ list->pivots);
    if (list[1].pivots != (list->pivots | next)) apply_pivot(*list, next, list[1]);
  }
  return *list;
}

}  // namespace queens::counting::HWY_NAMESPACE
