// Forward checking that always fills the most constrained row next: the one with the fewest open squares.
#include <bit>

#include "lesson/forward_checking.hpp"
#include "lesson/recursion.hpp"

namespace queens::lesson::fewest_algorithm {
namespace {

constexpr auto cpp = R"(
int next_row(const Open& open) {
  int best = empty_row();
  for (int r = best; r < n; ++r) {
    if (queens[r] == -1 &&
        open[r].size() < open[best].size())
      best = r;
  }
  return best;
}
)";

constexpr auto java = R"(
static int nextRow(BitSet[] open) {
  int best = emptyRow();
  for (int r = best; r < n; r++) {
    if (queens[r] == -1 &&
        open[r].cardinality() <
            open[best].cardinality())
      best = r;
  }
  return best;
}
)";

constexpr auto python = R"(
def next_row(open):
    empty = [r for r in range(n)
             if queens[r] == -1]
    return min(empty, default=n,
               key=lambda r: len(open[r]))
)";

int count_open(const Problem& problem, const State& state, int row) {
  return std::popcount(open_squares(problem, state, row));
}

int tightest_row(const Problem& problem, const State& state) {
  int best = first_empty_row(problem, state);
  for (int row = best; row < problem.size(); ++row) {
    if (state.queens[row] != no_queen) continue;
    if (count_open(problem, state, row) < count_open(problem, state, best)) best = row;
  }
  return best;
}

void begin(const Problem& problem, State& state) { recursion::call(state, tightest_row(problem, state)); }

void advance(const Problem& problem, State& state) {
  forward_checking::advance(problem, state, tightest_row);
}

std::string tell(const Problem& problem, const State& state, const Names& names) {
  const int row = state.event.square.row;
  if (state.event.action != Action::call || row == problem.size()) {
    return forward_checking::tell(problem, state, names);
  }
  return "No row has fewer choices than " + recursion::row_of_call(row, names) + ", with " +
         counted(count_open(problem, state, row), "open square") + ", so " + recursion::call_name(row) +
         " is called next.";
}

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{
      .name = "fewest",
      .title = "Fewest choices",
      .position = 3,
      .method =
          RecursiveMethod{
              .picks_rows = true, .looks_ahead = true, .begin = begin, .advance = advance, .tell = tell},
      .sources = {forward_checking::cpp(cpp), forward_checking::java(java), forward_checking::python(python),
                  forward_checking::pseudocode("row with fewest open")}};
  return algorithm;
}

}  // namespace queens::lesson::fewest_algorithm
