#include "mark/programs.hpp"

#include <fmt/format.h>

#include "board/geometry.hpp"
#include "diagnosis/diagnosis.hpp"
#include "mark/classroom.hpp"

namespace queens::mark {
namespace {

using homework::Ending;
using homework::Verdict;

Mark judge_run(const Assignment& assignment, const homework::Program& program,
               const toolchain::Options& options) {
  const auto [output, ending, called] = toolchain::run_plainly(program, options);
  const std::string_view message =
      std::string_view(ending.message).substr(0, ending.message.find_last_not_of(". ") + 1);
  const std::string detail = (ending.line > 0 ? fmt::format(" at line {}", ending.line) : "") +
                             (message.empty() ? "." : fmt::format(": {}.", message));
  switch (ending.kind) {
    case Ending::Kind::exited: return judge_output(assignment, output);
    case Ending::Kind::crashed: return {Fault::crash, "It crashes" + detail};
    case Ending::Kind::not_built: return {Fault::does_not_compile, "It does not compile" + detail};
    case Ending::Kind::no_main: return {Fault::does_not_compile, "It has no main function to run."};
    case Ending::Kind::out_of_time:
      return {Fault::endless, fmt::format("It does not end within {:g} s.", options.limits.seconds)};
    case Ending::Kind::out_of_memory:
      return {Fault::endless,
              fmt::format("It needs more than {} MiB of memory.", options.limits.memory_bytes >> 20)};
    case Ending::Kind::too_much_output:
      return {Fault::endless, fmt::format("It prints more than {} MiB.", options.limits.output_bytes >> 20)};
    case Ending::Kind::lacking: return {Fault::not_marked, ending.message};
    case Ending::Kind::undefined:
      return {Fault::crash, fmt::format("Line {} {}", ending.line, ending.message)};
    case Ending::Kind::stopped: break;
  }
  return {Fault::not_marked, "It was stopped."};
}

/// What a program does when it is not told the size in the way that it wants.
bool may_have_missed_the_size(Fault fault) {
  return std::ranges::count(std::array{Fault::not_marked, Fault::no_output, Fault::no_board, Fault::crash,
                                       Fault::wrong_size, Fault::wrong_total},
                            fault) > 0;
}

/// The debugger knows only the empty board, so on any other it cannot say what a search should have found.
void add_diagnosis(const Assignment& assignment, const homework::Program& program,
                   const toolchain::Options& options, Mark& mark) {
  const homework::Diagnosis diagnosis =
      diagnose(homework::read_recording(toolchain::record(program, options)));
  const bool needs_problem =
      diagnosis.verdict == Verdict::missed_solution || diagnosis.verdict == Verdict::wrong_output;
  if (!diagnosis.accuses() || (needs_problem && !is_empty(assignment.problem))) return;
  const bool says_the_same = mark.fault == Fault::crash && diagnosis.verdict == Verdict::crash;
  mark.reason = says_the_same ? diagnosis.explanation : mark.reason + " " + diagnosis.explanation;
  mark.verdict = name_of(diagnosis.verdict);
}

}  // namespace

Mark judge_program(const Assignment& assignment, const std::filesystem::path& file, const Running& running) {
  if (!homework::language_of(file.filename().string()))
    throw InputError("This is not a program that can be run: its name must end in .py, .c, .cpp or .java.");
  read_submission(file, homework::max_source_bytes);  // For its errors, and so as never to wait on a pipe.
  homework::Program program = toolchain::load_program(file);
  const std::string size = std::to_string(assignment.problem.size);
  program.input = running.input.value_or(size);
  program.arguments = running.arguments;
  toolchain::Options options = running.options;
  // The output passes through a recording, which has its own limit.
  options.limits.output_bytes = std::min(max_output_bytes(assignment), homework::max_recording_bytes / 2);

  Mark mark = judge_run(assignment, program, options);
  if (may_have_missed_the_size(mark.fault) && program.arguments.empty() && !options.stop.stop_requested()) {
    program.arguments = {size};
    mark = judge_run(assignment, program, options);
  }
  if (mark.fault == Fault::does_not_compile) {
    mark.verdict = name_of(Verdict::does_not_compile);
  } else if (!mark.passes() && !options.stop.stop_requested()) {
    add_diagnosis(assignment, program, options, mark);
  }
  return mark;
}

}  // namespace queens::mark
