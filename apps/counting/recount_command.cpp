#include <fmt/format.h>

#include <memory>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "count/numbering.hpp"
#include "count/shift.hpp"
#include "counting/count_arguments.hpp"
#include "counting/count_words.hpp"
#include "counting/verbs.hpp"

namespace queens::app {
namespace {

struct RecountArguments {
  ProblemArguments problem;
  std::optional<std::string> numbering;
  std::optional<std::string> units;
  std::optional<counting::CountMethod> method;
  int threads = 0;
  bool json = false;
};

counting::UnitRange parse_units(std::string_view text, std::uint64_t last_of_all) {
  const std::size_t dash = text.find('-');
  const auto first = parse_whole_number("FIRST in --units FIRST-LAST", text.substr(0, dash), 0, last_of_all);
  if (dash == std::string_view::npos) return {first, 1};
  return {first, parse_whole_number("LAST in --units FIRST-LAST", text.substr(dash + 1), first, last_of_all) -
                     first + 1};
}

ExitStatus run_recount(const RecountArguments& arguments) {
  if (!arguments.numbering || !arguments.units)
    throw InputError("--numbering and --units are needed; a report gives them, under \"Recounting a batch\"");
  const Board board = arguments.problem.board(max_count_size);
  const auto plan = counting::make_plan(board, *arguments.numbering);
  if (plan->fingerprint() != *arguments.numbering) {
    throw InputError(
        fmt::format("this problem has no numbering {} here, but {}; check the problem, or use the version "
                    "that the report names",
                    in_quotes(*arguments.numbering), plan->fingerprint()));
  }
  const counting::UnitRange units = parse_units(*arguments.units, plan->unit_count() - 1);
  const counting::CountMethod method = arguments.method.value_or(counting::CountMethod::fast);

  const InterruptWatch interrupt;
  Working working("Recounting");
  const std::optional<BigCount> solutions =
      counting::count_units(board, *plan, units, method,
                            {.threads = arguments.threads,
                             .stop = interrupt.token(),
                             .on_progress = [&](const CountProgress& progress) { working.show(progress); }});
  if (!solutions) return ExitStatus::interrupted;
  print_line(
      arguments.json
          ? fmt::format(R"({{"n":{},"first_unit":"{}","last_unit":"{}","method":"{}","subtotal":"{}"}})",
                        board.size, units.first, units.end() - 1, name_of(method), solutions->to_string())
          : solutions->to_string());
  return ExitStatus::yes;
}

}  // namespace

Command recount_command() {
  auto arguments = std::make_shared<RecountArguments>();
  std::vector<Option> options = arguments->problem.options();
  options.push_back({"--numbering", "NAME", "How the units are numbered, as the report gives it",
                     [arguments](const std::string& text) { arguments->numbering = text; }});
  options.push_back({"--units", "FIRST-LAST", "The units to count, as in the report's table",
                     [arguments](const std::string& text) { arguments->units = text; }});
  options.push_back(method_option("How to count (default: fast)", arguments->method));
  options.push_back(threads_option(arguments->threads));
  options.push_back(flag("--json", "Print the answer as JSON", arguments->json));
  return {.name = "recount",
          .summary = "Count one batch of a published report again, without the saved file",
          .options = options,
          .examples = {{"queens runs recount 12 --numbering colours-1/12/25/1466784367 --units 0-0",
                        "the first row of the table for n = 12"}},
          .run = [arguments] { return run_recount(*arguments); }};
}

}  // namespace queens::app
