// The textbook algorithm: fill the rows from the top, testing each row's columns from the left.
#include "lesson/recursion.hpp"

namespace queens::lesson::backtrack_algorithm {
namespace {

constexpr auto cpp = R"(
bool search(int row) {  @start
  if (row == n)
    return true;  @solution @first
    return keep_looking();  @solution @all
  for (int col = 0; col < n; ++col) {
    if (is_safe(row, col)) {  @test
      queens[row] = col;  @place
      if (search(row + 1))  @call @plain
      if (search(empty_row()))  @call @setup
        return true;  @succeed
      queens[row] = -1;  @remove
    }
  }
  return false;  @fail
}
---
bool is_safe(int row, int col) {
  for (int r = row - 1; r >= 0; --r) {  @plain
  if (blocked[row][col]) return false;  @setup @blocked
  for (int r = 0; r < n; ++r) {  @setup
    if (queens[r] == -1) continue;  @setup
    int gap = std::abs(queens[r] - col);  @compare
    if (gap == 0) return false;  @column
    if (gap == row - r) return false;  @plain @diagonal
    if (gap == std::abs(row - r))  @setup
      return false;  @setup @diagonal
  }
  return true;  @safe
}
---
search(empty_row())
)";

constexpr auto java = R"(
static boolean search(int row) {  @start
  if (row == n)
    return true;  @solution @first
    return keepLooking();  @solution @all
  for (int col = 0; col < n; col++) {
    if (isSafe(row, col)) {  @test
      queens[row] = col;  @place
      if (search(row + 1))  @call @plain
      if (search(emptyRow()))  @call @setup
        return true;  @succeed
      queens[row] = -1;  @remove
    }
  }
  return false;  @fail
}
---
static boolean isSafe(int row, int col) {
  for (int r = row - 1; r >= 0; r--) {  @plain
  if (blocked[row][col] == 1)  @setup
    return false;  @setup @blocked
  for (int r = 0; r < n; r++) {  @setup
    if (queens[r] == -1) continue;  @setup
    int gap = Math.abs(queens[r] - col);  @compare
    if (gap == 0) return false;  @column
    if (gap == row - r) return false;  @plain @diagonal
    if (gap == Math.abs(row - r))  @setup
      return false;  @setup @diagonal
  }
  return true;  @safe
}
---
search(emptyRow())
)";

constexpr auto python = R"(
def search(row):  @start
    if row == n:
        return True  @solution @first
        return keep_looking()  @solution @all
    for col in range(n):
        if is_safe(row, col):  @test
            queens[row] = col  @place
            if search(row + 1):  @call @plain
            if search(empty_row()):  @call @setup
                return True  @succeed
            queens[row] = -1  @remove
    return False  @fail
---
def is_safe(row, col):
    for r in reversed(range(row)):  @plain
    if blocked[row][col]:  @setup
        return False  @setup @blocked
    for r in range(n):  @setup
        if queens[r] == -1:  @setup
            continue  @setup
        gap = abs(queens[r] - col)  @compare
        if gap == 0:
            return False  @column
        if gap == row - r:  @plain
        if gap == abs(row - r):  @setup
            return False  @diagonal
    return True  @safe
---
search(empty_row())
)";

constexpr auto pseudocode = R"(
search(row):  @start
  if every row has a queen:
    return true  @solution @first
    count it and return false  @solution @all
  for each column, left to right:
    if that square is safe:  @test
      place a queen on it  @place
      if search(next row):  @call
        return true  @succeed
      take the queen back  @remove
  return false  @fail
---
is the square safe?
  if it is blocked: no  @setup @blocked
  for each queen on the board:  @compare
    if it shares the column: no  @column
    if it shares a diagonal: no  @diagonal
  yes  @safe
)";

void begin(const Problem& problem, State& state) { recursion::call(state, first_empty_row(problem, state)); }

void test_next_column(const Problem& problem, State& state) {
  Frame& frame = state.top();
  if (frame.row == problem.size()) return recursion::report_solution(problem, state);
  if (frame.column + 1 == problem.size()) return recursion::fail(state);
  ++frame.column;
  ++state.counters.tests;
  const bool safe = contains(open_squares(problem, state, frame.row), frame.column);
  state.event = {Action::test, {frame.row, frame.column}, safe};
}

void advance(const Problem& problem, State& state) {
  const Action last = state.event.action;
  if (last == Action::test && state.event.good) return recursion::place(state);
  if (last == Action::place) return recursion::call(state, first_empty_row(problem, state));
  if (is_return(last)) return recursion::resume_caller(problem, state);
  test_next_column(problem, state);
}

std::string tell(const Problem& problem, const State& state, const Names& names) {
  const Event& event = state.event;
  if (event.action != Action::test) return recursion::tell(problem, state, names);
  return capitalised(names.square(event.square)) + " " +
         (event.good ? "is safe" : recursion::objection(problem, state, event.square, names)) + ".";
}

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{
      .name = "backtrack",
      .title = "Backtracking",
      .position = 1,
      .method = RecursiveMethod{.begin = begin, .advance = advance, .tell = tell},
      .sources = {cpp, java, python, pseudocode}};
  return algorithm;
}

}  // namespace queens::lesson::backtrack_algorithm
