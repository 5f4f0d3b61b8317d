#include <fmt/format.h>

#include <memory>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "notation/chess.hpp"
#include "notation/limits.hpp"
#include "queens/check.hpp"

namespace queens::app {
namespace {

using notation::square_name;

struct CheckArguments {
  ProblemArguments problem;
  bool json = false;
};

/// In the order of Line.
constexpr std::array<std::string_view, 4> line_names = {"row", "column", "falling diagonal",
                                                        "rising diagonal"};

std::string_view name_of(Line line) { return line_names[static_cast<int>(line)]; }

std::string_view verdict_of(const CheckReport& report) {
  return report.is_solution() ? "a solution" : report.is_legal() ? "incomplete" : "not a solution";
}

/// "b4 (4,1)", so that it can be found in any notation.
std::string describe(Square square, int size) {
  const std::string pair = fmt::format("({},{})", square.row, square.column);
  return size > notation::max_chess_size ? pair : square_name(square, size) + " " + pair;
}

template <class Fault>
std::string and_more(const Faults<Fault>& faults, std::string_view before) {
  const std::uint64_t more = faults.total - faults.examples.size();
  return more == 0 ? "" : fmt::format("{}and {} more", before, more);
}

std::string describe(const CheckReport& report, int size) {
  std::vector<std::string> totals;
  std::string details;
  if (report.attacks.total > 0) totals.push_back(quantity(report.attacks.total, "attacking pair"));
  for (const auto& [first, second, line] : report.attacks.examples) {
    details +=
        fmt::format("\n  {} and {} share a {}", describe(first, size), describe(second, size), name_of(line));
  }
  details += and_more(report.attacks, "\n  ");

  if (report.forbidden.total > 0)
    totals.push_back(quantity(report.forbidden.total, "queen") + " where none may be");
  for (const Square queen : report.forbidden.examples) {
    details += fmt::format("\n  {} is on a blocked square or an excluded diagonal", describe(queen, size));
  }
  details += and_more(report.forbidden, "\n  ");

  if (report.empty_rows.total > 0) {
    totals.push_back(quantity(report.empty_rows.total, "empty row"));
    details += fmt::format("\n  no queen in row{} {}{}", report.empty_rows.total == 1 ? "" : "s",
                           fmt::join(report.empty_rows.examples, ", "), and_more(report.empty_rows, " "));
  }
  return fmt::format("{}{}{}{}", verdict_of(report), totals.empty() ? "" : ": ", fmt::join(totals, ", "),
                     details);
}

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

ExitStatus run_check(const CheckArguments& arguments) {
  if (arguments.problem.is_default())
    remark("This is the empty board; name a file, or - for standard input.");
  std::uint64_t boards = 0;
  std::uint64_t solutions = 0;
  std::string first;  // Held back until it is known whether it needs a number.
  arguments.problem.for_each_board([&](const Board& board) {
    const CheckReport report = check(board);
    if (++boards == 2 && solutions == 0 && !arguments.json) print_line("board 1: " + first);
    if (report.is_solution()) ++solutions;
    if (arguments.json) {
      print((boards == 1 ? "{\"reports\":[\n" : ",\n") + as_json(report, board.size));
    } else if (boards == 1) {
      first = describe(report, board.size);
    } else if (!report.is_solution()) {
      print_line(fmt::format("board {}: {}", boards, describe(report, board.size)));
    }
  });

  if (arguments.json) {
    print_line(fmt::format(R"(],"boards":"{}","solutions":"{}"}})", boards, solutions));
  } else if (boards == 1) {
    print_line(first);
  } else {
    const std::string others = boards == solutions ? "" : fmt::format(", {} not", boards - solutions);
    print_line(fmt::format("{} boards: {}{}", boards, quantity(solutions, "solution"), others));
  }
  return boards == solutions ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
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
