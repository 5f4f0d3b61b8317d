// A recursive search as a track.
#pragma once

#include "lesson/search_track.hpp"

namespace queens::lesson {

class RecursiveTrack final : public SearchTrack {
 public:
  RecursiveTrack(const Search& search, TimelineLimits limits)
      : timeline_(RecursiveSearch(search), limits), state_(timeline_.at(0)) {}

  const RecursiveSearch& search() const override { return timeline_.stepper(); }
  const State& state() const { return state_; }

  const Moment& now() const override { return state_; }
  const Moment& frontier() const override { return timeline_.frontier(); }
  void explore(Step steps) override { timeline_.explore(steps); }
  void seek(Step step) override { timeline_.seek(state_, step); }
  bool run(Step steps, const Condition& reached) override { return timeline_.run(state_, steps, reached); }
  Step first_step_where(const Condition& holds) override { return timeline_.first_step_where(holds); }

  Lane lane(const Viewing& viewing) override;

  bool takes_goal() const override { return true; }
  void set_goal(Goal goal) override;
  bool takes_dots() const override { return !search().method().looks_ahead; }
  bool has_inner_steps() const override { return !search().method().looks_ahead; }
  int inner_steps() const override;
  std::optional<Question> question(Labels labels) const override;
  Verdict judge(Square guess, Labels labels) const override;

 private:
  std::string tell(const Names& names) const override;

  Timeline<RecursiveSearch> timeline_;
  State state_;
  TreeBuilder tree_;
};

}  // namespace queens::lesson
