// One of our own algorithms as a track.
#pragma once

#include "lesson/timeline.hpp"
#include "lesson/track.hpp"

namespace queens::lesson {

class SearchTrack final : public Track {
 public:
  explicit SearchTrack(const Search& search, Timeline::Limits limits = {})
      : timeline_(search, limits), state_(search.start()) {}

  const Search& search() const { return timeline_.search(); }
  const State& state() const { return state_; }

  const Moment& now() const override { return state_; }
  const Moment& frontier() const override { return timeline_.frontier(); }
  void explore(Step steps) override { timeline_.explore(steps); }
  void seek(Step step) override { timeline_.seek(state_, step); }
  bool run(Step steps, const Condition& reached) override { return timeline_.run(state_, steps, reached); }
  Step first_step_where(const Condition& holds) override { return timeline_.first_step_where(holds); }

  Lane lane(const Viewing& viewing) override;
  std::string program(Language language) const override;

  bool takes_goal() const override { return search().algorithm().recursive; }
  void set_goal(Goal goal) override;
  bool has_inner_steps() const override;
  int inner_steps() const override;
  std::optional<Question> question(Labels labels) const override;
  Verdict judge(Square guess, Labels labels) const override;

 private:
  Timeline timeline_;
  State state_;
  TreeBuilder tree_;
};

}  // namespace queens::lesson
