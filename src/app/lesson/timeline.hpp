// Any step of a search, without keeping them all. The timeline keeps evenly spaced snapshots and replays from
// the nearest. When it has too many it drops every other one, so memory stays flat however long the search.
#pragma once

#include <algorithm>
#include <vector>

#include "lesson/moment.hpp"

namespace queens::lesson {

struct TimelineLimits {
  Step spacing = 4096;           ///< Between snapshots at first; a power of two.
  std::size_t snapshots = 8192;  ///< An even number.
};

/// A Stepper has `start()`, and `advance(state)` for a state that is not finished. Its states can be copied,
/// and convert to their Moment.
template <class Stepper>
class Timeline {
 public:
  using Snapshot = decltype(std::declval<Stepper>().start());

  explicit Timeline(Stepper stepper, TimelineLimits limits = {})
      : stepper_(std::move(stepper)),
        spacing_(limits.spacing),
        most_snapshots_(limits.snapshots),
        snapshots_{stepper_.start()},
        frontier_(snapshots_.front()) {}

  const Stepper& stepper() const { return stepper_; }
  /// The furthest step reached so far.
  const Moment& frontier() const { return frontier_; }
  std::size_t snapshot_count() const { return snapshots_.size(); }

  /// Goes on with a stepper that is the same as far as the first solution, and keeps what is known until
  /// then.
  void branch_at_first_solution(Stepper stepper) {
    stepper_ = std::move(stepper);
    std::erase_if(snapshots_, [](const Moment& snapshot) { return snapshot.counters.solutions > 0; });
    if (frontier().counters.solutions > 0) frontier_ = snapshots_.back();
  }

  /// Moves the frontier on by at most this many steps.
  void explore(Step steps) {
    Snapshot state = frontier_;
    run(state, steps, never);
  }

  /// Takes a state of this search to a step, or to the last step if that comes first.
  void seek(Snapshot& state, Step step) {
    const Snapshot& nearest = step >= frontier().step ? frontier_ : snapshots_[step / spacing_];
    if (moment(state).step > step || moment(state).step < moment(nearest).step) state = nearest;
    run(state, step - moment(state).step, never);
  }

  Snapshot at(Step step) {
    Snapshot state = snapshots_.front();
    seek(state, step);
    return state;
  }

  /// Advances up to `steps` times, stopping early at the finish or once `reached(state)`. True if it stopped
  /// early.
  template <class Condition>
  bool run(Snapshot& state, Step steps, const Condition& reached) {
    bool stopped = moment(state).finished();
    for (; steps > 0 && !stopped; --steps) {
      stepper_.advance(state);
      if ((moment(state).step & (spacing_ - 1)) == 0) keep(state);
      stopped = moment(state).finished() || reached(state);
    }
    if (moment(state).step > frontier().step) frontier_ = state;
    return stopped;
  }

  /// The first step at which a condition holds that, once true, stays true. It must hold at the frontier.
  template <class Condition>
  Step first_step_where(const Condition& holds) {
    const auto after =
        std::ranges::partition_point(snapshots_, [&](const Snapshot& state) { return !holds(state); });
    if (after == snapshots_.begin()) return 0;
    Snapshot state = after[-1];
    run(state, spacing_, holds);
    return moment(state).step;
  }

 private:
  static const Moment& moment(const Snapshot& state) { return state; }
  static constexpr auto never = [](const Moment&) { return false; };

  void keep(const Snapshot& state) {
    if (moment(state).step != snapshots_.size() * spacing_) return;
    if (snapshots_.size() == most_snapshots_) {
      spacing_ *= 2;
      std::erase_if(snapshots_, [&](const Moment& snapshot) { return snapshot.step % spacing_ != 0; });
    }
    snapshots_.push_back(state);
  }

  Stepper stepper_;
  Step spacing_;
  std::size_t most_snapshots_;
  std::vector<Snapshot> snapshots_;  ///< Snapshot i is step i × spacing_.
  Snapshot frontier_;
};

}  // namespace queens::lesson
