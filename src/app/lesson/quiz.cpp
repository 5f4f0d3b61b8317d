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
  // When a queen comes off, the question is about the row that forces that.
  const std::optional<int> row = move.action == Action::place           ? move.square.row
                                 : state.event.action == Action::remove ? state.event.square.row
                                                                        : dead_row(search.problem(), state);
  if (!row)
    return Question{
        "The board is full, and more solutions are wanted. Which queen comes off?", {}, moved->step};
  return Question{"Which square of " + names.row(*row) +
                      " gets a queen next? If none can, choose the queen that comes off.",
                  row, moved->step};
}

void Quiz::record(Step asked, bool right) {
  if (asked_.insert(asked).second && right) ++right_;
  if (right) passed_.insert(asked);
}

Score Quiz::score() const {
  return {right_, static_cast<int>(asked_.size()), static_cast<int>(passed_.size())};
}

}  // namespace queens::lesson
