// Predict: the learner says what the search will do next, and is told why that is right or wrong.
#pragma once

#include <map>
#include <optional>

#include "lesson/search_track.hpp"

namespace queens::lesson {

struct Score {
  int right = 0;  ///< At the first try.
  int asked = 0;
  int passed = 0;             ///< Right in the end.
  std::uint64_t skipped = 0;  ///< Questions whose move was shown before any answer was given.

  friend bool operator==(const Score&, const Score&) = default;
};

/// The state just after the next move, if that move is a fair thing to ask about now.
std::optional<State> move_to_predict(const RecursiveSearch& search, const State& state);
std::optional<Question> question_at(const RecursiveSearch& search, const State& state, Labels labels);

/// One attempt. Its questions are numbered from 0, by how many moves that could be asked come before them.
struct Quiz {
  struct Answer {
    bool in_time = false;  ///< Before the move was shown.
    bool right = false;    ///< At the first try.
    bool passed = false;

    friend bool operator==(const Answer&, const Answer&) = default;
  };

  std::optional<std::uint64_t> first = {};  ///< The question at which it began.
  std::uint64_t reached = 0;  ///< The moves of all from there to before this one have been shown.
  Step furthest_step = 0;
  bool ended = false;  ///< The furthest step is the search's last.
  std::map<std::uint64_t, Answer> answers = {};

  void arrive(std::uint64_t question, const Moment& now);
  /// Only the first answer to each question is scored.
  void record(std::uint64_t question, bool right);
  bool has_shown(std::uint64_t question) const { return first && question >= *first && question < reached; }
  Score score() const;

  friend bool operator==(const Quiz&, const Quiz&) = default;
};

/// Gives each moment of a search the number of the question that is open then, or comes next.
class QuestionCounter {
 public:
  explicit QuestionCounter(const Search& search) : scout_(follow(search)) {}
  std::uint64_t question_at(const Moment& now);

 private:
  std::unique_ptr<SearchTrack> scout_;
  std::vector<Step> moves_;  ///< The step of each question's move, as far as the scout has been.
};

}  // namespace queens::lesson
