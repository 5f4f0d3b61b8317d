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
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "diagnosis/diagnosis.hpp"
#include "diagnosis/other_sizes.hpp"
#include "recording/value.hpp"
#include "toolchain/run.hpp"
#include "words/phrases.hpp"

namespace queens::app {
namespace {

using homework::Diagnosis;
using homework::Recording;
using homework::Verdict;

struct DebugArguments {
  std::string file;
  std::vector<std::string> program_arguments;
  std::string input;
  std::string call;
  int size = 0;
  std::vector<std::string> queens, blocked;
  std::string board;
  std::string save;
  std::optional<std::chrono::duration<double>> time_limit;
  std::uint32_t steps = toolchain::Limits{}.steps;
  bool force = false;
  bool json = false;
  bool explain = false;
  bool watch = false;
};

/// The recording with what the user said about it, which then holds wherever it is opened.
std::string with_user_choices(std::string text, const DebugArguments& arguments) {
  if (!arguments.board.empty()) {
    diagnose(homework::read_recording(text), arguments.board);  // Refuses a name that holds no board.
    text = homework::with_heading(std::move(text), "board", homework::json_string(arguments.board));
  }
  if (arguments.queens.empty() && arguments.blocked.empty()) return text;
  const int seen = diagnose(homework::read_recording(text)).search.size;
  const int size = seen > 0 ? seen : arguments.size;
  if (size == 0) return text;
  const auto squares = [&](const std::vector<std::string>& words) {
    std::vector<Square> parsed;
    parsed.reserve(words.size());
    for (const std::string& word : words) parsed.push_back(parse_square(word, size));
    return json_squares(parsed);
  };
  return homework::with_heading(
      std::move(text), "problem",
      fmt::format("[{},{},{}]", size, squares(arguments.queens), squares(arguments.blocked)));
}

/// Runs the program, and if it is right, again with other sizes.
std::string record(const DebugArguments& arguments, const Overwriting& overwriting) {
  homework::Program program = toolchain::load_program(arguments.file);
  program.call = arguments.call;
  if (std::filesystem::is_directory(arguments.file) && !arguments.json)
    remark("The program is " + on_one_line(program.sources[0].name) + ".");
  const InterruptWatch interrupts;
  const Working working("Running " + on_one_line(program.sources[0].name));
  toolchain::Limits limits{.steps = arguments.steps};
  if (arguments.time_limit) limits.seconds = arguments.time_limit->count();
  toolchain::BuiltProgram built(program, {.limits = limits, .stop = interrupts.token()});
  const bool has_only_a_size =
      arguments.size > 0 && arguments.input.empty() && arguments.program_arguments.empty();
  std::string first = built.record({has_only_a_size ? std::to_string(arguments.size) : arguments.input,
                                    arguments.program_arguments, arguments.size});
  // A mistyped option must not cost the run.
  if (!arguments.save.empty()) write_output_file(arguments.save, first, overwriting);
  homework::OtherSizes sizes(with_user_choices(std::move(first), arguments));
  while (const auto trial = sizes.next()) {
    limits.steps = trial->in_full ? arguments.steps : 1;
    sizes.take(built.record({trial->program.input, trial->program.arguments, trial->program.size}, limits));
  }
  return sizes.result();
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

void print_source_line(const homework::Program& program, int line) {
  const std::string code = on_one_line(program.line(line).substr(0, 200));
  if (code.empty()) return;
  const auto [file, number] = program.place(line);
  print_line(fmt::format(
      "\n{:>5} | {}",
      program.sources.size() > 1 ? fmt::format("{}:{}", on_one_line(file), number) : std::to_string(number),
      code.substr(std::min(code.size(), code.find_first_not_of(' ')))));
}

void print_facts(const Diagnosis& diagnosis) {
  print_line("");
  for (const auto& [name, value] : diagnosis.facts)
    print_line(fmt::format("{:<27} {}", name, on_one_line(value)));
  const auto print_rule = [](std::string_view of, std::string_view rule) {
    if (!rule.empty()) print_line(fmt::format("{:<27} {}", fmt::format("rule for the {}", of), rule));
  };
  print_rule("output", diagnosis.output_rule);
  print_rule("verdict", diagnosis.rule);
  print_rule("cause", diagnosis.cause ? diagnosis.cause->rule : "");
}

void print_report(const Recording& recording, const Diagnosis& diagnosis) {
  const homework::Program& program = recording.program;
  print_line(fmt::format("{}: {}", name_of(diagnosis.verdict), on_one_line(diagnosis.explanation)));
  if (!diagnosis.cause || diagnosis.cause->line != diagnosis.line) print_source_line(program, diagnosis.line);
  if (!diagnosis.queens.empty() || !diagnosis.squares.empty()) print_line(small_board(diagnosis));
  if (diagnosis.cause) {
    print_line("\ncause: " + on_one_line(diagnosis.cause->explanation));
    print_source_line(program, diagnosis.cause->line);
  }
  for (const auto& [line, message] : recording.warnings)
    print_line("\nwarning: " + program.with_places(fmt::format("Line {}: ", line)) + on_one_line(message));
  if (diagnosis.search.size > 0)
    print_line((diagnosis.accuses() ? "\n" : "") + describe_board(diagnosis.search));
  if (!recording.whole && !recording.steps.empty()) {
    remark(fmt::format("Only the first {} were recorded.", counted(recording.steps.size(), "step")));
  }
  if (const auto& called = recording.called) {
    remark(fmt::format("`{}({})` was called for it; --call and --size choose otherwise.", called->function,
                       called->size > 0 ? std::to_string(called->size) : ""));
  } else if (diagnosis.verdict == Verdict::unsure && diagnosis.search.moves.empty() &&
             (recording.ending.kind == homework::Ending::Kind::exited ||
              recording.ending.kind == homework::Ending::Kind::crashed ||
              recording.input_ended != homework::none)) {
    remark("Give a program its input with --input, and its arguments after --.");
  }
}

/// The members `file` and `line`.
std::string json_place(const homework::Program& program, int line) {
  const auto [file, number] = program.place(line);
  if (number == 0) return R"("file":null,"line":null)";
  return fmt::format(R"("file":{},"line":{})", homework::json_string(file), number);
}

std::string json_text(std::string_view text) { return text.empty() ? "null" : homework::json_string(text); }

void print_json(const Recording& recording, const Diagnosis& diagnosis) {
  const auto number = [](std::size_t value, bool is_known) {
    return is_known ? std::to_string(value) : "null";
  };
  const homework::Program& program = recording.program;
  const homework::Search& search = diagnosis.search;
  const std::optional<homework::Cause>& cause = diagnosis.cause;
  std::string warnings;
  for (const auto& [line, message] : recording.warnings)
    warnings += fmt::format(R"({}{{{},"message":{}}})", warnings.empty() ? "" : ",",
                            json_place(program, line), json_text(message));
  print_line(fmt::format(
      R"({{"verdict":"{}","n":{},"board":{},{},"squares":{},"explanation":{},"cause":{},"warnings":[{}],)"
      R"("queens":{},"step":{},"steps":{},"placements":"{}","solutions_reached":"{}","rules":["{}","{}","{}"]}})",
      name_of(diagnosis.verdict), number(search.size, search.size > 0), json_text(search.variable),
      json_place(program, diagnosis.line), json_squares(diagnosis.squares), json_text(diagnosis.explanation),
      cause ? fmt::format(R"({{{},"function":{},"explanation":{},"step":{}}})",
                          json_place(program, cause->line), json_text(cause->function),
                          json_text(cause->explanation), cause->step)
            : "null",
      warnings, json_squares(diagnosis.queens), number(diagnosis.step, diagnosis.step != homework::none),
      recording.steps.size(), search.nodes.size() - 1, diagnosis.solutions_reached, diagnosis.rule,
      diagnosis.output_rule, cause ? cause->rule : ""));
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
  if (homework::is_source(arguments.save))
    throw InputError("--save would pass for something that is not a recording: " + in_quotes(arguments.save));
  if (!arguments.save.empty()) check_output_file(arguments.save, overwriting);
  const std::optional<std::string> saved = saved_recording(arguments.file);
  if (saved &&
      (!arguments.input.empty() || !arguments.program_arguments.empty() || !arguments.call.empty())) {
    throw InputError("a recording is not run again, so it takes no input and no arguments");
  }
  const std::string text = saved ? with_user_choices(*saved, arguments) : record(arguments, overwriting);
  const Recording recording = homework::read_recording(text);
  if (!arguments.save.empty())
    write_output_file(arguments.save, text, saved ? overwriting : Overwriting{.force = true});
  const Diagnosis diagnosis = diagnose(recording);
  (arguments.json ? print_json : print_report)(recording, diagnosis);
  if (arguments.explain && !arguments.json) print_facts(diagnosis);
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
  const auto onto = [](std::vector<std::string>& all) {
    return [&all](const std::string& word) { all.push_back(word); };
  };
  Option time_limit = time_limit_option(arguments->time_limit);
  time_limit.help = "Stop the program after this many seconds (10)";
  return {
      .name = "debug",
      .summary = "Run your own solver, and name its first mistake",
      .options =
          {{"FILE", "", "A program, a notebook or a folder, or a recording of one", into(arguments->file)},
           {"ARGS", "", "The program's own arguments, after --", onto(arguments->program_arguments), true},
           {"--input", "TEXT", "What to type in answer to the program", into(arguments->input)},
           number_option("--size", "N", "The size to call a solver with (8), or else its input",
                         arguments->size, 1, homework::largest_board),
           {"--call", "NAME", "The function to call, if the wrong one is chosen", into(arguments->call)},
           {"--queen", "SQUARE", "The program has a queen pinned there, as b4 or ROW,COLUMN; may be repeated",
            onto(arguments->queens), true},
           {"--block", "SQUARE", "The program must leave that square empty; may be repeated",
            onto(arguments->blocked), true},
           {"--board", "NAME", "The variable that holds the board, if the wrong one is chosen",
            into(arguments->board)},
           {"--save", "FILE", "Keep the recording", into(arguments->save)},
           force_option(arguments->force),
           time_limit,
           number_option("--steps", "N", "Record at most this many steps (1000000)", arguments->steps, 1,
                         homework::max_steps),
           flag("--watch", "Then show the run in the desktop app", arguments->watch),
           flag("--explain", "Also print the facts and the rules behind the verdict", arguments->explain),
           flag("--json", "Print the diagnosis as JSON", arguments->json)},
      .examples = {{"queens debug solver.py", "say whether it is right, and if not, where it goes wrong"},
                   {"queens debug solver.py --watch", "step through it, forwards and backwards"},
                   {"queens debug Queens.java --input 6", "answer its question for the size"},
                   {"queens debug queens.c --save run.queens -- 6",
                    "pass it an argument, and keep the recording"}},
      .run = [arguments] { return run_debug(*arguments); }};
}

}  // namespace queens::app
