#include "mark/programs.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/geometry.hpp"
#include "diagnosis/asking.hpp"
#include "diagnosis/diagnosis.hpp"
#include "diagnosis/left_over.hpp"
#include "mark/text.hpp"
#include "recording/find_board.hpp"
#include "recording/recursion.hpp"

namespace queens::mark {
namespace {

using homework::Diagnosis;
using homework::Ending;
using homework::Program;
using homework::Recording;
using homework::Verdict;

/// A notebook holds its pictures.
constexpr std::size_t max_file_bytes = 64 << 20;
/// Enough for all of eight queens; and, for a program that passes, to see how it searches.
constexpr std::uint32_t steps_to_explain = 600'000;
constexpr std::uint32_t steps_to_inspect = 30'000;
/// A program that has run out of time once need not be watched for as long again.
constexpr double seconds_to_explain_endless = 3;

std::string as_sentence(std::string_view text) {
  return capitalised(std::string(text.substr(0, text.find_last_not_of(". ") + 1))) + ".";
}

/// What could hold a program that we cannot run, or cannot read: anything but a report or a picture.
bool may_be_a_program(const homework::File& file) {
  return !file.text.empty() && !homework::language_of(file.name) &&
         !notation::is_among(lower_case(stem_of(file.name)),
                             {"readme", "license", "licence", "makefile", "report", "requirements"}) &&
         !notation::is_among(suffix_of(file.name),
                             {".pdf", ".doc", ".docx", ".odt", ".rtf", ".md", ".tex", ".png", ".jpg", ".jpeg",
                              ".gif", ".pptx", ".xlsx", ".csv", ".yml", ".toml"});
}

Mark without_a_program(const Opened& opened) {
  if (!opened.trouble.empty()) return {Fault::not_marked, opened.trouble};
  if (const auto other = std::ranges::find_if(opened.files, may_be_a_program); other != opened.files.end()) {
    return {Fault::not_marked, fmt::format("There is no program in {}, but the work may be in '{}'.",
                                           homework::known_languages(), as_text(other->name))};
  }
  if (opened.files.empty()) return {Fault::no_program, "Nothing was handed in."};
  return {
      Fault::no_program,
      fmt::format("There is no program to run, only '{}'{}.", as_text(opened.files[0].name),
                  opened.files.size() > 1 ? " and " + counted(opened.files.size() - 1, "other file") : "")};
}

Remark remark_on(const Program& program, int line, std::string sentence) {
  constexpr int lines_around = 2;
  constexpr std::size_t longest_line = 200;
  const homework::Place place = program.place(line);
  Remark remark{std::move(sentence), as_text(place.file), place.line, std::max(place.line - lines_around, 1)};
  for (int own = remark.first_line; place.line > 0 && own <= place.line + lines_around; ++own) {
    const int number = line + own - place.line;
    if (program.place(number).line == own)
      remark.code.emplace_back(program.line(number).substr(0, longest_line));
  }
  while (remark.first_line + std::ssize(remark.code) > place.line + 1 && !remark.code.empty() &&
         notation::trimmed(remark.code.back()).empty())
    remark.code.pop_back();
  return remark;
}

/// What a program does when it is not told the size in the way that it wants.
bool may_have_missed_the_size(Fault fault) {
  return std::ranges::count(std::array{Fault::not_marked, Fault::no_output, Fault::no_board, Fault::crash,
                                       Fault::wrong_size, Fault::wrong_total},
                            fault) > 0;
}

/// What a search that moves at random does when it gets stuck.
bool may_be_bad_luck(Fault fault) {
  return std::ranges::count(std::array{Fault::no_board, Fault::endless, Fault::one_diagonal, Fault::attacks,
                                       Fault::empty_rows},
                            fault) > 0;
}

/// One program on one test.
class Trial {
 public:
  Trial(toolchain::BuiltProgram& built, const Program& program, const Test& test, toolchain::Limits limits)
      : built_(built), program_(program), test_(test), limits_(limits) {
    limits_.seconds = test.seconds;
    // The output passes through a recording, which has its own limit.
    limits_.output_bytes = std::min(max_output_bytes(test.task), homework::max_recording_bytes / 2);
    const int size = test.task.problem.size;
    given_ = {test.input.value_or(std::to_string(size)), test.arguments, size};
  }

  /// A fault that the debugger has explained in an `earlier` test is not explained again.
  Mark mark(const std::vector<Mark>& earlier) {
    Mark mark = run();
    if (may_have_missed_the_size(mark.fault) && given_.arguments.empty()) {
      given_.arguments = {std::to_string(given_.size)};
      const Mark second = run();
      const bool helped = !may_have_missed_the_size(second.fault) ||
                          (mark.fault != Fault::not_marked && second.reason != mark.reason);
      if (helped) mark = second;
      if (!helped) given_.arguments.clear();
    }
    if (mark.fault == Fault::does_not_compile) mark.verdict = name_of(Verdict::does_not_compile);
    const auto explains_it = [&](const Mark& other) {
      return other.fault == mark.fault && !other.verdict.empty();
    };
    if (!mark.passes() && mark.verdict.empty() && !is_settled_ && std::ranges::none_of(earlier, explains_it))
      explain(mark);
    return mark;
  }

