#include "lesson/timeline.hpp"

namespace queens::lesson {

Timeline::Timeline(Search search, Limits limits)
    : search_(std::move(search)),
      spacing_(limits.spacing),
      most_snapshots_(limits.snapshots),
      snapshots_{search_.start()},
      frontier_(snapshots_.front()) {}

void Timeline::set_goal(Goal goal) {
  const Problem& problem = search_.problem();
  search_ = Search(search_.algorithm(), Problem(problem.board, goal, problem.seed));
  std::erase_if(snapshots_, [](const State& snapshot) { return snapshot.counters.solutions > 0; });
  if (frontier_.counters.solutions > 0) frontier_ = snapshots_.back();
}

void Timeline::explore(Step steps) {
  State state = frontier_;
  run(state, steps, [](const State&) { return false; });
}

void Timeline::seek(State& state, Step step) {
  const State& nearest = step >= horizon() ? frontier_ : snapshots_[step / spacing_];
  if (state.step > step || state.step < nearest.step) state = nearest;
  run(state, step - state.step, [](const State&) { return false; });
}

State Timeline::at(Step step) {
  State state = snapshots_.front();
  seek(state, step);
  return state;
}

void Timeline::keep(const State& state) {
  if (state.step != snapshots_.size() * spacing_) return;
  if (snapshots_.size() == most_snapshots_) {
    spacing_ *= 2;
    std::erase_if(snapshots_, [&](const State& snapshot) { return snapshot.step % spacing_ != 0; });
  }
  snapshots_.push_back(state);
}

}  // namespace queens::lesson
