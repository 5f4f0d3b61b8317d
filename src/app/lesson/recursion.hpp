// What all the recursive algorithms share: the steps that work the call stack, and the words for them.
#pragma once

#include "lesson/recursive_search.hpp"
#include "lesson/track.hpp"

namespace queens::lesson::recursion {

/// Calls search(row).
void call(State& state, int row);
/// Puts the running call's queen on its current column.
void place(State& state);
/// Takes the running call's queen back.
void remove(State& state);
/// The running call returns false.
void fail(State& state);
/// The running call has found the board full.
void report_solution(const Problem& problem, State& state);
/// The step after a return: the caller passes true on, or takes its queen back after false.
void resume_caller(const Problem& problem, State& state);

/// "search(3)"
std::string call_name(int row);
/// The row by its label, and also by the index that a call is given if the two differ.
std::string row_of_call(int row, const Names& names);
/// Why no queen can go on a square: "is attacked along a diagonal by the queen in row 2".
std::string objection(const Problem& problem, const State& state, Square square, const Names& names);
/// A sentence for any of the steps above, the start and the finish.
std::string tell(const Problem& problem, const State& state, const Names& names);

bool asks_after(Action action);
Verdict judge(const Problem& problem, const State& asked, const State& moved, Square guess,
              const Names& names);

}  // namespace queens::lesson::recursion
