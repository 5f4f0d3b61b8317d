// Any step of a search, without keeping them all. The timeline keeps evenly spaced snapshots and replays from
// the nearest. When it has too many it drops every other one, so memory stays flat however long the search.
#pragma once

#include <algorithm>
#include <vector>

#include "lesson/algorithm.hpp"

namespace queens::lesson {

class Timeline {
 public:
  struct Limits {
    Step spacing = 4096;           ///< Between snapshots at first; a power of two.
    std::size_t snapshots = 8192;  ///< An even number.
  };

  explicit Timeline(Search search) : Timeline(std::move(search), Limits{}) {}
  Timeline(Search search, Limits limits);

  const Search& search() const { return search_; }
  /// The furthest step reached so far, and whether that is the last.
  const State& frontier() const { return frontier_; }
  Step horizon() const { return frontier_.step; }
  bool complete() const { return frontier_.finished(); }
  std::size_t snapshot_count() const { return snapshots_.size(); }

  /// Keeps what is known up to the first solution, where the searches for the two goals part.
  void set_goal(Goal goal);

  /// Moves the horizon on by at most this many steps.
  void explore(Step steps);

  /// Takes a state of this search to a step, or to the last step if that comes first.
  void seek(State& state, Step step);
  State at(Step step);

  /// Advances up to `steps` times, stopping early at the finish or once `reached(state)`. True if it stopped
  /// early.
  template <class Condition>
  bool run(State& state, Step steps, const Condition& reached) {
    bool stopped = state.finished();
    for (; steps > 0 && !stopped; --steps) {
      search_.advance(state);
      if ((state.step & (spacing_ - 1)) == 0) keep(state);
      stopped = state.finished() || reached(state);
    }
    if (state.step > frontier_.step) frontier_ = state;
    return stopped;
  }

  /// The first step at which a condition holds that, once true, stays true. It must hold by the horizon.
  template <class Condition>
  Step first_step_where(Condition holds) {
    const auto after =
        std::ranges::partition_point(snapshots_, [&](const State& state) { return !holds(state); });
    if (after == snapshots_.begin()) return 0;
    State state = after[-1];
    run(state, spacing_, holds);
    return state.step;
  }

 private:
  void keep(const State& state);

  Search search_;
  Step spacing_;
  std::size_t most_snapshots_;
  std::vector<State> snapshots_;  ///< Snapshot i is step i × spacing_.
  State frontier_;
};

}  // namespace queens::lesson
