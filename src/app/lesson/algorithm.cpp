#include "lesson/algorithm.hpp"

#include <algorithm>

namespace queens::lesson {

#define QUEENS_ALGORITHM(name)     \
  namespace name##_algorithm {     \
    const Algorithm& definition(); \
  }
#include "algorithms.inc"
#undef QUEENS_ALGORITHM

const std::vector<const Algorithm*>& algorithms() {
  static const auto all = [] {
#define QUEENS_ALGORITHM(name) &name##_algorithm::definition(),
    std::vector<const Algorithm*> found = {
#include "algorithms.inc"  // NOLINT(readability-duplicate-include)
    };
#undef QUEENS_ALGORITHM
    std::ranges::sort(found, {}, &Algorithm::position);
    return found;
  }();
  return all;
}

std::vector<std::string> algorithm_names() {
  std::vector<std::string> names;
  for (const Algorithm* algorithm : algorithms()) names.emplace_back(algorithm->name);
  return names;
}

const Algorithm& find_algorithm(std::string_view name) {
  std::string known;
  for (const Algorithm* algorithm : algorithms()) {
    if (algorithm->name == name) return *algorithm;
    known += (known.empty() ? "" : ", ") + std::string(algorithm->name);
  }
  throw InputError("the algorithm must be one of " + known);
}

Search::Search(const Algorithm& algorithm, Problem problem)
    : algorithm_(&algorithm), problem_(std::move(problem)) {}

State Search::start() const {
  State state;
  state.queens.fill(no_queen);
  for (const Square pin : problem_.board.queens) {
    if (state.queens[pin.row] == no_queen) state.toggle(pin);
  }
  if (problem_.contradiction) {
    state.event = {Action::finish};
  } else {
    algorithm_->begin(problem_, state);
  }
  return state;
}

std::string Search::sentence(const State& state, Labels labels) const {
  const Names names{problem_.size(), labels};
  if (!problem_.contradiction) return algorithm_->tell(problem_, state, names);

  const auto [kind, square, other] = *problem_.contradiction;
  const std::string verdict = "There is no solution: ";
  if (kind == Contradiction::Kind::row_blocked) {
    return verdict + "every square of " + names.row(square.row) + " is blocked.";
  }
  return verdict + "the queen pinned on " + names.square(square) +
         (kind == Contradiction::Kind::pin_blocked ? " stands on a blocked square."
                                                   : " attacks the one on " + names.square(other) + ".");
}

State Search::run(Step most_steps, const std::stop_token& stop) const {
  State state = start();
  while (!state.finished() && state.step < most_steps && !stop.stop_requested()) advance(state);
  return state;
}

Ending Search::ending(const State& state) const {
  if (state.counters.solutions > 0) return Ending::solved;
  return algorithm_->recursive || problem_.contradiction ? Ending::no_solution : Ending::gave_up;
}

}  // namespace queens::lesson
