#include "lesson/recursion.hpp"

namespace queens::lesson::recursion {
namespace {

std::string caller(const State& state) {
  return state.depth < 2 ? "" : " to " + call_name(state.frames[state.depth - 2].row);
}

std::string tell_failure(const State& state, const Names& names) {
  const Frame& frame = state.top();
  const bool placed_any = state.branches.size() > frame.first_branch;
  return (placed_any ? capitalised(names.row(frame.row)) + " has no more squares to try, so "
                     : "Dead end: " + names.row(frame.row) + " has no safe square, so ") +
         call_name(frame.row) + " returns false" + caller(state) + ".";
}

std::string tell_removal(const State& state, const Names& names) {
  const Branch& branch = state.branches.back();
  const std::string opening = "Back in " + call_name(branch.square.row) + ", the queen comes off " +
                              names.square(branch.square) + ": ";
  if (branch.solutions > 0) return opening + "all of its solutions have been found.";
  const std::string row = names.row(state.returned_row);
  return opening + (branch.nodes == 1 ? "it left no safe square in " + row + "."
                                      : "every safe square that it left in " + row + " led to a dead end.");
}

std::string tell_solution(const Problem& problem, const State& state) {
  const std::string returns = "Every row has a queen. " + call_name(problem.size()) + " returns ";
  if (problem.goal == Goal::first_solution) return "A solution! " + returns + "true" + caller(state) + ".";
  return "Solution " + with_commas(state.counters.solutions) + "! " + returns + "false, to look for more.";
}

std::string tell_finish(const Problem& problem, const State& state) {
  if (state.counters.solutions == 0) return "Every possibility has been tried: there is no solution.";
  if (problem.goal == Goal::all_solutions) {
    return "Every possibility has been tried: " + counted(state.counters.solutions, "solution") + " in all.";
  }
  return "Solved, after " + counted(state.counters.tests, "test") + ", " +
         counted(state.counters.placements, "placement") + " and " +
         counted(state.counters.removals, "removal") + ".";
}

/// Why the real move was what it was.
std::string reason_for_move(const Problem& problem, const State& asked, const Event& move,
                            const Names& names) {
  if (move.action == Action::place) {
    return capitalised(names.square(move.square)) + " is the first safe square not yet tried.";
  }
  std::string cause = "Every row is full and more solutions are wanted";
  if (asked.event.action == Action::remove) {
    cause = capitalised(names.row(asked.event.square.row)) + " has no more safe squares to try";
  } else if (const auto row = dead_row(problem, asked)) {
    cause = capitalised(names.row(*row)) + " has no safe square";
  }
  return cause + ", so the latest queen, in " + names.row(move.square.row) + ", comes off.";
}

std::string fault_in(const Problem& problem, const State& asked, const Event& move, Square guess,
                     const Names& names) {
  const std::string square = capitalised(names.square(guess));
  const bool placing = move.action == Action::place;
  if (asked.has_queen(guess)) {
    if (problem.is_pinned(guess.row)) return "A pinned queen never comes off.";
    return placing ? "No queen has to come off yet." : "Queens come off in reverse order.";
  }
  if (asked.queens[guess.row] != no_queen) return capitalised(names.row(guess.row)) + " still has its queen.";
  if (!contains(open_squares(problem, asked, guess.row), guess.column)) {
    return square + " " + objection(problem, asked, guess, names) + ".";
  }
  const Event& last = asked.event;
  if (last.action == Action::remove && guess.row == last.square.row && guess.column <= last.square.column) {
    return square + " has been tried already.";
  }
  if (placing && guess.row == move.square.row)
    return square + " is safe, but " + names.column_noun() + "s go from left to right.";
  return square + " is safe, but it is not the turn of " + names.row(guess.row) + ".";
}

}  // namespace

std::string call_name(int row) { return "search(" + std::to_string(row) + ")"; }

std::string row_of_call(int row, const Names& names) {
  if (names.labels == Labels::from_zero) return names.row(row);
  return names.row(row) + " (row " + std::to_string(row) + " in the code)";
}

std::string objection(const Problem& problem, const State& state, Square square, const Names& names) {
  if (problem.is_blocked(square)) return "is blocked";
  const Square queen = attackers(problem, state, square).front();
  return "is attacked along " +
         (queen.column == square.column ? "its " + names.column_noun() : "a diagonal") + " by the " +
         (problem.is_pinned(queen.row) ? "pinned " : "") + "queen in " + names.row(queen.row);
}

std::string tell(const Problem& problem, const State& state, const Names& names) {
  const Square square = state.event.square;
  switch (state.event.action) {
    case Action::start:
    case Action::call: {
      const std::string opening = state.step == 0 ? "The search begins with " + call_name(square.row)
                                                  : call_name(state.frames[state.depth - 2].row) +
                                                        " waits while it calls " + call_name(square.row);
      if (square.row == problem.size()) return opening + ", which has no row left to fill.";
      return opening + ", which must find a square in " + row_of_call(square.row, names) + ".";
    }
    case Action::place: return "A queen goes on " + names.square(square) + ".";
    case Action::remove: return tell_removal(state, names);
    case Action::fail: return tell_failure(state, names);
    case Action::solution: return tell_solution(problem, state);
    case Action::succeed:
      return call_name(square.row) + " gets true back, keeps its queen, and returns true" + caller(state) +
             ".";
    default: return tell_finish(problem, state);
  }
}

bool asks_after(Action action) {
  return action == Action::start || action == Action::place || action == Action::remove;
}

Verdict judge(const Problem& problem, const State& asked, const State& moved, Square guess,
              const Names& names) {
  const std::string reason = reason_for_move(problem, asked, moved.event, names);
  if (guess == moved.event.square) return {true, reason};
  Verdict verdict{false, fault_in(problem, asked, moved.event, guess, names), reason};
  const auto queens = attackers(problem, asked, guess);
  if (asked.queens[guess.row] == no_queen && !problem.is_blocked(guess) && !queens.empty()) {
    verdict.attacker = queens.front();
  }
  return verdict;
}

}  // namespace queens::lesson::recursion
