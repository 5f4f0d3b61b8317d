#include "diagnosis/facts.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "diagnosis/asking.hpp"
#include "diagnosis/calls.hpp"
#include "notation/text.hpp"
#include "recording/source/tokens.hpp"
#include "recording/thresholds.hpp"
#include "words/phrases.hpp"

namespace queens::homework {
namespace {

/// In Java and C, the arguments have whatever name the last parameter of main has.
bool reads_arguments(const Program& program, std::string_view line) {
  if (line.find("argv") != line.npos || line.find("args[") != line.npos) return true;
  const std::vector<Token> tokens = tokens_of(program.sources.at(0).text, program.language);
  const auto main = std::ranges::adjacent_find(
      tokens, [](const Token& name, const Token& next) { return name == "main" && next == "("; });
  if (main == tokens.end() || program.language == Language::python) return false;
  std::size_t last = main[1].partner;
  while (!tokens[last].is_word()) --last;
  return line.find(std::string(tokens[last].text) + "[") != line.npos;
}

/// A line such as `in.nextLine();`, which makes one call and drops its result.
bool is_bare_call(const Program& program, int line) {
  const std::vector<Token> tokens = tokens_of(program.line(line), program.language);
  std::size_t at = 0;
  while (tokens[at].is_word() && tokens[at + 1] == ".") at += 2;
  if (!tokens[at].is_word() || tokens[at + 1] != "(" || std::ranges::count(tokens, "(", &Token::text) > 1)
    return false;
  return std::all_of(tokens.begin() + static_cast<std::ptrdiff_t>(tokens[at + 1].partner) + 1, tokens.end(),
                     [](const Token& token) { return token == ";" || token.text.empty(); });
}

/// The last thing that it had to do was to read a line and drop it, as after "Press Enter to exit".
bool waits_to_exit(const Recording& recording) {
  if (recording.ending.kind != Ending::Kind::crashed || recording.input_ended == none) return false;
  const auto is_reading = [&](const Step& step) {
    return step.line == recording.ending.line && step.kind == Step::Kind::line;
  };
  const auto step = std::ranges::find_if(recording.steps | std::views::reverse, is_reading);
  if (step.base() == recording.steps.begin()) return false;
  const Search no_search;
  const Calls calls(recording, no_search);
  int line = step->line;
  for (Index frame = step->frame; frame != 0; frame = calls[frame].parent) {
    if (!is_bare_call(recording.program, line) || !calls.ends_with(frame, line)) return false;
    line = calls.calling_line(frame);
  }
  return true;
}

std::optional<std::string> what_it_lacked(const Recording& recording, const Search& search) {
  const Ending& ending = recording.ending;
  const Program& program = recording.program;
  if (ending.kind == Ending::Kind::lacking) return ending.message;
  const bool exited = ending.kind == Ending::Kind::exited;
  const bool searched =
      std::ranges::any_of(search.moves, [&](const Move& move) { return move.step < recording.input_ended; });
  if (waits_to_exit(recording)) return std::nullopt;
  if (recording.input_ended != none && (!exited || (program.input.empty() && !searched)))
    return std::string("It asked for ") + (program.input.empty() ? "input" : "more input") +
           ", and there was none.";
  const std::string_view line = ending.kind == Ending::Kind::crashed ? program.line(ending.line) : "";
  if (program.arguments.empty() && reads_arguments(program, line) &&
      recording.steps.size() < threshold::fewest_steps_of_a_search)
    return "It seems to want arguments, and there were none.";
  return std::nullopt;
}

/// The sizes for which the output may be meant, if the board does not settle it. The likeliest come first.
std::vector<int> plausible_sizes(const Finding& finding) {
  const SizeHints& hints = finding.hints;
  if (hints.given.size() == 1 && (hints.steady.empty() || hints.steady.contains(*hints.given.begin())))
    return {*hints.given.begin()};
  std::vector<int> sizes;
  const auto add = [&](const std::set<int>& more) {
    sizes.insert(sizes.end(), more.lower_bound(4), more.end());
  };
  add(hints.steady);
  add(hints.given);
  if (sizes.empty() && !finding.is_sure && finding.search.size < 4 &&
      (hints.steady.contains(2) || hints.steady.contains(3)))
    return {*hints.steady.rbegin()};
  return sizes;
}

/// If `may_show_progress`, an output that is not right as a whole is right if its last board is.
Judgement judge_with_progress(Task task, const Recording& recording, const Search& search,
                              bool may_show_progress) {
  Judgement whole = judge_run(task, recording, search);
  if (whole.is_right() || !may_show_progress) return whole;
  task.expect = Expect::last;
  const Judgement last = judge_run(task, recording, search);
  return last.is_right() ? last : whole;
}

}  // namespace

Facts::Facts(const Recording& run, const Finding& finding, Board set)
    : recording(run),
      problem(std::move(set)),
      search(finding.search),
      board_is_sure(finding.is_sure),
      reached(solutions_reached(search)),
      lack(what_it_lacked(run, search)) {
  finished = run.ending.kind == Ending::Kind::exited ||
             (run.ending.kind == Ending::Kind::lacking && run.draws_pictures) ||
             (run.ending.kind == Ending::Kind::crashed && run.input_ended != none);
  const auto is_called = [](const Node& node) { return node.callee != none; };
  const auto is_full_of_attacks = [&](const Node& node) { return node.depth == search.size && !node.legal; };
  const auto first_solution =
      std::ranges::find_if(search.nodes, [&](const Node& node) { return search.is_solution(node); });
  const bool repairs =
      !search.erases && std::any_of(search.nodes.begin(), first_solution, is_full_of_attacks);
  moves_at_random =
      run.draws_lots && (repairs || !search.depth_first || std::ranges::none_of(search.nodes, is_called));
  answer.fault = Fault::not_marked;
  if (!search.variable.empty()) judge_search();
  if (answer.fault == Fault::wrong_size && (!finding.size_is_sure || (!run.whole && reached.count == 0)))
    answer.fault = Fault::not_marked;
  if (finished && (!answer.is_right() || !board_is_sure)) judge_output_alone(finding);
  if (search.size > 0) total = task_of(problem, search.size, {}).total;
  if (search.variable.empty() || (finished && answer.is_right() && reached.count != 1)) return;
  attack = first_attack(run, search, answer.failures);
  queen_left = first_queen_left(run, search);
  if (missed || !(run.whole ? !answer.is_right() : answer.is_wrong())) return;
  missed = first_solution_missed(run, search, problem);
  // Its turn may have come after the recording stopped.
  if (missed && !run.whole && missed->mistake.step + 1 >= run.steps.size()) missed.reset();
}

std::vector<std::pair<std::string_view, std::string>> Facts::listed() const {
  const auto yes = [](bool holds) { return holds ? "yes" : "no"; };
  const auto told = [](const auto& found) { return found ? found->mistake.explanation : "none"; };
  return {{"ran to its end", yes(finished)},
          {"lacked", lack.value_or("nothing")},
          {"board is sure", yes(board_is_sure)},
          {"pinned queens", std::to_string(problem.queens.size())},
          {"blocked squares", std::to_string(problem.blocked.size())},
          {"queens placed", with_commas(search.nodes.size() - 1)},
          {"solutions reached", with_commas(reached.count)},
          {"searched on after the last", yes(reached.searched_on)},
          {"moves at random", yes(moves_at_random)},
          {"output", answer.reason.empty() ? "not judged" : answer.reason},
          {"attack let through", told(attack)},
          {"queen left behind", queen_left ? queen_left->explanation : "none"},
          {"solution missed", told(missed)}};
}

/// A program chooses its own question, and its search shows which: some solutions, the last board, or all.
void Facts::judge_search() {
  const Task task = task_of(problem, search.size, reached);
  answer = judge_with_progress(task, recording, search,
                               moves_at_random || (reached.count == 1 && !reached.searched_on));
  // Its input may pin a queen or block a square, or a queen may stand before the search begins.
  const bool reads_more_than_size = !recording.program.input.empty() &&
                                    notation::trimmed(recording.program.input) != std::to_string(search.size);
  const bool may_have_own_problem =
      (reads_more_than_size &&
       (reached.share_a_queen || std::ssize(recording.program.input) >= search.size * search.size)) ||
      (reached.share_a_queen && search.nodes[1].owner == 0 && search.nodes.back().owner != 0);
  const bool shows_all_it_reached = answer.is_right() && answer.solutions == reached.count &&
                                    reached.count < task.total && answer.total != task.total &&
                                    recording.whole && search.depth_first && !moves_at_random;
  if (shows_all_it_reached && !(answer.speaks_of_symmetry && reached.count == task.classes)) {
    if (reached.count > 1 && !recording.draws_lots)
      missed = first_solution_missed(recording, search, problem);
    too_few = reached.searched_on || (missed && !missed->stopped_first);
  }
  if (too_few) {
    answer.fault = reached.count == task.classes ? Fault::not_marked : Fault::missing;
    answer.reason = "It prints " + counted(reached.count, "solution") + ", but there are " +
                    with_commas(task.total->to_string()) + ".";
  }
  too_many = task.total && !answer.is_right() && answer.total > task.total;
  too_few = too_few || (!answer.is_right() && answer.total == reached.count && answer.total < task.total);
  if (!too_few || !may_have_own_problem || problem.size > 0) return;
  answer.fault = Fault::not_marked;
  answer.reason +=
      " It may be solving a board with pinned queens or blocked squares; if so, name them with --queen and "
      "--block.";
}

/// An output that is right at some size outweighs a board that may have been misread.
void Facts::judge_output_alone(const Finding& finding) {
  const std::vector<int> likely = plausible_sizes(finding);
  std::vector<int> sizes = likely;
  const bool is_given =
      finding.hints.given.size() == 1 && likely == std::vector{*finding.hints.given.begin()};
  if (!finding.size_is_sure && !is_given) {
    sizes.insert(sizes.end(), finding.hints.literals.lower_bound(4), finding.hints.literals.end());
    if (finding.is_sure && finding.least_size >= 4) sizes.push_back(finding.least_size);
  }
  const auto judge_at = [&](int size) {
    return judge_with_progress(task_of(problem, size, {}), recording, {.size = size}, recording.draws_lots);
  };
  const auto adopt = [&](int size, Judgement found) {
    search = {.size = size};
    answer = std::move(found);
    reached = {};
    too_few = too_many = false;
  };
  std::set<int> tried;
  for (const int size : sizes) {
    if ((board_is_sure && size == search.size) || !tried.insert(size).second) continue;
    Judgement found = judge_at(size);
    const bool is_telling = found.solutions > 0 || size >= threshold::smallest_telling_size ||
                            (!board_is_sure && (likely.empty() || std::ranges::count(likely, size) > 0));
    // Nor does a solution of a smaller board excuse a search that stopped short of a size that it holds.
    const bool is_overruled = board_is_sure && finding.hints.steady.contains(search.size) &&
                              size + 1 == search.size && !finding.hints.steady.contains(size);
    if (found.is_right() && is_telling && !is_overruled) return adopt(size, std::move(found));
  }
  if (!search.variable.empty()) return;
  const std::vector<int>& choices = likely.empty() ? sizes : likely;
  if (choices.empty() || std::ranges::count(choices, choices[0]) < std::ssize(choices)) return;
  adopt(choices[0], judge_at(choices[0]));
  if (answer.fault == Fault::wrong_size && !is_given) answer.fault = Fault::not_marked;
}

}  // namespace queens::homework
