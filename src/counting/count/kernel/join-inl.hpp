// Joins the two quarters of a colour, some blocks of lanes at a time: for each outer group, sieves the inner
// placements by its pivots, and hands the survivors to the dense or the sparse join. Part of
// vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

// It arrives while the sieve runs.
inline void prefetch_start(const Group& group) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(group.placements.data());
  for (std::size_t at = 0; at < look_ahead * sizeof(OuterPlacement); at += sizeof(Line))
    hwy::Prefetch(bytes + at);
  for (std::size_t at = 0; at < group.dictionary.size(); at += sizeof(Line) / sizeof(DictionaryEntry))
    hwy::Prefetch(&group.dictionary[at]);
}

inline void join_blocks(const Join& join, std::size_t first_block) {
  std::size_t top = 0;
  for (const Group& group : join.outer.groups()) {
    if (join.stop.stop_requested()) return;
    std::size_t members = 0;
    group.for_each_kept(join.skipped, [&](auto kept) { members += kept.size(); });
    if (members == 0 && !group.placements.empty()) continue;
    if (members > 0) prefetch_start(group);
    const Survivors& survivors = sieve(join.scratch.sieved, top, group.pivots);
    if (members == 0) continue;
    if (join.kind == JoinKind::dense) {
      join_densely(join, group, survivors, members, first_block);
    } else {
      join_sparsely(join, group, survivors, first_block);
    }
  }
}

inline void join_lists(const Join& join) {
  for (auto rest = join.lanes; !rest.empty();) {
    const std::size_t first_block = (join.lanes.size() - rest.size()) / lanes_per_block;
    rest = rest.subspan(join.kind == JoinKind::dense ? load_block(rest, join.scratch)
                                                     : load_bundles(rest, join));
    join_blocks(join, first_block);
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
