// Asking the judge about a run. A recording knows what a saved output does not: which of it was a prompt, and
// which was printed in passing.
#pragma once

#include "diagnosis/mistakes.hpp"
#include "judge/judge.hpp"

namespace queens::homework {

/// The choice of question is left to the program. If the problem has another size, it is the classic puzzle.
Task task_of(Board problem, int size, const Reached& reached);

/// The output is judged as it stands. If that is not right, it is judged again without its trace.
Judgement judge_run(const Task& task, const Recording& recording, const Search& search);

}  // namespace queens::homework
