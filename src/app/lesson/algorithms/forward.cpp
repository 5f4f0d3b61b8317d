// Forward checking, filling the rows from the top.
#include "lesson/forward_checking.hpp"
#include "lesson/recursion.hpp"

namespace queens::lesson::forward_algorithm {
namespace {

constexpr auto cpp = R"(
int next_row(const Open&) {
  return empty_row();  // the top one
}
)";

constexpr auto java = R"(
static int nextRow(BitSet[] open) {
  return emptyRow();  // the top one
}
)";

constexpr auto python = R"(
def next_row(open):
    return empty_row()  # the top one
)";

void begin(const Problem& problem, State& state) { recursion::call(state, first_empty_row(problem, state)); }

void advance(const Problem& problem, State& state) {
  forward_checking::advance(problem, state, first_empty_row);
}

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{
      .name = "forward",
      .title = "Forward checking",
      .position = 2,
      .method =
          RecursiveMethod{
              .looks_ahead = true, .begin = begin, .advance = advance, .tell = forward_checking::tell},
      .sources = {forward_checking::cpp(cpp), forward_checking::java(java), forward_checking::python(python),
                  forward_checking::pseudocode("next row")}};
  return algorithm;
}

}  // namespace queens::lesson::forward_algorithm
