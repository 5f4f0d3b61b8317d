#include "cli/commands.hpp"
#include "counting/verbs.hpp"

int main(int argc, char** argv) {
  using namespace queens::app;
  const Command program{.name = "queens",
                        .summary = "Solve, check, count and explain the N-Queens problem",
                        .examples = {{"queens solve", "the textbook's first solution for 8 queens"},
                                     {"queens watch 6", "see the search in a window"},
                                     {"queens count 18", "how many solutions there are"}},
                        .subcommands = {
                            solve_command(),
                            list_command(),
                            count_command(),
                            check_command(),
                            mark_command(),
                            convert_command(),
                            puzzle_command(),
                            runs_command(),
                            trace_command(),
                            watch_command(),
                            debug_command(),
                        }};
  return run_program(program, argc, argv);
}
