#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <nlohmann/json.hpp>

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

std::string json_fields(const CheckReport& report, int size) {
  std::vector<std::string> attacks;
  attacks.reserve(report.attacks.examples.size());
  for (const auto& [first, second, line] : report.attacks.examples) {
    attacks.push_back(
        fmt::format(R"({{"queens":{},"line":"{}"}})", json_squares({first, second}), name_of(line)));
  }
  return fmt::format(
      R"("n":{},"is_solution":{},"attacks":{{"total":"{}","examples":[{}]}},)"
      R"("forbidden":{{"total":"{}","examples":{}}},"empty_rows":{{"total":"{}","examples":[{}]}})",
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

/// Writes each report as its board is read, and then the summary.
class Reporter {
 public:
  explicit Reporter(bool json) : json_(json) {}

  void add(const Board& board, Labels labels, const notation::Record* record) {
    const CheckReport report = check(board);
    summary.add(board.size, report.is_solution());
    repeats_.add(board);
    if (json_) return print_json(json_fields(report, board.size), record);
    if (summary.boards == 2) print(first_failure_);
    if (summary.boards > 1 && report.is_solution()) return;
    print_words(describe_report(report, {board.size, labels}), report.is_solution(), record);
  }

  void add_bad_record(const notation::Record& record, const std::string& error) {
    summary.add(0, false);
    if (json_) return print_json(R"("n":null,"is_solution":false,"error":)" + json_text(error), &record);
    if (summary.boards == 2) print(first_failure_);
    print_words(error, false, &record);
  }

  void finish() const {
    if (json_) return close_json("");
    print_line(summary.boards == 1 ? first_ : summary.words(repeats_.count()));
  }

  /// What has been printed must still be whole JSON.
  void break_off(const std::string& error) const {
    if (json_ && summary.boards > 0) close_json(R"(,"error":)" + json_text(error));
  }

  Summary summary;

 private:
  static std::string json_text(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

  void print_json(const std::string& fields, const notation::Record* record) const {
    print(fmt::format("{}{{{}{}}}", summary.boards == 1 ? "{\"reports\":[\n" : ",\n", fields,
                      record ? fmt::format(R"(,"line":{},"record":{})", record->line, record->fields) : ""));
  }

  void close_json(const std::string& more) const {
    print_line(fmt::format(R"(],"boards":"{}","solutions":"{}","repeats":"{}"{}}})", summary.boards,
                           summary.solutions, repeats_.count(), more));
  }

  void print_words(const std::string& words, bool is_solution, const notation::Record* record) {
    const std::string line = fmt::format("board {}{}: {}\n", summary.boards,
                                         record ? fmt::format(", on line {}", record->line) : "", words);
    if (summary.boards > 1) return print(line);
    first_ = words;
    if (!is_solution) first_failure_ = line;
  }

  bool json_;
  Repeats repeats_;
  std::string first_, first_failure_;  ///< Held back until it is known whether the board needs a number.
};

ExitStatus run_check(const CheckArguments& arguments) {
  Reporter reporter(arguments.json);
  const Summary& summary = reporter.summary;
  bool has_queens = false;
  Spelling spelling;
  try {
    spelling = arguments.problem.for_each_labelled_board(
        [&](const Board& board, Labels labels, const notation::Record* record) {
          has_queens = has_queens || !board.queens.empty();
          reporter.add(board, labels, record);
        },
        [&](const notation::Record& record, const std::string& error) {
          reporter.add_bad_record(record, error);
        });
  } catch (const InputError& error) {
    reporter.break_off(error.what());
    throw;
  }
  reporter.finish();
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
