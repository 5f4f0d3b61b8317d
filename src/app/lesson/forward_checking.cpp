#include "lesson/forward_checking.hpp"

#include <bit>

#include "lesson/recursion.hpp"

namespace queens::lesson::forward_checking {
namespace {

/// Open squares in the empty rows other than `skipped`.
int count_open(const Problem& problem, const State& state, int skipped) {
  int count = 0;
  for (int row = 0; row < problem.size(); ++row) {
    if (row != skipped && state.queens[row] == no_queen) {
      count += std::popcount(open_squares(problem, state, row));
    }
  }
  return count;
}

void prune(const Problem& problem, State& state) {
  const Square queen = state.event.square;
  state.toggle(queen);
  state.counters.tests += count_open(problem, state, queen.row);
  state.toggle(queen);
  state.event = {Action::prune, queen, !dead_row(problem, state)};
}

void place_on_next_open_square(const Problem& problem, State& state) {
  Frame& frame = state.top();
  if (frame.row == problem.size()) return recursion::report_solution(problem, state);
  const std::uint64_t untried = std::uint64_t{open_squares(problem, state, frame.row)} >> (frame.column + 1);
  if (untried == 0) return recursion::fail(state);
  frame.column += 1 + std::countr_zero(untried);
  recursion::place(state);
}

std::string tell_pruning(const Problem& problem, const State& state, const Names& names) {
  const Square queen = state.event.square;
  if (first_empty_row(problem, state) == problem.size())
    return "No empty row is left to strike squares from.";
  State before = state;
  before.toggle(queen);
  const int struck = count_open(problem, before, queen.row) - count_open(problem, state, queen.row);
  const auto dead = dead_row(problem, state);
  return "The new queen strikes out " + counted(struck, "square") +
         (dead ? ". Dead end: " + names.row(*dead) + " has none left."
               : "; every empty row still has one open.");
}

}  // namespace

void advance(const Problem& problem, State& state, RowChoice next_row) {
  const Action last = state.event.action;
  if (last == Action::place) return prune(problem, state);
  if (last == Action::prune) {
    return state.event.good ? recursion::call(state, next_row(problem, state)) : recursion::remove(state);
  }
  if (is_return(last)) return recursion::resume_caller(problem, state);
  place_on_next_open_square(problem, state);
}

std::string tell(const Problem& problem, const State& state, const Names& names) {
  const Square square = state.event.square;
  switch (state.event.action) {
    case Action::prune: return tell_pruning(problem, state, names);
    case Action::place:
      return "A queen goes on " + names.square(square) + ", the next open square, which needs no test.";
    case Action::remove:
      if (state.branches.back().placed + 2 < state.step) break;
      return "The queen comes straight off " + names.square(square) + ", with no need for another call.";
    default: break;
  }
  return recursion::tell(problem, state, names);
}

std::string cpp(std::string_view next_row) {
  return R"(
// open[r]: the columns left in row r
bool search(int row, Open open) {  @start
  if (row == n)
    return true;  @solution @first
    return keep_looking();  @solution @all
  for (int col : open[row]) {
    queens[row] = col;  @place
    Open left = strike(open, row, col);  @prune
    if (!has_dead_row(left)) {
      if (search(next_row(left), left))  @call
        return true;  @succeed
    }
    queens[row] = -1;  @remove
  }
  return false;  @fail
}
---)" + std::string(next_row) +
         R"(
Open strike(Open open, int row, int col) {
  for (int r = 0; r < n; ++r) {
    open[r].erase(col);
    open[r].erase(col - (r - row));
    open[r].erase(col + (r - row));
  }
  return open;
}

bool has_dead_row(const Open& open) {
  for (int r = 0; r < n; ++r) {
    if (queens[r] == -1 && open[r].empty())
      return true;
  }
  return false;
}
---
search(next_row(open_squares()), open_squares())
)";
}

std::string java(std::string_view next_row) {
  return R"(
// open[r]: the columns left in row r
static boolean search(int row, BitSet[] open) {  @start
  if (row == n)
    return true;  @solution @first
    return keepLooking();  @solution @all
  for (int col : open[row].stream().toArray()) {
    queens[row] = col;  @place
    BitSet[] left = strike(open, row, col);  @prune
    if (!hasDeadRow(left)) {
      if (search(nextRow(left), left))  @call
        return true;  @succeed
    }
    queens[row] = -1;  @remove
  }
  return false;  @fail
}
---)" + std::string(next_row) +
         R"(
static BitSet[] strike(
    BitSet[] open, int row, int col) {
  BitSet[] left = new BitSet[n];
  for (int r = 0; r < n; r++) {
    int gap = Math.abs(r - row);
    left[r] = (BitSet) open[r].clone();
    left[r].clear(col);
    left[r].clear(col + gap);
    if (col >= gap) left[r].clear(col - gap);
  }
  return left;
}

static boolean hasDeadRow(BitSet[] open) {
  for (int r = 0; r < n; r++) {
    if (queens[r] == -1 && open[r].isEmpty())
      return true;
  }
  return false;
}
---
search(nextRow(openSquares()), openSquares())
)";
}

std::string python(std::string_view next_row) {
  return R"(
# open[r]: the columns left in row r
def search(row, open):  @start
    if row == n:
        return True  @solution @first
        return keep_looking()  @solution @all
    for col in sorted(open[row]):
        queens[row] = col  @place
        left = strike(open, row, col)  @prune
        if not has_dead_row(left):
            if search(next_row(left), left):  @call
                return True  @succeed
        queens[row] = -1  @remove
    return False  @fail
---)" + std::string(next_row) +
         R"(
def strike(open, row, col):
    return [open[r] - {col, col - (r - row),
                       col + (r - row)}
            for r in range(n)]

def has_dead_row(open):
    return any(queens[r] == -1 and not open[r]
               for r in range(n))
---
search(next_row(open_squares()), open_squares())
)";
}

std::string pseudocode(std::string_view next_row) {
  return R"(
search(row):  @start
  if every row has a queen:
    return true  @solution @first
    count it and return false  @solution @all
  for each open square of the row:
    place a queen on it  @place
    strike out what it attacks  @prune
    if every empty row has a square:
      if search()" +
         std::string(next_row) + R"():  @call
        return true  @succeed
    take it back; reopen the squares  @remove
  return false  @fail
)";
}

}  // namespace queens::lesson::forward_checking
