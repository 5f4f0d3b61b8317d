#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "queens/solve.hpp"

namespace queens::app {
namespace {

using Seconds = std::chrono::duration<double>;

struct ListArguments {
  ProblemArguments problem;
  bool unique = false;
  std::uint64_t limit = UINT64_MAX;
  std::optional<Seconds> time_limit;
  std::optional<Format> format;
  bool json = false;
};

class Lister {
 public:
  Lister(const Board& problem, const ListArguments& arguments)
      : solutions_(problem, arguments.unique), time_limit_(arguments.time_limit) {}

  /// Output is buffered, so whatever has been found is sent on its way before a long search.
  std::optional<Solution> next() {
    constexpr Seconds moment{0.02};
    std::optional<Solution> solution = solutions_.next({interrupts_.token(), std::min(moment, time_left())});
    if (!solution) {
      flush_output();
      working_.say(fmt::format("Looking for solution {}", found_ + 1));
      solution = solutions_.next({interrupts_.token(), time_left()});
      working_.say("Listing");
    }
    if (solution) ++found_;
    return solution;
  }

  std::uint64_t found() const { return found_; }
  bool finished() const { return solutions_.finished(); }
  bool was_interrupted() const { return interrupts_.token().stop_requested(); }

 private:
  Seconds time_left() const {
    return time_limit_ ? *time_limit_ - Seconds(std::chrono::steady_clock::now() - start_) : Seconds::max();
  }

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Solutions solutions_;
  std::optional<Seconds> time_limit_;
  std::uint64_t found_ = 0;
  InterruptWatch interrupts_;
  Working working_{"Listing"};
};

ExitStatus run_list(const ListArguments& arguments) {
  refuse_json_with_format(arguments.json, arguments.format);
  const Board problem = arguments.problem.board(max_board_size);
  BoardPrinter printer(arguments.format.value_or(Format::list), arguments.limit > 1);
  Lister lister(problem, arguments);

  if (arguments.json)
    print(fmt::format(R"({{"n":{},"unique":{},"solutions":[)", problem.size, arguments.unique));
  while (lister.found() < arguments.limit) {
    const std::optional<Solution> solution = lister.next();
    if (!solution) break;
    if (arguments.json) {
      print(lister.found() == 1 ? "\n" : ",\n");
      print_json_list(*solution);
    } else {
      printer.print_solution(*solution, problem);
    }
  }
  if (arguments.json)
    print_line(fmt::format(R"(],"count":"{}","complete":{}}})", lister.found(), lister.finished()));

  if (lister.was_interrupted()) return ExitStatus::interrupted;
  if (!lister.finished() && lister.found() < arguments.limit) {
    remark(fmt::format("The time limit ran out after {}; there may be more.",
                       quantity(lister.found(), "solution")));
    return ExitStatus::no_answer;
  }
  if (lister.found() > 0) return ExitStatus::yes;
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
  options.push_back(time_limit_option(arguments->time_limit));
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
