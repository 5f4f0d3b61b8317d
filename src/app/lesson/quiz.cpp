#include "lesson/quiz.hpp"

#include "lesson/recursion.hpp"

namespace queens::lesson {

std::optional<State> move_to_predict(const RecursiveSearch& search, const State& state) {
  if (!recursion::asks_after(state.event.action)) return std::nullopt;
  for (State next = state; !next.finished();) {
    search.advance(next);
    const Action action = next.event.action;
    if (action == Action::place || action == Action::remove) return next;
  }
  return std::nullopt;
}

std::optional<Question> question_at(const RecursiveSearch& search, const State& state, Labels labels) {
  const std::optional<State> moved = move_to_predict(search, state);
  if (!moved) return std::nullopt;
  const Names names{search.problem().size(), labels};
  const Event& move = moved->event;
  // When a queen comes off, the question is about the row that would have been filled next.
  std::optional<int> row = move.action == Action::place           ? move.square.row
                           : state.event.action == Action::remove ? state.event.square.row
                                                                  : dead_row(search.problem(), state);
  if (row && move.action == Action::remove && state.event.action != Action::remove &&
      !search.method().picks_rows)
    row = first_empty_row(search.problem(), state);
  if (!row)
    return Question{
        "The board is full, and more solutions are wanted. Which queen comes off?", {}, moved->step};
  return Question{"Which square of " + names.row(*row) + " gets a queen next? If " +
                      (search.method().looks_ahead ? "any row has no safe square left to try" : "none can") +
                      ", choose the queen that comes off.",
                  row, moved->step};
}

void Quiz::arrive(std::uint64_t question, const Moment& now) {
  if (!first) first = question;
  reached = std::max(reached, question);
  if (now.step < furthest_step) return;
  furthest_step = now.step;
  ended = now.finished();
}

void Quiz::record(std::uint64_t question, bool right) {
  Answer& answer = answers.try_emplace(question, Answer{!has_shown(question), right}).first->second;
  answer.passed = answer.passed || right;
}

Score Quiz::score() const {
  Score score{.skipped = reached - first.value_or(reached)};
  for (const auto& [question, answer] : answers) {
    score.passed += answer.passed ? 1 : 0;
    if (!answer.in_time) continue;
    ++score.asked;
    score.right += answer.right ? 1 : 0;
    score.skipped -= has_shown(question) ? 1 : 0;
  }
  return score;
}

std::uint64_t QuestionCounter::question_at(const Moment& now) {
  // Every move of a recursive search is asked about, and it may have far too many to go through again.
  if (!scout_->search().algorithm().is_local()) return now.counters.moves();
  const auto note_question = [this](const Moment&) {
    const std::optional<Question> question = scout_->question(Labels::from_zero);
    if (question && (moves_.empty() || moves_.back() < question->answered_at))
      moves_.push_back(question->answered_at);
    return false;
  };
  note_question(now);
  if (scout_->now().step < now.step) scout_->run(now.step - scout_->now().step, note_question);
  return std::ranges::upper_bound(moves_, now.step) - moves_.begin();
}

}  // namespace queens::lesson
