#include <fmt/format.h>

#include <atomic>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/output_file.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "mark/programs.hpp"
#include "mark/report.hpp"

namespace queens::app {
namespace {

namespace fs = std::filesystem;
using Submissions = std::vector<mark::Submission>;

struct MarkArguments {
  std::vector<fs::path> paths;
  std::optional<int> size;
  std::optional<mark::Expect> expect;
  std::vector<std::string> queens;
  std::vector<std::string> blocked;
  ReadOptions reading;
  std::optional<fs::path> csv;
  int threads = 0;
  bool force = false;
  bool json = false;
  bool run = false;
  bool no_sandbox = false;
  std::optional<std::chrono::duration<double>> time_limit;
  std::optional<std::string> input;
  std::vector<std::string> program_arguments;

  /// Throws InputError if programs are to be run and cannot be run safely.
  mark::Running running() const {
    if (!run && (no_sandbox || time_limit || input || !program_arguments.empty()))
      throw InputError("--input, --arg, --time-limit and --no-sandbox are for programs, so they need --run");
    if (const auto fault = run && !no_sandbox ? toolchain::sandbox_fault() : std::nullopt)
      throw InputError(*fault + "; --no-sandbox runs the programs with all of your own rights");
    mark::Running result{{.sandbox = !no_sandbox}, input, program_arguments};
    if (time_limit) result.options.limits.seconds = time_limit->count();
    return result;
  }

