// `queens debug` runs a user's solver, or opens a recording of one, and names its first mistake.
#include <fmt/format.h>
#include <sys/mman.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>

#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "cli/desktop.hpp"
#include "common/interrupt.hpp"
#include "common/lesson_arguments.hpp"
#include "common/output.hpp"
#include "common/output_file.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "diagnosis/diagnosis.hpp"
#include "recording/value.hpp"
#include "toolchain/run.hpp"
#include "words/phrases.hpp"

namespace queens::app {
namespace {

namespace fs = std::filesystem;
using homework::Diagnosis;
using homework::Recording;
using homework::Verdict;

struct DebugArguments {
  std::string file;
  std::vector<std::string> program_arguments;
  std::string input;
  std::string board;
  std::string save;
  std::optional<std::chrono::duration<double>> time_limit;
  std::uint32_t steps = toolchain::Limits{}.steps;
  bool force = false;
  bool json = false;
  bool watch = false;
};

std::string record(const DebugArguments& arguments) {
  homework::Program program = toolchain::load_program(arguments.file);
  program.input = arguments.input;
  program.arguments = arguments.program_arguments;
  const InterruptWatch interrupts;
  const Working working("Running " + on_one_line(program.sources[0].name));
  return toolchain::record(program,
                           {.limits = {.seconds = arguments.time_limit ? arguments.time_limit->count()
                                                                       : toolchain::Limits{}.seconds,
                                       .steps = arguments.steps},
                            .stop = interrupts.token()});
}

/// The queens at fault are in brackets, and a square that was passed over is a question mark.
std::string small_board(const Diagnosis& diagnosis) {
  const auto has = [](const std::vector<Square>& squares, Square square) {
    return std::ranges::count(squares, square) > 0;
  };
  std::string text = "\n    ";
  for (int column = 0; column < diagnosis.search.size; ++column) text += fmt::format("{:>2} ", column);
  for (int row = 0; row < diagnosis.search.size; ++row) {
    text.erase(text.find_last_not_of(' ') + 1);
    text += fmt::format("\n  {:>2}", row);
    for (int column = 0; column < diagnosis.search.size; ++column) {
      const bool is_queen = has(diagnosis.queens, {row, column});
      text += has(diagnosis.squares, {row, column}) ? (is_queen ? "[Q]" : "[?]") : is_queen ? " Q " : " . ";
    }
  }
  return text.erase(text.find_last_not_of(' ') + 1);
}

void print_report(const Recording& recording, const Diagnosis& diagnosis) {
  print_line(fmt::format("{}: {}", name_of(diagnosis.verdict), on_one_line(diagnosis.explanation)));
  if (const std::string_view code = recording.program.line(diagnosis.line); !code.empty()) {
    const std::string shown = on_one_line(code.substr(0, 200));
    print_line(fmt::format("\n{:>5} | {}", diagnosis.line,
                           shown.substr(std::min(shown.size(), shown.find_first_not_of(' ')))));
  }
  if (!diagnosis.queens.empty() || !diagnosis.squares.empty()) print_line(small_board(diagnosis));
  if (diagnosis.search.size > 0)
    print_line((diagnosis.accuses() ? "\n" : "") + describe_board(diagnosis.search));
  if (!recording.whole && !recording.steps.empty()) {
    remark(fmt::format("Only the first {} were recorded.", counted(recording.steps.size(), "step")));
  }
  if (diagnosis.verdict == Verdict::unsure && diagnosis.search.moves.empty()) {
    remark("Give a program its input with --input, and its arguments after --.");
  }
}

void print_json(const Recording& recording, const Diagnosis& diagnosis) {
  const auto number = [](std::size_t value, bool is_known) {
    return is_known ? std::to_string(value) : "null";
  };
  const homework::Search& search = diagnosis.search;
  print_line(fmt::format(
      R"({{"verdict":"{}","n":{},"board":{},"line":{},"squares":{},"explanation":{},"queens":{},"step":{},)"
      R"("steps":{},"placements":"{}","solutions_reached":"{}","rules":["{}","{}"]}})",
      name_of(diagnosis.verdict), number(search.size, search.size > 0),
      search.variable.empty() ? "null" : homework::json_string(search.variable),
      number(diagnosis.line, diagnosis.line > 0), json_squares(diagnosis.squares),
      homework::json_string(diagnosis.explanation), json_squares(diagnosis.queens),
      number(diagnosis.step, diagnosis.step != homework::none), recording.steps.size(),
      search.nodes.size() - 1, diagnosis.solutions_reached, diagnosis.rule, diagnosis.output_rule));
}

/// The recording goes over in a file that exists only in memory, so that none is left behind.
[[noreturn]] void watch(const std::string& text) {
  flush_output();
  const std::string name = "/proc/self/fd/" + std::to_string(memfd_create("recording", 0));
  if (!(std::ofstream(name, std::ios::binary) << text << std::flush))
    throw std::runtime_error("cannot hand the recording to the app");
  become_desktop({name});
}

ExitStatus run_debug(const DebugArguments& arguments) {
  if (arguments.file.empty()) throw InputError("a program is needed, as in `queens debug solver.py`");
  const Overwriting overwriting{arguments.force, {arguments.file}};
  if (homework::language_of(arguments.save))
    throw InputError("--save would pass for something that is not a recording: " + in_quotes(arguments.save));
  if (!arguments.save.empty()) check_output_file(arguments.save, overwriting);
  const std::optional<std::string> saved = saved_recording(arguments.file);
  if (saved && (!arguments.input.empty() || !arguments.program_arguments.empty())) {
    throw InputError("a recording is not run again, so it takes no input and no arguments");
  }
  std::string text = saved ? *saved : record(arguments);
  if (!arguments.save.empty()) write_output_file(arguments.save, text, overwriting);
  const Recording recording = homework::read_recording(text);
  const Diagnosis diagnosis = diagnose(recording, arguments.board);
  if (!arguments.board.empty()) {
    text = homework::with_board(std::move(text), arguments.board);
    if (!arguments.save.empty()) write_output_file(arguments.save, text, {.force = true});
  }
  (arguments.json ? print_json : print_report)(recording, diagnosis);
  if (!saved && recording.ending.kind == homework::Ending::Kind::stopped) return ExitStatus::interrupted;
  if (arguments.watch) {
    require_display();
    watch(text);
  }
  if (diagnosis.verdict == Verdict::unsure) return ExitStatus::no_answer;
  return diagnosis.accuses() ? ExitStatus::no : ExitStatus::yes;
}

}  // namespace

Command debug_command() {
  const auto arguments = std::make_shared<DebugArguments>();
  const auto into = [](std::string& target) { return [&target](const std::string& text) { target = text; }; };
  Option time_limit = time_limit_option(arguments->time_limit);
  time_limit.help = "Stop the program after this many seconds (10)";
  return {
      .name = "debug",
      .summary = "Run your own solver, and name its first mistake",
      .options = {{"FILE", "", "A program in Python, C, C++ or Java, or a recording of one",
                   into(arguments->file)},
                  {"ARGS", "", "The program's own arguments, after --",
                   [&all = *arguments](const std::string& word) { all.program_arguments.push_back(word); },
                   true},
                  {"--input", "TEXT", "What to type in answer to the program", into(arguments->input)},
                  {"--board", "NAME", "The variable that holds the board, if the wrong one is chosen",
                   into(arguments->board)},
                  {"--save", "FILE", "Keep the recording", into(arguments->save)},
                  force_option(arguments->force),
                  time_limit,
                  number_option("--steps", "N", "Record at most this many steps (1000000)", arguments->steps,
                                1, homework::max_steps),
                  flag("--watch", "Then show the run in the desktop app", arguments->watch),
                  flag("--json", "Print the diagnosis as JSON", arguments->json)},
      .examples = {{"queens debug solver.py", "say whether it is right, and if not, where it goes wrong"},
                   {"queens debug solver.py --watch", "step through it, forwards and backwards"},
                   {"queens debug Queens.java --input 6", "answer its question for the size"},
                   {"queens debug queens.c --save run.queens -- 6",
                    "pass it an argument, and keep the recording"}},
      .run = [arguments] { return run_debug(*arguments); }};
}

}  // namespace queens::app
