// A lesson in use: one or two searches on a shared clock, and every way to move along it. It has no thread
// and no timer. A jump that may take long is done a slice at a time, by calls of work().
#pragma once

#include <functional>

#include "lesson/scene.hpp"

namespace queens::lesson {

enum class Jump {
  forward,
  back,
  over,  ///< One step, taking a whole call as one.
  out,   ///< To the return of the running call.
  next_backtrack,
  next_solution,
  previous_solution,
  start,
  end,
};

class Session {
 public:
  /// Throws InputError if the lesson makes no sense.
  explicit Session(const Lesson& lesson, Timeline::Limits limits = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Each of these abandons a jump under way and does a first slice of its own.
  void jump(Jump jump);
  void seek(Step step);
  /// Goes on, slice by slice, to the finish or the next question.
  void run_on();

  bool jumping() const { return static_cast<bool>(target_); }
  void work();
  void finish_jump();
  void abandon_jump() { target_ = nullptr; }

  /// Looks a slice further ahead, so that the scrubber covers the search. False if there is no call for more.
  bool explore();

  /// Whether forward and back skip the steps that leave the queens where they are.
  void set_moves_only(bool moves_only) { moves_only_ = moves_only; }
  void set_labels(Labels labels) { labels_ = labels; }
  void set_goal(Goal goal);
  void set_unfolded(bool unfold_all) { folding_ = {unfold_all}; }
  void toggle_fold(Step node);

  /// Turning it on clears the score and goes to the next question.
  void set_predicting(bool predicting);
  bool asking() const;
  /// Judges the guess and goes on to the real move. Does nothing if no question is open.
  void answer(Square guess);

  Step step() const;
  bool at_end() const;
  const State& state(std::size_t lane = 0) const { return tracks_[lane].state; }
  Scene scene();

 private:
  struct Track {
    Timeline timeline;
    State state;
    TreeBuilder tree = {};
  };
  using Condition = std::function<bool(const State&)>;

  /// The track whose events the jumps go by: the first that has not finished.
  Track& lead();
  void go_to(Step step);
  /// Sets off once any jump under way has arrived.
  void run_until(Condition reached);
  void step_back();
  void to_previous_solution();
  void to_next_question();

  Lesson lesson_;
  std::vector<Track> tracks_;
  std::function<bool()> target_;  ///< Does a slice of the jump under way; true on arrival.
  bool moves_only_ = false;
  Labels labels_ = Labels::from_zero;
  Folding folding_;
  std::optional<Quiz> quiz_;
  std::optional<Verdict> verdict_;
};

}  // namespace queens::lesson
