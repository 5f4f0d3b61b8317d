// Joins the two quarters of a colour: for each outer group, sieve the inner placements by its pivots, and
// hand the survivors to the dense or the sparse join. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

inline std::span<const OuterPlacement> within_table(const Group& group, const Table& table) {
  return {group.placements.begin(),
          std::ranges::lower_bound(group.placements, table.rows(), {}, &OuterPlacement::table_row)};
}

inline void join_lanes(const Join& join, std::span<const Lane> lanes, std::size_t first_block) {
  std::size_t longest = 0, total = 0;
  for (const Lane& lane : lanes) {
    longest = std::max(longest, lane.placements.size());
    total += lane.placements.size();
  }
  const bool dense = join.kind == JoinKind::dense;
  const std::size_t parts = (dense ? longest * lanes_per_block : total) / join.most_in_sieve + 1;
  if (dense) join.scratch.dealt.resize(std::max(join.scratch.dealt.size(), (longest / parts / 8 + 1) * 64));

  for (std::size_t part = 0; part < parts; ++part) {
    load_sieve(lanes, part, parts, join.scratch);
    for (const Group& group : join.outer.groups()) {
      if (join.stop.stop_requested()) return;
      if (group.placements.front().table_row >= join.table.rows()) continue;
      Survivors& survivors = survivors_of(group.pivots, join.scratch);
      if (survivors.count == 0) continue;
      if (dense) {
        join_densely(join, group, within_table(group, join.table), survivors, first_block);
      } else {
        join_sparsely(join, group, within_table(group, join.table), survivors);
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
    return join_lanes(join, join.lanes, 0);
  }
  for (std::size_t block = 0; block < join.lanes.size() / lanes_per_block; ++block) {
    join_lanes(join, join.lanes.subspan(block * lanes_per_block, lanes_per_block), block);
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
