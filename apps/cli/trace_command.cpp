#include <fmt/format.h>

#include <memory>

#include "board/geometry.hpp"
#include "cli/commands.hpp"
#include "cli/trace_runs.hpp"
#include "common/interrupt.hpp"
#include "common/lesson_arguments.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "lesson/search_track.hpp"

namespace queens::app {
namespace {

using namespace lesson;

struct TraceArguments {
  LessonArguments lesson;
  bool summary = false;
  bool json = false;
  Step limit = last_step;
  std::string listing;
  bool csv = false;
  std::optional<SizeRange> sizes;
  std::optional<std::uint64_t> runs;
  bool each = false;
  bool svg = false;

  Labels labels() const { return lesson.labels.value_or(Labels::from_zero); }
};

void print_step(const SearchTrack& track, const TraceArguments& arguments) {
  const Moment& now = track.now();
  const std::string sentence = track.sentence(arguments.labels());
  const auto [row, column] = now.event.square;
  if (!arguments.json) return print_line(std::string(2 * std::max(now.depth - 1, 0), ' ') + sentence);

  // Sentences are made of words, digits and plain punctuation, none of which JSON escapes.
  const Action action = now.event.action;
  const bool on_square = !is_return(action) && action != Action::start && action != Action::restart &&
                         action != Action::finish && column != no_queen;
  print(fmt::format(R"({}{{"step":"{}","action":"{}","depth":{},{}"sentence":"{}"}})",
                    now.step == 0 ? "{\"steps\":[\n" : ",\n", now.step, action_name(action), now.depth,
                    on_square ? fmt::format(R"("row":{},"column":{},)", row, column) : "", sentence));
}

void print_work(const SearchTrack& track) {
  for (const auto& [name, amount] : track.work()) print_line(fmt::format("{}: {}", name, amount));
}

/// All of the object but its opening brace.
std::string json_summary(const SearchTrack& track) {
  const auto [tests, placements, removals, solutions] = track.now().counters;
  return fmt::format(
      R"("n":{},"algorithm":"{}","tests":"{}","placements":"{}","removals":"{}","solutions":"{}","finished":{},"step_count":"{}"}})",
      track.search().problem().size(), track.search().algorithm().name, tests, placements, removals,
      solutions, track.now().finished(), track.now().step);
}

/// Those that are named. Otherwise all that suit a range of sizes or --runs, or else the lesson's.
std::vector<std::string> algorithms_to_run(const TraceArguments& arguments, const Lesson& lesson) {
  if (!arguments.lesson.algorithms().empty()) return arguments.lesson.algorithms();
  if (arguments.runs && !find_algorithm(lesson.algorithm).is_local()) return local_search_names();
  if (!arguments.sizes) return {lesson.algorithm};
  std::vector<std::string> names = algorithm_names();
  if (lesson.goal == Goal::all_solutions)
    std::erase_if(names, [](const std::string& name) { return find_algorithm(name).is_local(); });
  return names;
}

/// Each algorithm at each size.
std::vector<Search> searches_to_run(const TraceArguments& arguments) {
  Lesson lesson = arguments.lesson.lesson();
  if (arguments.sizes && !is_empty(lesson.board))
    throw InputError("a range of sizes cannot go with pins or blocks");
  const std::vector<std::string> names = algorithms_to_run(arguments, lesson);
  arguments.lesson.check_settings(names);
  const auto [first, last] = arguments.sizes.value_or(SizeRange{lesson.board.size, lesson.board.size});
  std::vector<Search> searches;
  for (lesson.board.size = first; lesson.board.size <= last; ++lesson.board.size) {
    for (const std::string& name : names) {
      lesson.algorithm = name;
      searches.push_back(lesson.searches().front());
    }
  }
  return searches;
}

ExitStatus tabulate(const std::vector<Search>& searches, const TraceArguments& arguments) {
  if (!arguments.summary || !arguments.listing.empty())
    throw InputError("a range of sizes, several algorithms and --csv go with --summary");
  const auto print_row = [&](const auto&... cells) {
    print_line(arguments.csv ? fmt::format("{},{},{},{},{},{},{},{}", cells...)
                             : fmt::format("{:>2}  {:<10}{:>13}{:>13}{:>13}{:>13}{:>11}  {}", cells...));
  };
  if (!arguments.json)
    print_row("n", "algorithm", "steps", "tests", "placements", "removals", "solutions", "finished");

  const InterruptWatch interrupt;
  Working working("Searching");
  for (const Search& search : searches) {
    const int size = search.problem().size();
    working.say(fmt::format("Searching n = {} with {}", size, search.algorithm().name));
    const auto track = follow(search);
    track->run_to(arguments.limit, interrupt.token());
    if (interrupt.token().stop_requested()) return ExitStatus::interrupted;
    const Moment& last = track->now();
    const auto [tests, placements, removals, solutions] = last.counters;
    arguments.json ? print_line("{" + json_summary(*track))
                   : print_row(size, search.algorithm().name, last.step, tests, placements, removals,
                               solutions, last.finished());
    flush_output();
  }
  return ExitStatus::yes;
}

ExitStatus experiment(const std::vector<Search>& searches, const TraceArguments& arguments) {
  if (arguments.limit != last_step || !arguments.listing.empty())
    throw InputError("--runs cannot go with --limit or --listing");
  if (arguments.each && arguments.svg) throw InputError("--each cannot go with --svg");
  return print_runs(searches, *arguments.runs, arguments.each,
                    arguments.csv    ? RunsFormat::csv
                    : arguments.json ? RunsFormat::json
                    : arguments.svg  ? RunsFormat::svg
                                     : RunsFormat::table);
}

ExitStatus tell_search(const Search& search, const TraceArguments& arguments) {
  const InterruptWatch interrupt;
  const std::stop_token stop = interrupt.token();
  std::optional<Working> working;
  if (arguments.summary) working.emplace("Searching");
  const auto track = follow(search);
  const Step stride = arguments.summary ? 1 << 24 : 1;
  for (;;) {
    const Step step = track->now().step;
    working ? working->say("Searching, " + counted(step, "step") + " so far") : print_step(*track, arguments);
    if (track->now().finished() || step == arguments.limit) break;
    if (stop.stop_requested()) return ExitStatus::interrupted;
    track->run_to(step + std::min(stride, arguments.limit - step), stop);
  }
  if (arguments.json) print_line((arguments.summary ? "{" : "\n],") + json_summary(*track));
  if (arguments.summary && !arguments.json) print_work(*track);

  if (!track->now().finished()) {
    remark(fmt::format("stopped at step {}, as --limit asks", track->now().step));
    return ExitStatus::yes;
  }
  const Ending ending = track->ending();
  if (ending == Ending::solved) return ExitStatus::yes;
  if (arguments.summary) remark(track->sentence(arguments.labels()));
  return ending == Ending::no_solution ? ExitStatus::no : ExitStatus::no_answer;
}

ExitStatus trace(const TraceArguments& arguments) {
  if (std::ranges::count(std::array{arguments.csv, arguments.json, arguments.svg}, true) > 1)
    throw InputError("give only one of --csv, --json and --svg");
  const std::vector<Search> searches = searches_to_run(arguments);
  if (arguments.runs) return experiment(searches, arguments);
  if (arguments.each || arguments.svg) throw InputError("--each and --svg go with --runs");
  if (arguments.sizes || arguments.csv || searches.size() > 1) return tabulate(searches, arguments);
  if (arguments.listing.empty()) return tell_search(searches.front(), arguments);
  if (arguments.json || arguments.summary) throw InputError("--listing cannot go with --json or --summary");
  print(to_text(program(searches.front(), parse_language(arguments.listing))));
  return ExitStatus::yes;
}

}  // namespace

Command trace_command() {
  auto arguments = std::make_shared<TraceArguments>();
  std::vector<Option> options = arguments->lesson.options();
  accept_size_range(options, max_size, arguments->sizes);
  Option& algorithm = *std::ranges::find(options, "--algorithm", &Option::name);
  algorithm.help += "; repeat it for a table of several";
  algorithm.repeatable = true;
  options.push_back(number_option("--runs", "K", "Sum up K runs of a local search, with seeds from --seed on",
                                  arguments->runs, 1, most_runs));
  options.push_back(flag("--each", "With --runs, list every run and its seed", arguments->each));
  options.push_back(flag("--svg", "With --runs, print a chart", arguments->svg));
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
                   {"queens trace 8 --algorithm hill --sideways 100 --runs 1000",
                    "how often hill climbing succeeds"},
                   {"queens trace 6 --listing python", "the same search as a program to run"}},
      .run = [arguments] { return trace(*arguments); }};
}

}  // namespace queens::app
