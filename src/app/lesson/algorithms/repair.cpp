// Min-conflicts (Minton, Johnston, Philips and Laird, 1992): scatter the queens, then keep moving an attacked
// one to the least attacked square of its row. It can get stuck, so each attempt has a limited number of
// moves.
#include <algorithm>

#include "lesson/algorithm.hpp"
#include "lesson/algorithms/repair_listings.hpp"

namespace queens::lesson::repair_algorithm {
namespace {

constexpr int attempts = 50;
constexpr int moves_per_row = 5;

/// std::minstd_rand, which the standard fixes exactly and a listing can spell out in one line.
int pick(State& state, const std::vector<int>& items) {
  state.random = static_cast<std::uint32_t>(std::uint64_t{state.random} * 48271 % 2147483647);
  return items[state.random % items.size()];
}

std::vector<int> unblocked_columns(const Problem& problem, int row) {
  std::vector<int> columns;
  for (int column = 0; column < problem.size(); ++column) {
    if (!problem.is_blocked({row, column})) columns.push_back(column);
  }
  return columns;
}

std::vector<int> least_attacked(const Problem& problem, const State& state, int row) {
  std::vector<int> best;
  std::size_t least = max_size;
  for (const int column : unblocked_columns(problem, row)) {
    const std::size_t attacks = attackers(problem, state, {row, column}).size();
    if (attacks < least) best.clear();
    least = std::min(least, attacks);
    if (attacks == least) best.push_back(column);
  }
  return best;
}

void put(State& state, Square square, Action action) {
  const int from = state.queens[square.row];  // NOLINT(bugprone-signed-char-misuse): a number
  state.queens[square.row] = static_cast<std::int8_t>(square.column);
  if (from != square.column) ++state.counters.placements;
  if (from != square.column && from != no_queen) ++state.counters.removals;
  state.event = {action, square, true, from};
}

void record_conflicts(const Problem& problem, State& state) {
  if (first_empty_row(problem, state) < problem.size()) return;
  state.conflicts.push_back(
      static_cast<std::uint16_t>(attacking_pairs(queens_on_board(problem, state)).size()));
}

void restart(const Problem& problem, State& state) {
  for (int row = 0; row < problem.size(); ++row) {
    if (problem.is_pinned(row)) continue;
    state.queens[row] = no_queen;
    ++state.counters.removals;
  }
  state.conflicts.clear();
  ++state.attempt;
  state.event = {Action::restart};
}

void choose_queen(const Problem& problem, State& state) {
  std::vector<int> rows;
  for (const Square queen : queens_on_board(problem, state)) {
    if (!problem.is_pinned(queen.row) && !attackers(problem, state, queen).empty()) rows.push_back(queen.row);
  }
  if (rows.empty()) {
    ++state.counters.solutions;
    state.event = {Action::solution};
  } else if (std::ssize(state.conflicts) > moves_per_row * problem.size()) {
    restart(problem, state);
  } else {
    const int row = pick(state, rows);
    state.event = {Action::choose, {row, state.queens[row]}};
  }
}

void begin(const Problem& problem, State& state) {
  state.random = std::max(1U, static_cast<std::uint32_t>(problem.seed % 2147483647));
  record_conflicts(problem, state);
}

void advance(const Problem& problem, State& state) {
  const Action last = state.event.action;
  const int row = state.event.square.row;
  if (is_return(last)) {
    state.event = {Action::finish};
  } else if (state.attempt == attempts) {
    state.event = {Action::fail, {no_queen, no_queen}, false};
  } else if (last == Action::choose) {
    state.counters.tests += unblocked_columns(problem, row).size();
    state.event.action = Action::weigh;
  } else if (last == Action::weigh) {
    put(state, {row, pick(state, least_attacked(problem, state, row))}, Action::move);
    record_conflicts(problem, state);
  } else if (const int empty = first_empty_row(problem, state); empty < problem.size()) {
    put(state, {empty, pick(state, unblocked_columns(problem, empty))}, Action::place);
    record_conflicts(problem, state);
  } else {
    choose_queen(problem, state);
  }
}

std::string tell(const Problem& problem, const State& state, const Names& names) {
  const Square square = state.event.square;
  const auto attacks = [&](Square at) { return attackers(problem, state, at).size(); };
  switch (state.event.action) {
    case Action::start: return "Repair begins by scattering the queens at random, one to a row.";
    case Action::place: return "A queen goes on " + names.square(square) + ", chosen at random.";
    case Action::choose:
      return "The queen in " + names.row(square.row) +
             " is picked at random from those under attack; it has " + counted(attacks(square), "attacker") +
             ".";
    case Action::weigh: {
      const auto best = least_attacked(problem, state, square.row);
      return "Counting along " + names.row(square.row) + ", the best on offer is " +
             counted(attacks({square.row, best.front()}), "attacker") + ", on " +
             counted(best.size(), "square") + ".";
    }
    case Action::move:
      return (state.event.from == square.column ? "The queen stays on " : "The queen moves to ") +
             names.square(square) + ", which leaves " + counted(state.conflicts.back(), "attacking pair") +
             ".";
    case Action::restart:
      return "Attempt " + std::to_string(state.attempt) + " is stuck, so the board is cleared.";
    case Action::solution: return "A solution! No queen is attacked, so repair() returns true.";
    case Action::fail: return "That was the last attempt, so repair() returns false.";
    default:
      return state.counters.solutions > 0
                 ? "Solved, on attempt " + std::to_string(state.attempt + 1) + "."
                 : "Repair gave up. That proves nothing: only a complete search can rule a solution out.";
  }
}

Verdict judge(const Problem& problem, const State& asked, const State& moved, Square guess,
              const Names& names) {
  const Square chosen = moved.event.square;
  const std::size_t least = attackers(problem, asked, chosen).size();
  const std::string best = capitalised(names.square(chosen)) + " has " + counted(least, "attacker");
  if (guess.row != chosen.row)
    return {false, "The queen keeps to " + names.row(chosen.row) + ".", best + "."};
  if (problem.is_blocked(guess)) return {false, "That square is blocked.", best + "."};
  const std::size_t attacks = attackers(problem, asked, guess).size();
  if (attacks > least) {
    return {false, "That square has " + counted(attacks, "attacker") + ", and another has fewer.", best + ".",
            attackers(problem, asked, guess).front()};
  }
  return {true, best + (guess == chosen ? ", and none has fewer." : " too, and won the toss.")};
}

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{.name = "repair",
                                   .title = "Min-conflicts",
                                   .position = 4,
                                   .recursive = false,
                                   .begin = begin,
                                   .advance = advance,
                                   .tell = tell,
                                   .asks_after = [](Action action) { return action == Action::choose; },
                                   .judge = judge,
                                   .cpp = repair_listings::cpp,
                                   .java = repair_listings::java,
                                   .python = repair_listings::python,
                                   .pseudocode = repair_listings::pseudocode};
  return algorithm;
}

}  // namespace queens::lesson::repair_algorithm
