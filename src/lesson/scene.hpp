// Everything that a front end shows at one moment. All views draw from the same scene, so they cannot
// disagree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/lesson.hpp"
#include "lesson/picture.hpp"
#include "lesson/quiz.hpp"
#include "lesson/tree.hpp"

namespace queens::lesson {

/// One algorithm's side of a scene.
struct Lane {
  Search search;
  State state;
  std::string sentence;
  Picture picture;
  Tree tree;
};

struct Scene {
  Lesson lesson;  ///< With the current step.
  std::vector<Lane> lanes;
  Labels labels = Labels::from_zero;

  Step horizon = 0;       ///< The furthest step known.
  bool complete = false;  ///< The horizon is the last step.
  bool running = false;   ///< Playing, or on the way to the target of a jump.

  bool predicting = false;
  std::string question = {};
  std::optional<Verdict> verdict = {};  ///< On the answer that led to this step.
  Score score = {};

  Step step() const { return lesson.step; }
  bool at_end() const { return complete && step() == horizon; }
  Names names() const { return {lesson.board.size, labels}; }
};

}  // namespace queens::lesson
