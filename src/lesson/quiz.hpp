// Predict: the learner says what the search will do next, and is told why that is right or wrong.
#pragma once

#include <optional>
#include <set>

#include "lesson/algorithm.hpp"

namespace queens::lesson {

struct Score {
  int right = 0;
  int asked = 0;
  int streak = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

/// The state just after the next move, if that move is a fair thing to ask about now.
std::optional<State> move_to_predict(const Search& search, const State& state);

/// Empty if there is nothing to ask.
std::string question(const Search& search, const State& state, Labels labels);

class Quiz {
 public:
  /// Judges a guess at a state that has a question. Only the first answer to each question is scored.
  Verdict answer(const Search& search, const State& asked, Square guess, Labels labels);
  Score score() const { return score_; }

 private:
  Score score_;
  std::set<Step> answered_;
};

}  // namespace queens::lesson
