// Anything that can be followed step by step, forwards and backwards. A track keeps its own state and its own
// place; a session moves it and asks for its lane.
#pragma once

#include <functional>

#include "lesson/lane.hpp"
#include "lesson/listing.hpp"

namespace queens::lesson {

/// How a lane is wanted.
struct Viewing {
  Labels labels = Labels::from_zero;
  Language language = Language::cpp;
  bool dots = false;  ///< Mark attacked squares even for a search that does not know of them.
  bool tree = true;
  bool quiz = true;  ///< Show the question, if Predict is on.
  Folding folding = {};
  int inside = 0;                ///< Which of the step's inner steps to show, from 1; or 0.
  std::optional<int> call = {};  ///< Show the board as this row of the stack saw it.
};

struct Verdict {
  bool right = false;
  std::string explanation;              ///< Of a wrong guess, only why it fails.
  std::string answer = {};              ///< The real move and its reason, for a learner who is stuck.
  std::optional<Square> attacker = {};  ///< The queen that rules the guess out, if one does.
};

struct Question {
  std::string text;
  std::optional<int> row;  ///< The row that it is about.
  Step answered_at = 0;    ///< The step of the real move.
};

class Track {
 public:
  using Condition = std::function<bool(const Moment&)>;

  virtual ~Track() = default;

  virtual const Moment& now() const = 0;
  /// The furthest step reached so far.
  virtual const Moment& frontier() const = 0;
  /// Moves the frontier on by at most this many steps.
  virtual void explore(Step steps) = 0;
  /// Goes to a step, or to the last one if that comes first.
  virtual void seek(Step step) = 0;
  /// Advances up to `steps` times. True if it stopped early: at the finish, or once `reached(now())`.
  virtual bool run(Step steps, const Condition& reached) = 0;
  /// The first step at which a condition holds that, once true, stays true. It must hold at the frontier.
  virtual Step first_step_where(const Condition& holds) = 0;

  virtual Lane lane(const Viewing& viewing) = 0;
  /// The code, whole and ready to run.
  virtual std::string program(Language language) const = 0;

  // The rest is for tracks that can do more.

  /// Whether it can go on past its first solution.
  virtual bool takes_goal() const { return false; }
  /// Goes back to step 0.
  virtual void set_goal(Goal /*goal*/) {}
  /// Whether Viewing::dots makes a difference.
  virtual bool takes_dots() const { return false; }
  /// Whether it has tests to step into, and how many inner steps the present step has.
  virtual bool has_inner_steps() const { return false; }
  virtual int inner_steps() const { return 0; }
  /// What a learner could be asked to predict now.
  virtual std::optional<Question> question(Labels /*labels*/) const { return std::nullopt; }
  /// There must be a question.
  virtual Verdict judge(Square /*guess*/, Labels /*labels*/) const { return {}; }
};

}  // namespace queens::lesson
