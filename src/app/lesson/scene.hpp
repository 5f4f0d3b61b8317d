// Everything that Learn shows at one moment. All views draw from the same scene, so they cannot disagree.
#pragma once

#include <vector>

#include "lesson/lane.hpp"
#include "lesson/lesson.hpp"

namespace queens::lesson {

struct Scene {
  Lesson lesson;  ///< With the current step.
  std::vector<Lane> lanes;
  Labels labels = Labels::from_zero;

  Step horizon = 0;       ///< The furthest step known.
  bool complete = false;  ///< The horizon is the last step.

  Step step() const { return lesson.step; }
  bool at_end() const { return complete && step() == horizon; }
  bool has_local_search() const { return lanes.front().plot || lanes.back().plot; }
  bool has_recursion() const { return !lanes.front().plot || !lanes.back().plot; }
  Names names() const { return {lesson.board.size, labels}; }
};

}  // namespace queens::lesson