  /// For a program that passes. Some of what C and C++ forbid is seen only while they are recorded.
  Mark undefined_behaviour() {
    const Ending ending = record(steps_to_inspect, limits_.seconds).ending;
    return ending.kind == Ending::Kind::undefined ? undefined_at(ending) : Mark();
  }

  /// For a program that passes. It passes this too, or fails it, or the recording does not show.
  Mark recursion() {
    const Recording recording = record(steps_to_inspect, limits_.seconds);
    const homework::Search search = homework::find_board(recording, "").search;
    const bool recurs = std::ranges::count(homework::recursive_functions(recording), true) > 0;
    const bool is_seen = std::ssize(search.nodes) > search.size && !search.variable.empty();
    const bool searches_within =
        std::ranges::any_of(search.nodes, [](const homework::Node& node) { return node.owner != 0; });
    if (recurs && (searches_within || !is_seen || !search.depth_first)) return {};
    if (!recurs && is_seen)
      return {Fault::not_recursive,
              "Its answer is right, but no function calls itself, and the search must be recursive."};
    return {Fault::not_marked,
            "Its answer is right, but the recording does not show whether its search is recursive."};
  }

 private:
  Mark failure(const Ending& ending, Fault fault, const std::string& sentence) const {
    Mark mark{fault, as_sentence(program_.with_places(sentence))};
    if (ending.line > 0) mark.remarks = {remark_on(program_, ending.line, "")};
    return mark;
  }

  Mark undefined_at(const Ending& ending) const {
    return failure(ending, Fault::crash,
                   (ending.line > 0 ? fmt::format("Line {} ", ending.line) : "It ") + ending.message);
  }

  Mark run() {
    const Recording run = built_.run(given_, limits_);
    const Ending& ending = run.ending;
    const auto past_limit = [&](const std::string& usual) {
      return Mark{Fault::endless, as_sentence(ending.message.starts_with("It ") ? ending.message : usual)};
    };
    const std::string detail = (ending.line > 0 ? fmt::format(" at line {}", ending.line) : "") +
                               (ending.message.empty() ? "" : ": " + ending.message);
    using How = Ending::Kind;
    is_settled_ = ending.kind == How::lacking || ending.kind == How::stopped || ending.kind == How::no_main;
    switch (ending.kind) {
      case How::exited: return judge_answer(run, {});
      case How::crashed:
        // It may only have been waiting for a key, as after "Press Enter to exit".
        if (run.input_ended != homework::none) {
          Mark answer = judge_answer(run, {});
          if (!may_have_missed_the_size(answer.fault)) return answer;
        }
        return failure(ending, Fault::crash, "It crashes" + detail);
      case How::undefined: return undefined_at(ending);
      case How::not_built: return failure(ending, Fault::does_not_compile, "It does not compile" + detail);
      case How::out_of_time: return past_limit(fmt::format("It does not end within {:g} s", limits_.seconds));
      case How::out_of_memory:
        return past_limit(fmt::format("It needs more than {} MiB of memory", limits_.memory_bytes >> 20));
      case How::too_much_output:
        return past_limit(fmt::format("It prints more than {} MiB", limits_.output_bytes >> 20));
      case How::no_main:
        return {Fault::not_marked, "It has no main, and no function was found to call in its place."};
      case How::lacking: return failure(ending, Fault::not_marked, ending.message);
      case How::stopped: break;
    }
    return {Fault::not_marked, "It was stopped."};
  }

  Mark judge_answer(const Recording& run, const homework::Search& search) const {
    const homework::Judgement answer = homework::judge_run(test_.task, run, search);
    if (const auto left_over = answer.is_right() ? homework::state_left_over(run) : std::nullopt)
      return {answer.solutions > 0 ? Fault::repeats : Fault::wrong_total, left_over->explanation};
    return {answer.fault, answer.reason};
  }

  Recording record(std::uint32_t steps, double seconds) {
    toolchain::Limits limits = limits_;
    limits.steps = steps;
    limits.seconds = seconds;
    Recording recording = homework::read_recording(built_.record(given_, limits));
    if (!is_empty(test_.task.problem)) recording.problem = test_.task.problem;
    return recording;
  }

