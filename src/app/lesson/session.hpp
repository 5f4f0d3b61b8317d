// A lesson in use: one or two tracks on a shared clock, and every way to move along it. It has no thread and
// no timer. A jump that may take long is done a slice at a time, by calls of work().
//
// The clock counts steps. In a comparison that is kept level it counts placements, and one more for the
// finish.
#pragma once

#include <memory>

#include "lesson/quiz.hpp"
#include "lesson/scene.hpp"

namespace queens::lesson {

enum class Jump {
  forward,
  back,
  over,            ///< One step, taking a whole call as one.
  out,             ///< To the return of the running call.
  into,            ///< Into the present or the next call of is_safe.
  next_backtrack,  ///< Of a local search, the next restart or generation.
  next_solution,
  previous_solution,
  start,
  end,
};

using Tracks = std::vector<std::unique_ptr<Track>>;

/// The lesson's algorithm, and its rival if it has one. Throws InputError if the lesson makes no sense.
Tracks tracks_of(const Lesson& lesson, TimelineLimits limits = {});

class Session {
 public:
  explicit Session(const Lesson& lesson) : Session(lesson, tracks_of(lesson)) {}
  Session(Lesson lesson, Tracks tracks);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Each of these abandons a jump under way and does a first slice of its own.
  void jump(Jump jump);
  void seek(Step step, int inside = 0);
  /// To where one lane stood at a step that it has passed, whatever the clock counts.
  void show_step(std::size_t lane, Step step);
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
  void set_goal(Goal goal);
  void set_level(bool level);

  /// Turning it on goes to the next question, once any jump under way has arrived.
  void set_predicting(bool predicting);
  bool asking() const;
  /// A right guess plays the move. A wrong one leaves the question open. Does nothing if none is open.
  void answer(Square guess, Labels labels);
  Score score() const { return quiz_.score(); }
  const Quiz& quiz() const { return quiz_; }
  /// Goes on with an earlier attempt, or begins another.
  void set_quiz(Quiz quiz) { quiz_ = std::move(quiz); }

  /// With the current step.
  Lesson lesson() const;
  Step step() const;
  bool at_end() const;
  const Track& track(std::size_t lane = 0) const { return *tracks_[lane]; }
  Scene scene(Viewing viewing = {});

 private:
  struct Answer {
    Square guess;
    Verdict verdict;
    int misses = 0;
  };

  Step clock(const Moment& moment) const;
  /// The track whose events the jumps go by: the first that has not finished.
  Track& lead();
  void go_to(Step step);
  /// Sets off once any jump under way has arrived, unless `there_already` then holds.
  void run_until(Track::Condition reached, std::function<bool()> there_already = {});
  /// Whether the jump stayed within the present test.
  bool jump_inside(Jump jump);
  void step_back();
  void step_into();
  void to_previous_solution();
  /// Tells the quiz how far the search has been shown, and returns the number of the question there.
  std::uint64_t follow_quiz();
  void show_quiz(Lane& lane, Labels labels) const;

  Lesson lesson_;
  Tracks tracks_;
  std::function<bool()> target_;  ///< Does a slice of the jump under way; true on arrival.
  bool moves_only_ = false;
  Quiz quiz_;
  std::optional<QuestionCounter> questions_;
  std::optional<Answer> answer_;
};

}  // namespace queens::lesson
