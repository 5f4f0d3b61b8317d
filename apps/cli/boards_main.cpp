// `queens` with only the verbs that need nothing but boards and the solvers. It builds in under half the
// time, so scripts/run answers with it until another verb is asked for. It is not installed.
#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace queens::app;
  return run_program({.name = "queens",
                      .summary = "Solve and check the N-Queens problem",
                      .subcommands = {solve_command(), list_command(), check_command(), convert_command()}},
                     argc, argv);
}
