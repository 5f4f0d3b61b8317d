// Predict: the learner says what the search will do next, and is told why that is right or wrong.
#pragma once

#include <optional>
#include <set>

#include "lesson/track.hpp"

namespace queens::lesson {

struct Score {
  int right = 0;  ///< At the first try.
  int asked = 0;
  int passed = 0;  ///< Right in the end.

  friend bool operator==(const Score&, const Score&) = default;
};

/// The state just after the next move, if that move is a fair thing to ask about now.
std::optional<State> move_to_predict(const RecursiveSearch& search, const State& state);
std::optional<Question> question_at(const RecursiveSearch& search, const State& state, Labels labels);

class Quiz {
 public:
  /// Only the first answer to the question at each step is scored.
  void record(Step asked, bool right);
  Score score() const;

 private:
  int right_ = 0;
  std::set<Step> asked_;
  std::set<Step> passed_;
};

}  // namespace queens::lesson
