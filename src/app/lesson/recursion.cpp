#include "lesson/recursion.hpp"

namespace queens::lesson::recursion {

void call(State& state, int row) {
  state.frames.push_back({row, no_queen, state.branches.size()});
  state.event = {state.depth == 0 ? Action::start : Action::call, {row, no_queen}};
  ++state.depth;
}

void place(State& state) {
  Frame& frame = state.top();
  frame.placed = state.step;
  frame.placements_before = state.counters.placements++;
  frame.solutions_before = state.counters.solutions;
  state.event = {Action::place, {frame.row, frame.column}};
  state.toggle(state.event.square);
}

void remove(State& state) {
  Frame& frame = state.top();
  const Square square{frame.row, frame.column};
  state.branches.push_back({square, frame.placed, state.step,
                            state.counters.placements - frame.placements_before,
                            state.counters.solutions - frame.solutions_before});
  frame.placed = 0;
  state.toggle(square);
  ++state.counters.removals;
  state.event = {Action::remove, square};
}

void fail(State& state) { state.event = {Action::fail, {state.top().row, no_queen}, false}; }

void report_solution(const Problem& problem, State& state) {
  ++state.counters.solutions;
  state.event = {Action::solution, {problem.size(), no_queen}};
}

void resume_caller(const Problem& problem, State& state) {
  const bool returned_true = problem.goal == Goal::first_solution && state.counters.solutions > 0;
  if (--state.depth == 0) {
    state.event = {Action::finish};
  } else if (returned_true) {
    state.event = {Action::succeed, {state.top().row, state.top().column}};
  } else {
    state.branches.resize(state.frames.back().first_branch);
    state.returned_row = state.frames.back().row;
    state.frames.pop_back();
    remove(state);
  }
}

}  // namespace queens::lesson::recursion