  /// The debugger never turns a mark down. It may show that the fault is ours, or that an output is a trace.
  void explain(Mark& mark) {
    const double seconds = mark.fault == Fault::endless
                               ? std::min(limits_.seconds, seconds_to_explain_endless)
                               : limits_.seconds;
    const Recording recording = record(steps_to_explain, seconds);
    const Diagnosis diagnosis = diagnose(recording);
    const bool wants_one = test_.task.expect == Expect::one || test_.task.expect == Expect::last;
    if (recording.draws_lots && wants_one && may_be_bad_luck(mark.fault)) {
      mark = {Fault::not_marked, mark.reason + " It draws random numbers, so it may have failed by chance."};
      return;
    }
    if (recording.ending.kind == Ending::Kind::exited && mark.fault != Fault::crash &&
        mark.fault != Fault::endless) {
      const Mark without_trace = judge_answer(recording, diagnosis.search);
      if (without_trace.passes()) mark = without_trace;
    }
    const bool gave_no_answer = may_have_missed_the_size(mark.fault) || mark.fault == Fault::endless;
    if (gave_no_answer && notation::is_among(diagnosis.rule, {"lacked-something", "only-a-picture"}))
      mark = {Fault::not_marked, diagnosis.explanation};
    if (mark.passes() || !diagnosis.accuses()) return;

    mark.verdict = name_of(diagnosis.verdict);
    const bool says_the_same = diagnosis.rule == "state-left-over" ||
                               (mark.fault == Fault::crash && recording.ending.kind != Ending::Kind::exited &&
                                diagnosis.line == recording.ending.line);
    std::string sentence = diagnosis.explanation;
    if (says_the_same) mark.reason = std::exchange(sentence, "");
    if (const std::size_t at = sentence.find(mark.reason); at != std::string::npos)
      sentence = notation::trimmed(sentence.erase(at, mark.reason.size() + 1));
    if (const int size = diagnosis.search.size;
        size > 0 && size != given_.size && mark.fault != Fault::wrong_size && !sentence.empty())
      sentence = fmt::format("Its own board seems to be {0} × {0}. {1}", size, sentence);
    mark.remarks = {remark_on(program_, diagnosis.line, sentence)};
    if (const auto& cause = diagnosis.cause; cause && mark.fault != Fault::wrong_size)
      mark.remarks.push_back(remark_on(program_, cause->line, cause->explanation));
    if (!diagnosis.queens.empty() || !diagnosis.squares.empty())
      mark.board = {diagnosis.search.size, diagnosis.queens};
    if (mark.board.size == test_.task.problem.size) mark.board.blocked = test_.task.problem.blocked;
    mark.at_fault = diagnosis.squares;
  }

  toolchain::BuiltProgram& built_;
  const Program& program_;
  const Test& test_;
  toolchain::Limits limits_;
  toolchain::Given given_;
  bool is_settled_ = false;  ///< By the last run, so that a recording would add nothing.
};

/// One program on all of the tests.
class Examination {
 public:
  Examination(toolchain::BuiltProgram& built, const Program& program, const std::vector<Test>& tests,
              const toolchain::Limits& limits)
      : program_(program), tests_(tests), marks_(tests.size()) {
    for (const Test& test : tests) {
      order_.push_back(trials_.size());
      trials_.emplace_back(built, program, test, limits);
    }
    // A mistake is best explained on a small board that the student may see.
    std::ranges::stable_sort(
        order_, {}, [&](std::size_t test) { return std::pair(tests[test].is_hidden, size_of(test)); });
  }

  std::vector<Mark> marks() {
    for (const std::size_t test : order_) marks_[test] = trials_[test].mark(marks_);
    if (row_of(program_.language).has_unset_memory) forbid_undefined_behaviour();
    require_recursion();
    return marks_;
  }

 private:
  int size_of(std::size_t test) const { return tests_[test].task.problem.size; }

  /// One run speaks for all. It is a hidden test's only if no other passed, so its words give nothing away.
  void forbid_undefined_behaviour() {
    const auto first = std::ranges::find_if(order_, [&](std::size_t test) { return marks_[test].passes(); });
    if (first == order_.end()) return;
    if (const Mark found = trials_[*first].undefined_behaviour(); !found.passes())
      std::ranges::replace_if(marks_, &Mark::passes, found);
  }

  /// The largest board shows it best: one queen needs none.
  void require_recursion() {
    const std::size_t largest = std::ranges::max(
        order_, {}, [&](std::size_t test) { return marks_[test].passes() ? size_of(test) : 0; });
    std::optional<Mark> found;
    for (const std::size_t test : order_) {
      if (!marks_[test].passes() || !tests_[test].needs_recursion) continue;
      if (!found) found = trials_[largest].recursion();
      if (!found->passes()) marks_[test] = *found;
    }
  }

  const Program& program_;
  const std::vector<Test>& tests_;
  std::vector<Trial> trials_;
  std::vector<std::size_t> order_;
  std::vector<Mark> marks_;
};

}  // namespace

std::vector<Mark> judge_program(const Assignment& assignment, const Submission& submission,
                                const toolchain::Options& options) {
  const Opened opened = open(submission, max_file_bytes);
  const auto for_all = [&](const Mark& mark) { return std::vector<Mark>(assignment.tests.size(), mark); };
  Program program;
  try {
    program = homework::program_from(opened.files);
  } catch (const homework::NoProgram&) {
    return for_all(without_a_program(opened));
  } catch (const InputError& error) {
    return for_all({Fault::not_marked, as_sentence(as_text(error.what()))});
  }

  toolchain::BuiltProgram built(program, options);
  std::vector<Mark> marks = Examination(built, program, assignment.tests, options.limits).marks();
  // What was left out may be the very thing that it lacks.
  for (Mark& mark : marks) {
    if (!mark.passes() && !opened.trouble.empty()) {
      mark.fault = Fault::not_marked;
      mark.reason += " " + opened.trouble;
    }
  }
  return marks;
}

}  // namespace queens::mark
