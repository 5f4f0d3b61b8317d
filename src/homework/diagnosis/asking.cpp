#include "diagnosis/asking.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "board/geometry.hpp"
#include "notation/text.hpp"
#include "recording/recursion.hpp"
#include "recording/source/caller.hpp"

namespace queens::homework {
namespace {

/// Line ends stay, so that lines keep their numbers.
void blank_out(std::string& output, std::size_t from, std::size_t to) {
  for (std::size_t at = from; at < std::min(to, output.size()); ++at)
    output[at] = output[at] == '\n' ? '\n' : ' ';
}

/// What is typed is not echoed, so the answer goes on where the prompt ends. A wait for a key is no prompt.
/// Zero bytes keep the offsets, and reading drops them.
std::string without_its_prompt(const Recording& recording) {
  std::string output = recording.output;
  const std::size_t end = std::min<std::size_t>(recording.prompt_end, output.size());
  const std::size_t start = end == 0 ? 0 : output.rfind('\n', end - 1) + 1;
  // Between two steps a program may both read and answer, so numbers go only with a question.
  const std::string_view prompt = notation::trimmed(std::string_view(output).substr(start, end - start));
  const bool is_question =
      std::ranges::none_of(prompt, notation::is_digit) || notation::is_one_of(prompt.back(), ":?>=");
  if (is_question && !recording.program.input.empty())
    std::ranges::fill(std::span(output).subspan(start, end - start), '\0');
  return output;
}

/// A trace is all that comes from each place in the program that prints while the
/// board is far from full and the search is not over.
std::string without_its_trace(std::string output, const Recording& recording, const Search& search) {
  const std::vector<Step>& steps = recording.steps;
  const std::vector<bool> recursive = recursive_functions(recording);
  // One function may print both the trace and the answer, so a place is the line together with its callers'.
  const auto place_of = [&](Index step) {
    std::vector<int> lines = {recording.acting_line(step)};
    for (Index frame = recording.acting_frame(step);
         frame != 0 && !recursive[recording.frames[frame].function]; frame = recording.frames[frame].parent)
      lines.push_back(recording.acting_line(recording.frames[frame].called));
    return lines;
  };
  const auto for_each_printing = [&](const auto& visit) {
    for (Index step = 1; step < steps.size(); ++step) {
      if (steps[step].printed > steps[step - 1].printed) visit(step);
    }
  };
  std::set<std::vector<int>> tracing;
  for_each_printing([&](Index step) {
    const bool is_far_from_full = search.nodes[search.node_at(step)].depth + 1 < search.size;
    if (is_far_from_full && step < search.nodes.back().placed) tracing.insert(place_of(step));
  });
  for_each_printing([&](Index step) {
    if (tracing.contains(place_of(step))) blank_out(output, steps[step - 1].printed, steps[step].printed);
  });
  return output;
}

/// For a solver that both printed and returned something. Either may be its answer, and the other a trace, a
/// time or a number of moves.
Judgement judge_call(const Task& task, const Called& called, std::string output) {
  const Judgement both = judge(task, output);
  Judgement printed = judge(task, output.substr(0, called.answer_start));
  blank_out(output, 0, called.answer_start);
  Judgement returned = judge(task, output);
  if (is_judges_name(called.function)) return returned;
  if (!returned.total) return !returned.is_right() && printed.is_right() ? printed : returned;
  if (printed.is_right() && printed.solutions == 1 && !both.is_right()) return printed;
  return both.is_unclear() ? returned : both;
}

}  // namespace

Task task_of(Board problem, int size, const Reached& reached) {
  normalise(problem);
  return with_known_totals({.problem = problem.size == size ? problem : Board{size},
                            .expect = Expect::any,
                            .reached = reached.count,
                            .stopped_early = reached.count > 0 && !reached.searched_on});
}

Judgement judge_run(const Task& task, const Recording& recording, const Search& search) {
  const std::string output = without_its_prompt(recording);
  if (recording.called && recording.called->answer_start > 0)
    return judge_call(task, *recording.called, output);
  Judgement whole = judge(task, output);
  if (whole.is_right() || search.nodes.size() == 1) return whole;
  const std::string answer = without_its_trace(output, recording, search);
  if (answer == output) return whole;
  Judgement rest = judge(task, answer);
  // If solutions went with the trace, the board was misread, or the trace is the answer.
  const bool lost_the_answer = rest.solutions == 0 && !rest.total &&
                               (whole.solutions > 0 || task.reached > 0 || rest.fault == Fault::no_output);
  return !lost_the_answer && (rest.is_right() || whole.is_unclear()) ? rest : whole;
}

}  // namespace queens::homework