  Board problem() const {
    if (paths.empty()) throw InputError("name the files to mark, or their folder");
    if (!size) throw InputError("--size is needed: the size of the board that was set");
    if (!expect) throw InputError("--expect is needed: all, one, unique, count or last");
    Board board{*size};
    for (const std::string& text : queens) board.queens.push_back(parse_square(text, *size));
    for (const std::string& text : blocked) board.blocked.push_back(parse_square(text, *size));
    return board;
  }
};

void print_marks(const Submissions& submissions, std::size_t passes) {
  std::vector<std::string> unmarked;
  for (const auto& [file, mark] : submissions) {
    if (mark.fault == mark::Fault::not_marked) {
      unmarked.push_back(on_one_line(fmt::format("LOOK  {}: {}", file, mark.reason)));
    } else {
      print_line(on_one_line(fmt::format("{}  {}: {}", mark.passes() ? "pass" : "FAIL", file, mark.reason)));
    }
  }
  if (!unmarked.empty() && unmarked.size() < submissions.size()) print_line("");
  for (const std::string& line : unmarked) print_line(line);
  print_line(fmt::format("\n{}: {} passed, {} failed{}", quantity(submissions.size(), "submission"), passes,
                         submissions.size() - passes - unmarked.size(),
                         unmarked.empty() ? "" : fmt::format(", {} not marked", unmarked.size())));
  for (const auto [fault, count] : mark::count_faults(submissions)) {
    if (fault != mark::Fault::not_marked)
      print_line(fmt::format("{:>5}  {}", count, mark::description_of(fault)));
  }
}

void print_marks_json(const MarkArguments& arguments, const Submissions& submissions, std::size_t passes) {
  using Json = nlohmann::ordered_json;
  Json marks = Json::array();
  for (const auto& [file, mark] : submissions)
    marks.push_back({{"file", file},
                     {"pass", mark.passes()},
                     {"reason", mark.reason},
                     {"fault", mark.passes() ? Json() : Json(mark::id_of(mark.fault))},
                     {"verdict", mark.verdict.empty() ? Json() : Json(mark.verdict)}});
  Json faults = Json::array();
  for (const auto [fault, count] : mark::count_faults(submissions))
    faults.push_back({{"fault", mark::id_of(fault)}, {"submissions", std::to_string(count)}});
  const Json report = {{"n", *arguments.size},
                       {"expect", mark::expect_names[static_cast<int>(*arguments.expect)]},
                       {"submissions", marks},
                       {"passed", std::to_string(passes)},
                       {"failed", std::to_string(submissions.size() - passes)},
                       {"faults", faults}};
  print_line(report.dump(-1, ' ', false, Json::error_handler_t::replace));
}

ExitStatus run_mark(const MarkArguments& arguments) {
  const Board problem = arguments.problem();
  std::vector<fs::path> files = mark::find_submissions(arguments.paths);
  if (arguments.csv && files.size() > 1 &&
      is_own_output(*arguments.csv))  // An earlier table is no submission.
    std::erase_if(files, [&](const fs::path& file) {
      std::error_code unknown;
      return fs::equivalent(file, *arguments.csv, unknown);
    });
  const Overwriting overwriting{arguments.force, files};
  if (arguments.csv) check_output_file(*arguments.csv, overwriting);
  mark::Running running = arguments.running();
  if (!arguments.run && std::ranges::all_of(files, [](const fs::path& file) {
        return homework::language_of(file.filename().string()).has_value();
      }))
    remark("These look like programs, but are marked as outputs; --run runs them.");
  const InterruptWatch interrupts;
  const std::stop_token stop = running.options.stop = interrupts.token();
  Working working("Working out the answer");
  const auto assignment = mark::make_assignment(problem, *arguments.expect, arguments.reading,
                                                {.threads = arguments.threads, .stop = stop});
  if (!assignment) return ExitStatus::interrupted;

  working.say("Marking");
  std::atomic<std::size_t> started = 0;
  const auto marker = [&](const fs::path& file) {
    working.show({static_cast<double>(started++) / static_cast<double>(files.size()), std::nullopt});
    if (arguments.run) return mark::judge_program(*assignment, file, running);
    return mark::judge_output(*assignment, mark::read_submission(file, mark::max_output_bytes(*assignment)));
  };
  const Submissions submissions = mark::mark_all(files, marker, arguments.threads, stop);
  const std::size_t passes =
      std::ranges::count_if(submissions, [](const auto& each) { return each.mark.passes(); });
  const bool is_whole = submissions.size() == files.size();
  // The table comes first, because a closed pipe ends the program; and it is no reason to lose the marks.
  std::exception_ptr failure;
  try {
    if (arguments.csv && is_whole) write_output_file(*arguments.csv, mark::as_csv(submissions), overwriting);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  arguments.json ? print_marks_json(arguments, submissions, passes) : print_marks(submissions, passes);
  if (failure) std::rethrow_exception(failure);
  if (is_whole && std::ranges::any_of(submissions, [](const auto& each) {
        return each.mark.fault == mark::Fault::not_marked;
      }))
    return ExitStatus::no_answer;
  if (is_whole) return passes == files.size() ? ExitStatus::yes : ExitStatus::no;
  remark(
      fmt::format("Interrupted: {} of {} were not marked.", files.size() - submissions.size(), files.size()));
  return ExitStatus::interrupted;
}

}  // namespace

Command mark_command() {
  const auto arguments = std::make_shared<MarkArguments>();
  const auto add_to = [](auto& items) {
    return [&items](const std::string& text) { items.emplace_back(text); };
  };
  const auto set_expect = [arguments](const std::string& name) {
    arguments->expect =
        static_cast<mark::Expect>(std::ranges::find(mark::expect_names, name) - mark::expect_names.begin());
  };
  Option time_limit = time_limit_option(arguments->time_limit);
  time_limit.help = "Stop each program after this many seconds (10)";
  std::vector<Option> options = {
      {"PATH", "", "The submissions: files, or folders of them", add_to(arguments->paths), true},
      number_option("--size", "N", "The size of the board that was set", arguments->size, 1, max_board_size),
      {"--expect",
       "WHAT",
       "All solutions, one, all but for turns and flips, their number, or one as the last board",
       set_expect,
       false,
       {mark::expect_names.begin(), mark::expect_names.end()}},
      {"--queen", "SQUARE", "A queen that was pinned: b4, or ROW,COLUMN from 0", add_to(arguments->queens),
       true},
      {"--block", "SQUARE", "A square that was blocked", add_to(arguments->blocked), true},
      {"--csv", "FILE", "Also write the marks for a spreadsheet",
       [arguments](const std::string& text) { arguments->csv = text; }},
      force_option(arguments->force),
      flag("--run", "The submissions are programs in Python, C, C++ or Java: build and run them",
           arguments->run),
      {"--input", "TEXT", "What to type in answer to each program (default: the size)",
       [arguments](const std::string& text) { arguments->input = text; }},
      {"--arg", "TEXT", "An argument for each program", add_to(arguments->program_arguments), true},
      time_limit,
      flag("--no-sandbox", "Run them without bubblewrap, with all of your own rights", arguments->no_sandbox),
      number_option("--threads", "T", "How many to mark at once (default: one for each core)",
                    arguments->threads, 1, 1024),
      flag("--json", "Print the marks as one JSON object", arguments->json)};
  for (Option& option : notation_options(arguments->reading)) options.push_back(std::move(option));
  return {.name = "mark",
          .summary = "Mark a class's submissions, each with one sentence",
          .options = options,
          .examples = {{"queens mark handed-in --size 8 --expect all --csv marks.csv",
                        "outputs that should hold all 92 solutions"},
                       {"queens mark handed-in --size 8 --expect one --queen b4",
                        "any one solution with a queen on b4"},
                       {"queens mark programs --size 8 --expect count --run",
                        "run programs that should print 92"}},
          .run = [arguments] { return run_mark(*arguments); }};
}

}  // namespace queens::app
