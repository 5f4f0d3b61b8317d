// Joins the two quarters of a colour: for each outer group, sieve the inner placements by its pivots, and
// hand the survivors to the dense or the sparse join. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

// It arrives while the sieve runs.
inline void prefetch_start(const Group& group) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(group.placements.data());
  for (std::size_t at = 0; at < look_ahead * sizeof(OuterPlacement); at += sizeof(Line))
    hwy::Prefetch(bytes + at);
  for (std::size_t at = 0; at < group.dictionary.size(); at += sizeof(Line) / sizeof(DictionaryEntry))
    hwy::Prefetch(&group.dictionary[at]);
}

inline void join_lanes(const Join& join, std::span<const InnerLane> lanes, std::size_t first_block) {
  std::size_t longest = 0, total = 0;
  for (const InnerLane& lane : lanes) {
    longest = std::max(longest, lane.placements.size());
    total += lane.placements.size();
  }
  const bool dense = join.kind == JoinKind::dense;
  const std::size_t parts = (dense ? longest * lanes_per_block : total) / join.most_in_sieve + 1;

  for (std::size_t part = 0; part < parts; ++part) {
    join.scratch.inner.load(lanes, part, parts);
    Candidates& survivors = join.scratch.survivors;
    survivors.make_room(join.scratch.inner.all().count);
    for (const Group& group : join.outer.groups()) {
      if (join.stop.stop_requested()) return;
      bool is_needed = false;
      group.for_each_kept(join.skipped, [&](auto) { is_needed = true; });
      if (!is_needed) continue;
      prefetch_start(group);
      sieve(join.scratch.inner, group.pivots, survivors);
      if (survivors.count == 0) continue;
      if (dense) {
        join_densely(join, group, survivors, first_block);
      } else {
        join_sparsely(join, group, survivors);
      }
    }
  }
}

inline void join_lists(const Join& join) {
  join.scratch.planes.resize(64 * max_depth);
  join.scratch.allowed.resize(layer_stride * max_depth);
  if (join.kind == JoinKind::sparse) {
    join.scratch.marks.resize(marks_per_round / 64);
    join.scratch.hits.resize(marks_per_round);
    join.scratch.cells.resize(marks_per_round);
    return join_lanes(join, join.lanes, 0);
  }
  for (std::size_t block = 0; block < join.lanes.size() / lanes_per_block; ++block) {
    join_lanes(join, join.lanes.subspan(block * lanes_per_block, lanes_per_block), block);
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
