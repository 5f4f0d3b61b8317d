#include <fmt/format.h>

#include <memory>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "queens/solve.hpp"

namespace queens::app {
namespace {

struct ListArguments {
  ProblemArguments problem;
  bool unique = false;
  std::uint64_t limit = UINT64_MAX;
  std::optional<Format> format;
  bool json = false;
};

/// Output is buffered, so whatever has been found is sent on its way before a long search.
std::optional<Solution> next_solution(Solutions& solutions, const std::stop_token& stop) {
  using namespace std::chrono_literals;
  if (auto solution = solutions.next({stop, 20ms})) return solution;
  flush_output();
  return solutions.next({stop});
}

ExitStatus run_list(const ListArguments& arguments) {
  refuse_json_with_format(arguments.json, arguments.format);
  const Board problem = arguments.problem.board(max_board_size);
  BoardPrinter printer(arguments.format.value_or(Format::list), arguments.limit > 1);
  Solutions solutions(problem, arguments.unique);
  const InterruptWatch interrupts;
  const std::stop_token stop = interrupts.token();

  if (arguments.json)
    print(fmt::format(R"({{"n":{},"unique":{},"solutions":[)", problem.size, arguments.unique));
  std::uint64_t printed = 0;
  for (; printed < arguments.limit; ++printed) {
    const std::optional<Solution> solution = next_solution(solutions, stop);
    if (!solution) break;
    if (arguments.json) {
      print(printed == 0 ? "\n" : ",\n");
      print_json_list(*solution);
    } else {
      printer.print_solution(*solution, problem);
    }
  }
  if (arguments.json)
    print_line(fmt::format(R"(],"count":"{}","complete":{}}})", printed, solutions.finished()));

  if (stop.stop_requested()) return ExitStatus::interrupted;
  if (printed > 0) return ExitStatus::yes;
  remark("There is no solution.");
  return ExitStatus::no;
}

}  // namespace

Command list_command() {
  const auto arguments = std::make_shared<ListArguments>();
  std::vector<Option> options = arguments->problem.options();
  options.push_back(
      flag("--unique", "Only the first of each solution's rotations and reflections", arguments->unique));
  options.push_back(number_option("--limit", "K", "Stop after K solutions", arguments->limit, 1, UINT64_MAX));
  options.push_back(format_option(arguments->format));
  options.push_back(flag("--json", "Print the solutions as one JSON object", arguments->json));
  return {
      .name = "list",
      .summary = "Print every solution, in lexicographic order",
      .options = options,
      .examples = {{"queens list 8 --unique", "the 12 solutions that differ by more than a turn or a flip"},
                   {"queens list 20 --limit 3 --format dots", "the first three, drawn"}},
      .run = [arguments] { return run_list(*arguments); }};
}

}  // namespace queens::app
