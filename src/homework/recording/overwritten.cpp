// A row of slots that is overwritten and never cleared. Only the slots down to the current row hold queens,
// and a write that repeats the stale value cannot be seen at all. Where the search calls itself, the depth of
// the calls tells the current row; otherwise the slot that was written last does.
#include <algorithm>
#include <map>

#include "board/is_solution.hpp"
#include "recording/layouts.hpp"

namespace queens::homework {
namespace {

struct Write {
  int lowest = -1;
  int highest = -1;
  int count = 0;
};

Write write_at(const Subject& subject, std::size_t sample) {
  Write write;
  if (sample == 0) return write;
  const Shape& before = subject.shape(sample - 1);
  const Shape& now = subject.shape(sample);
  for (int slot = 0; slot < std::max(before.length(), now.length()); ++slot) {
    if (before.at(slot) == now.at(slot)) continue;
    if (write.count++ == 0) write.lowest = slot;
    write.highest = slot;
  }
  return write;
}

int depth_at(const Subject& subject, std::size_t sample) {
  return subject.recursion.depth[subject.recording.acting_frame(subject.track.samples[sample].step)];
}

/// Finds how the slot that is written goes with the depth of the call, if it does.
void match_depth(const Subject& subject, Layout& layout) {
  std::map<std::pair<int, int>, int> votes;  // By the opposite of the direction, so that forwards wins a tie.
  int writes = 0;
  for (std::size_t sample = 1; sample < subject.track.samples.size(); ++sample) {
    const Write write = write_at(subject, sample);
    const int depth = depth_at(subject, sample);
    if (depth == 0 || write.count == 0) continue;
    ++writes;
    ++votes[{-1, write.lowest - depth}];
    ++votes[{1, write.highest + depth}];
  }
  const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  // A swap through a third variable is two writes, of which only one is to the current row.
  if (best == votes.end() || 5 * best->second < 2 * writes) return;
  layout.direction = -best->first.first;
  layout.offset = best->first.second;
}

/// Whether a loop writes one slot at a time, and seldom skips ahead.
bool works_down_the_rows(const Subject& subject) {
  std::size_t skips = 0;
  int last = 0;
  for (std::size_t sample = 1; sample < subject.track.samples.size(); ++sample) {
    const Write write = write_at(subject, sample);
    if (write.count > 1 || write.lowest > last + 1) ++skips;
    last = write.lowest;
  }
  return skips <= 1 + subject.track.samples.size() / 6;
}

class SlotReader {
 public:
  SlotReader(const Subject& subject, const Layout& layout, const Bounds& bounds, Search& search)
      : subject_(subject), layout_(layout), bounds_(bounds), search_(search) {}

  void read() {
    const std::vector<Sample>& samples = subject_.track.samples;
    for (Index step = samples.front().step; step < subject_.recording.steps.size(); ++step) {
      if (next_ < samples.size() && samples[next_].step == step) on_write(step, next_++);
      if (layout_.offset) follow_calls(step);
    }
  }

 private:
  int level_of(int slot) const { return (slot - layout_.first) * layout_.direction; }
  int level_of_call(int depth) const { return level_of(*layout_.offset + layout_.direction * depth); }
  const Shape& slots() const { return subject_.shape(next_ - 1); }

  std::vector<Square> queens(int levels) const {
    std::vector<Square> path;
    for (int level = 0; level < levels; ++level) {
      const int slot = layout_.first + layout_.direction * level;
      const std::optional<int> column = column_in(slots(), slot);
      const std::optional<Square> queen = column ? within(bounds_, {slot, *column}) : std::nullopt;
      if (!queen) break;
      path.push_back(*queen);
    }
    return path;
  }

