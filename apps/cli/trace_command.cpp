#include <fmt/format.h>

#include <limits>
#include <memory>

#include "board/geometry.hpp"
#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/lesson_arguments.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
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
  bool csv = false;
  std::optional<SizeRange> sizes;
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
      R"({}"n":{},"algorithm":"{}","tests":"{}","placements":"{}","removals":"{}","solutions":"{}","finished":{},"step_count":"{}"}})",
      arguments.summary ? "{" : "\n],", search.problem().size(), search.algorithm().name, tests, placements,
      removals, solutions, state.finished(), state.step));
}

/// A row for each size and algorithm. All algorithms are run unless one is named.
ExitStatus tabulate(const TraceArguments& arguments) {
  if (!arguments.summary || !arguments.listing.empty())
    throw InputError("a range of sizes and --csv go with --summary");
  if (arguments.csv && arguments.json) throw InputError("--csv cannot go with --json");
  Lesson lesson = arguments.lesson.lesson();
  if (arguments.sizes && !is_empty(lesson.board))
    throw InputError("a range of sizes cannot go with pins or blocks");
  const auto [first, last] = arguments.sizes.value_or(SizeRange{lesson.board.size, lesson.board.size});
  const bool every = arguments.sizes && !arguments.lesson.names_algorithm();
  const auto print_row = [&](const auto&... cells) {
    print_line(arguments.csv ? fmt::format("{},{},{},{},{},{},{},{}", cells...)
                             : fmt::format("{:>2}  {:<10}{:>13}{:>13}{:>13}{:>13}{:>11}  {}", cells...));
  };
  if (!arguments.json)
    print_row("n", "algorithm", "steps", "tests", "placements", "removals", "solutions", "finished");

  const InterruptWatch interrupt;
  Working working("Searching");
  for (lesson.board.size = first; lesson.board.size <= last; ++lesson.board.size) {
    for (const std::string& name : every ? algorithm_names() : std::vector{lesson.algorithm}) {
      const Search search(find_algorithm(name), Problem(lesson.board, lesson.goal, lesson.seed));
      if (every && lesson.goal == Goal::all_solutions && !search.algorithm().recursive) continue;
      working.say(fmt::format("Searching n = {} with {}", lesson.board.size, name));
      const State state = search.run(arguments.limit, interrupt.token());
      if (interrupt.token().stop_requested()) return ExitStatus::interrupted;
      const auto [tests, placements, removals, solutions] = state.counters;
      arguments.json ? print_summary(search, state, arguments)
                     : print_row(lesson.board.size, name, state.step, tests, placements, removals, solutions,
                                 state.finished());
      flush_output();
    }
  }
  return ExitStatus::yes;
}

ExitStatus trace(const TraceArguments& arguments) {
  if (arguments.sizes || arguments.csv) return tabulate(arguments);
  const Search search = arguments.lesson.lesson().searches().front();
  if (!arguments.listing.empty()) {
    if (arguments.json || arguments.summary) throw InputError("--listing cannot go with --json or --summary");
    print(to_text(program(search, parse_language(arguments.listing))));
    return ExitStatus::yes;
  }

  const InterruptWatch interrupt;
  const std::stop_token stop = interrupt.token();
  std::optional<Working> working;
  if (arguments.summary) working.emplace("Searching");
  State state = search.start();
  for (;; search.advance(state)) {
    if (working && state.step % (1 << 24) == 0)
      working->say("Searching, " + counted(state.step, "step") + " so far");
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
  accept_size_range(options, max_size, arguments->sizes);
  options.push_back(flag("--csv", "Print the summary as CSV, with the number of steps", arguments->csv));
  options.push_back(flag("--summary", "Print only how much work the search did", arguments->summary));
  options.push_back(
      number_option("--limit", "K", "Stop after step K", arguments->limit, 0, arguments->limit));
  options.push_back({"--listing",
                     "LANGUAGE",
                     "Print the algorithm as a program for this problem instead",
                     [&listing = arguments->listing](const std::string& text) { listing = text; },
                     false,
                     {language_names.begin(), language_names.end()}});
  options.push_back(flag("--json", "Print JSON", arguments->json));
  return {
      .name = "trace",
      .summary = "Tell the search step by step, in sentences",
      .options = std::move(options),
      .examples = {{"queens trace 4", "the textbook search, with the reason for every step"},
                   {"queens trace 8 --algorithm forward --summary", "how much work forward checking does"},
                   {"queens trace 4..12 --summary --csv", "the work of every algorithm at each size"},
                   {"queens trace 6 --listing python", "the same search as a program to run"}},
      .run = [arguments] { return trace(*arguments); }};
}

}  // namespace queens::app
