// A recursive algorithm at work on a problem: its stream of states.
#pragma once

#include "lesson/algorithm.hpp"
#include "lesson/state.hpp"

namespace queens::lesson {

class RecursiveSearch : public Search {
 public:
  /// The algorithm must be recursive.
  explicit RecursiveSearch(const Search& search)
      : Search(search), method_(std::get<RecursiveMethod>(algorithm().method)) {}

  const RecursiveMethod& method() const { return method_; }

  State start() const {
    State state;
    state.queens.fill(no_queen);
    for (const Square pin : problem().board.queens) {
      if (state.queens[pin.row] == no_queen) state.toggle(pin);
    }
    if (problem().contradiction) {
      state.event = {Action::finish};
    } else {
      method_.begin(problem(), state);
    }
    return state;
  }

  /// The state must not be finished.
  void advance(State& state) const {
    ++state.step;
    method_.advance(problem(), state);
  }

 private:
  RecursiveMethod method_;
};

}  // namespace queens::lesson