  /// Whether the stale value in the last slot completes a solution, so that writing it would not show.
  bool stale_value_completes(Index step) const {
    const std::vector<Square> full = queens(bounds_.size);
    if (std::ssize(full) < bounds_.size ||
        !is_solution(bounds_.size, [&](int row) { return full[row].column; })) {
      return false;
    }
    const Recording& recording = subject_.recording;
    const auto& samples = subject_.track.samples;
    const std::size_t later = next_ < samples.size() ? recording.steps[samples[next_].step].printed : 0;
    return full.back().column + bounds_.origin.column != layout_.symbol ||
           later > recording.steps[step].printed;
  }

  void show(Index step, int levels) {
    levels_ = levels;
    search_.show(step, queens(levels), subject_.recursion.owner[subject_.recording.acting_frame(step)]);
  }

  void on_write(Index step, std::size_t sample) {
    const Write write = write_at(subject_, sample);
    if (write.count == 0) return;
    const int slot = layout_.direction > 0 ? write.lowest : write.highest;
    const int depth = depth_at(subject_, sample);
    if (layout_.offset && level_of(slot) > level_of_call(depth)) return;
    const bool clears = slots().at(slot) == layout_.symbol;
    show(step, level_of(slot) + (clears ? 0 : 1));
    complete_with_stale_value(step);
  }

  void complete_with_stale_value(Index step) {
    if (levels_ == bounds_.size - 1 && !calls_for_last_row() && stale_value_completes(step))
      show(step, bounds_.size);
  }

  bool calls_for_last_row() {
    if (!deepest_) deepest_ = std::ranges::max(subject_.recursion.depth);
    return layout_.offset && level_of_call(*deepest_) >= bounds_.size;
  }

  void follow_calls(Index step) {
    const Step& now = subject_.recording.steps[step];
    if (subject_.recording.frames[now.frame].function != subject_.recursion.function) return;
    const int level = level_of_call(subject_.recursion.depth[now.frame]);
    if (now.kind == Step::Kind::call && level > 0) {
      const bool saw_the_write = levels_ >= level;
      show(step, level);
      if (!saw_the_write) complete_with_stale_value(step);
    }
    // After the last write nothing is taken back, so that a solution stays on the board.
    const bool searches_on = next_ < subject_.track.samples.size();
    if (now.kind == Step::Kind::leave && searches_on && levels_ > level) show(step, level);
  }

  const Subject& subject_;
  const Layout& layout_;
  const Bounds& bounds_;
  Search& search_;
  std::size_t next_ = 0;
  int levels_ = 0;
  std::optional<int> deepest_;
};

}  // namespace

std::optional<Layout> overwritten_layout(const Subject& subject) {
  Layout layout{Layout::Kind::overwritten};
  match_depth(subject, layout);
  if (!layout.offset && !works_down_the_rows(subject)) return std::nullopt;

  std::optional<Square> first_write;
  bool uses_slot_zero = false;
  int last_slot = 0;
  for (std::size_t sample = 1; sample < subject.track.samples.size(); ++sample) {
    const Write write = write_at(subject, sample);
    const std::optional<int> column = column_in(subject.shape(sample), write.lowest);
    const int before = subject.shape(sample - 1).at(write.lowest);
    if (write.count == 0 || write.count > 2 || !column) continue;
    // Zeros that are written over an unset array are not queens.
    if (*column == 0 && before != -1 && before != Shape::missing) continue;
    uses_slot_zero = uses_slot_zero || write.lowest == 0;
    last_slot = std::max(last_slot, write.highest);
    if (first_write || (layout.offset && depth_at(subject, sample) == 0)) continue;
    first_write = {write.lowest, *column};
    if (write.count == 1) layout.symbol = before;
  }
  if (!first_write) return std::nullopt;
  if (layout.direction < 0) {
    layout.first = std::max(last_slot, *layout.offset - 1);
  } else if (!uses_slot_zero) {
    layout.first = layout.offset                  ? std::clamp(*layout.offset + 1, 0, 1)
                   : *first_write == Square{1, 1} ? 1
                                                  : 0;
  }
  return layout;
}

void read_overwritten(const Subject& subject, const Layout& layout, const Bounds& bounds, Search& search) {
  SlotReader(subject, layout, bounds, search).read();
}

}  // namespace queens::homework
