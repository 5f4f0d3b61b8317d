#include "lesson/quiz.hpp"

namespace queens::lesson {

std::optional<State> move_to_predict(const Search& search, const State& state) {
  if (!search.algorithm().asks_after(state.event.action)) return std::nullopt;
  for (State next = state; !next.finished();) {
    search.advance(next);
    const Action action = next.event.action;
    if (action == Action::place || action == Action::remove || action == Action::move) return next;
  }
  return std::nullopt;
}

std::string question(const Search& search, const State& state, Labels labels) {
  if (!move_to_predict(search, state)) return {};
  if (search.algorithm().recursive) return "Click where the next queen goes, or the queen that comes off.";
  const Names names{search.problem().size(), labels};
  return "Click the square that the queen in " + names.row(state.event.square.row) + " should have.";
}

Verdict Quiz::answer(const Search& search, const State& asked, Square guess, Labels labels) {
  const Problem& problem = search.problem();
  const State moved = move_to_predict(search, asked).value();
  Verdict verdict = search.algorithm().judge(problem, asked, moved, guess, {problem.size(), labels});
  if (answered_.insert(asked.step).second) {
    ++score_.asked;
    score_.right += verdict.right ? 1 : 0;
    score_.streak = verdict.right ? score_.streak + 1 : 0;
  }
  return verdict;
}

}  // namespace queens::lesson
