#include <fmt/format.h>

#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/lesson_arguments.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "lesson/listing.hpp"

namespace queens::app {
namespace {

using namespace lesson;

struct TraceArguments {
  LessonArguments lesson;
  bool summary = false;
  bool json = false;
  Step limit = std::numeric_limits<Step>::max();
  std::string listing;
};

void print_step(const Search& search, const State& state, const TraceArguments& arguments) {
  const std::string sentence = search.sentence(state, arguments.lesson.labels.value_or(Labels::from_zero));
  const auto [row, column] = state.event.square;
  if (!arguments.json) return print_line(std::string(2 * std::max(state.depth - 1, 0), ' ') + sentence);

  // Sentences are made of words, digits and plain punctuation, none of which JSON escapes.
  const Action action = state.event.action;
  const bool on_square = !is_return(action) && action != Action::start && action != Action::call &&
                         action != Action::restart && action != Action::finish;
  print(fmt::format(R"({}{{"step":"{}","action":"{}","depth":{},{}"sentence":"{}"}})",
                    state.step == 0 ? "{\"steps\":[\n" : ",\n", state.step, action_name(action), state.depth,
                    on_square ? fmt::format(R"("row":{},"column":{},)", row, column) : "", sentence));
}

void print_summary(const Search& search, const State& state, const TraceArguments& arguments) {
  const auto [tests, placements, removals, solutions] = state.counters;
  if (!arguments.json) {
    return print(
        fmt::format("squares tested: {}\nqueens placed: {}\nqueens removed: {}\nsolutions found: {}\n", tests,
                    placements, removals, solutions));
  }
  print_line(fmt::format(
      R"({}"n":{},"algorithm":"{}","tests":"{}","placements":"{}","removals":"{}","solutions":"{}","finished":{}}})",
      arguments.summary ? "{" : "\n],", search.problem().size(), search.algorithm().name, tests, placements,
      removals, solutions, state.finished()));
}

ExitStatus trace(const TraceArguments& arguments) {
  const Search search = arguments.lesson.lesson().searches().front();
  if (!arguments.listing.empty()) {
    if (arguments.json || arguments.summary) throw InputError("--listing cannot go with --json or --summary");
    print(to_text(program(search, parse_language(arguments.listing))));
    return ExitStatus::yes;
  }

  const InterruptWatch interrupt;
  const std::stop_token stop = interrupt.token();
  State state = search.start();
  for (;; search.advance(state)) {
    if (!arguments.summary) print_step(search, state, arguments);
    if (state.finished() || state.step == arguments.limit) break;
    if (stop.stop_requested()) return ExitStatus::interrupted;
  }
  if (arguments.summary || arguments.json) print_summary(search, state, arguments);

  if (!state.finished()) {
    remark(fmt::format("stopped at step {}, as --limit asks", state.step));
    return ExitStatus::yes;
  }
  const Ending ending = search.ending(state);
  if (ending == Ending::solved) return ExitStatus::yes;
  if (arguments.summary) remark(search.sentence(state, arguments.lesson.labels.value_or(Labels::from_zero)));
  return ending == Ending::no_solution ? ExitStatus::no : ExitStatus::no_answer;
}

}  // namespace

Command trace_command() {
  auto arguments = std::make_shared<TraceArguments>();
  std::vector<Option> options = arguments->lesson.options();
  options.push_back(flag("--summary", "Print only how much work the search did", arguments->summary));
  options.push_back(
      number_option("--limit", "K", "Stop after step K", arguments->limit, 0, arguments->limit));
  options.push_back({"--listing",
                     "LANGUAGE",
                     "Print the algorithm as a program for this problem instead",
                     [&listing = arguments->listing](const std::string& text) { listing = text; },
                     false,
                     {"cpp", "python", "pseudocode"}});
  options.push_back(flag("--json", "Print JSON", arguments->json));
  return {
      .name = "trace",
      .summary = "Tell the search step by step, in sentences",
      .options = std::move(options),
      .examples = {{"queens trace 4", "the textbook search, with the reason for every step"},
                   {"queens trace 8 --algorithm forward --summary", "how much work forward checking does"},
                   {"queens trace 6 --listing python", "the same search as a program to run"}},
      .run = [arguments] { return trace(*arguments); }};
}

}  // namespace queens::app
