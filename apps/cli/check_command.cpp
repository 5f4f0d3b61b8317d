#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "cli/repeats.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "queens/check.hpp"
#include "words/faults.hpp"

namespace queens::app {
namespace {

struct CheckArguments {
  ProblemArguments problem;
  bool json = false;
};

std::string as_json(const CheckReport& report, int size) {
  std::vector<std::string> attacks;
  attacks.reserve(report.attacks.examples.size());
  for (const auto& [first, second, line] : report.attacks.examples) {
    attacks.push_back(
        fmt::format(R"({{"queens":{},"line":"{}"}})", json_squares({first, second}), name_of(line)));
  }
  return fmt::format(
      R"({{"n":{},"is_solution":{},"attacks":{{"total":"{}","examples":[{}]}},)"
      R"("forbidden":{{"total":"{}","examples":{}}},"empty_rows":{{"total":"{}","examples":[{}]}}}})",
      size, report.is_solution(), report.attacks.total, fmt::join(attacks, ","), report.forbidden.total,
      json_squares(report.forbidden.examples), report.empty_rows.total,
      fmt::join(report.empty_rows.examples, ","));
}

struct Summary {
  std::uint64_t boards = 0;
  std::uint64_t solutions = 0;
  int smallest_solved = max_board_size;
  int largest_solved = 0;

  void add(int size, bool is_solution) {
    ++boards;
    if (!is_solution) return;
    ++solutions;
    smallest_solved = std::min(smallest_solved, size);
    largest_solved = std::max(largest_solved, size);
  }

  std::string words(std::uint64_t repeats) const {
    std::string text = fmt::format("{} boards: {}", boards, quantity(solutions, "solution"));
    if (smallest_solved == largest_solved) text += " for " + quantity(largest_solved, "queen");
    if (smallest_solved < largest_solved)
      text += fmt::format(" for {} to {} queens", smallest_solved, largest_solved);
    if (boards != solutions) text += fmt::format(", {} not", boards - solutions);
    if (repeats > 0) text += fmt::format("; {} {}", repeats, repeats == 1 ? "is a repeat" : "are repeats");
    return text;
  }
};

ExitStatus run_check(const CheckArguments& arguments) {
  Summary summary;
  Repeats repeats;
  bool has_queens = false;
  std::string first;  // Held back until it is known whether it needs a number.
  const Spelling spelling = arguments.problem.for_each_labelled_board([&](const Board& board, Labels labels) {
    const CheckReport report = check(board);
    if (summary.boards == 1 && summary.solutions == 0 && !arguments.json) print_line("board 1: " + first);
    summary.add(board.size, report.is_solution());
    repeats.add(board);
    has_queens = has_queens || !board.queens.empty();
    if (arguments.json) {
      print((summary.boards == 1 ? "{\"reports\":[\n" : ",\n") + as_json(report, board.size));
    } else if (summary.boards == 1) {
      first = describe_report(report, {board.size, labels});
    } else if (!report.is_solution()) {
      print_line(fmt::format("board {}: {}", summary.boards, describe_report(report, {board.size, labels})));
    }
  });

  if (arguments.json) {
    print_line(fmt::format(R"(],"boards":"{}","solutions":"{}","repeats":"{}"}})", summary.boards,
                           summary.solutions, repeats.count()));
  } else {
    print_line(summary.boards == 1 ? first : summary.words(repeats.count()));
  }
  if (!has_queens && arguments.problem.is_only_a_size())
    remark("This is the empty board; give a board in quotes, a file, or - for standard input.");
  if (summary.boards > Repeats::max_boards)
    remark(fmt::format("Only the first {} boards were searched for repeats.", Repeats::max_boards));
  if (summary.boards == summary.solutions) return ExitStatus::yes;
  if (arguments.json) spelling.remark_on_numbering();
  if (!arguments.json && spelling.counts_from_1)
    remark("The input counts from 1, and so do the rows and columns here.");
  return ExitStatus::no;
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  arguments->problem.expect_solutions();
  std::vector<Option> options = arguments->problem.options();
  options.push_back(flag("--json", "Print the reports as one JSON object", arguments->json));
  return {.name = "check",
          .summary = "Say whether each board is a solution, and if not, why",
          .options = options,
          .examples = {{"queens check answer.txt", "check a file in any notation"},
                       {"queens check '1 3 0 2'", "check a board typed in place"},
                       {"queens list 12 | queens check -", "check many, and sum up"}},
          .run = [arguments] { return run_check(*arguments); }};
}

}  // namespace queens::app
