#include <algorithm>
#include <memory>
#include <utility>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"

namespace queens::app {
namespace {

struct ConvertArguments {
  ProblemArguments problem;
  std::optional<Format> format;
  bool json = false;
};

bool list_hides_base(const Board& board) {
  return !board.queens.empty() &&
         std::ranges::none_of(board.queens, [](Square queen) { return queen.column == 0; });
}

ExitStatus run_convert(const ConvertArguments& arguments) {
  if (arguments.format != Format::json) refuse_json_with_format(arguments.json, arguments.format);
  const std::optional<Format> format = arguments.json ? Format::json : arguments.format;
  std::optional<BoardPrinter> printer;
  bool hides_base = false;
  const auto print_board = [&](Board board, bool several) {
    if (!printer) printer.emplace(format, several);
    hides_base = hides_base || (printer->format_for(board) == Format::list && list_hides_base(board));
    printer->print_board(std::move(board));
  };

  std::optional<Board> held;  // The default format depends on whether another board follows.
  arguments.problem.for_each_board([&](Board board) {
    if (held) print_board(std::move(*held), true);
    held = std::move(board);
  });
  print_board(std::move(*held), false);
  if (hides_base) remark("This list counts from 0 but holds no 0, so it is read back with --base 0.");
  return ExitStatus::yes;
}

}  // namespace

Command convert_command() {
  const auto arguments = std::make_shared<ConvertArguments>();
  std::vector<Option> options = arguments->problem.options();
  options.push_back(format_option(arguments->format));
  options.push_back(flag("--json", "The same as --format json", arguments->json));
  return {.name = "convert",
          .summary = "Write a board in another notation, or as a picture",
          .options = options,
          .examples = {{"queens convert position.fen --format list", "the column of each row"},
                       {"queens solve | queens convert - --format svg > board.svg", "a picture"},
                       {"queens convert 20 --queen c3 --format dimacs", "clauses for a SAT solver"}},
          .run = [arguments] { return run_convert(*arguments); }};
}

}  // namespace queens::app
