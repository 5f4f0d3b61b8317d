#include "diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>

#include "diagnosis/answer.hpp"
#include "diagnosis/mistakes.hpp"
#include "recording/find_board.hpp"
#include "words/phrases.hpp"

namespace queens::homework {
namespace {

using Grade = Answer::Grade;
using How = Ending::Kind;

Mistake unsure(std::string why) { return {Verdict::unsure, std::move(why)}; }

/// A compiler's or an exception's words, made fit for one line of a terminal.
std::string as_clause(std::string message) {
  std::ranges::replace_if(message, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
  while (message.ends_with(' ') || message.ends_with('.') || message.ends_with(':')) message.pop_back();
  return message + ".";
}

/// Why the run says nothing about the program, if it was not given what it needs.
std::optional<Mistake> lacked_something(const Recording& recording, const Search& search) {
  const Ending& ending = recording.ending;
  const bool searched =
      std::ranges::any_of(search.moves, [&](const Move& move) { return move.step < recording.input_ended; });
  const bool starved =
      recording.input_ended != none && (recording.program.input.empty() || ending.kind != How::exited);
  if (starved && (!searched || ending.kind != How::exited)) {
    return unsure(std::string("It asked for ") + (recording.program.input.empty() ? "input" : "more input") +
                  ", and there was none.");
  }
  const auto uses_arguments = [](std::string_view text) {
    return text.find("argv[") != std::string_view::npos || text.find("args[") != std::string_view::npos;
  };
  const std::string_view suspect =
      ending.kind == How::crashed ? recording.program.line(ending.line) : recording.program.source;
  if (recording.program.arguments.empty() && search.moves.empty() && recording.steps.size() < 100 &&
      uses_arguments(suspect)) {
    return unsure("It seems to want arguments, and there were none.");
  }
  if (ending.message.starts_with("ModuleNotFoundError") || ending.message.starts_with("FileNotFound")) {
    return unsure("It needs something that is not here: " + as_clause(ending.message));
  }
  return std::nullopt;
}

Mistake crash(const Recording& recording, const Search& search) {
  const Ending& ending = recording.ending;
  // Exceptions leave one call after another, and the crash is where that began.
  auto step = static_cast<Index>(recording.steps.size());
  while (step > 0 && recording.steps[step - 1].kind == Step::Kind::leave) --step;
  step = step == 0 ? none : step - 1;
  const bool too_deep = ending.message.starts_with("RecursionError") ||
                        ending.message.starts_with("StackOverflow") || ending.message == "Stack overflow";
  const std::string cause =
      too_deep ? "its calls went deeper and deeper until the stack was full." : as_clause(ending.message);
  return {Verdict::crash,
          (ending.line > 0 ? on_line(ending.line) : "It") + " crashed: " + cause,
          step,
          ending.line,
          {},
          search.queens(search.node_at(step))};
}

Mistake cut_off(const Recording& recording, const Search& search) {
  if (recording.ending.kind != How::stopped || !recording.whole) {
    if (auto circles = going_in_circles(recording, search)) return *circles;
  }
  switch (recording.ending.kind) {
    case How::out_of_memory: return unsure("It ran out of memory, with no sign of a mistake so far.");
    case How::too_much_output:
      return unsure("It printed more than the limit, with no sign of a mistake so far.");
    case How::stopped: return unsure("It was stopped, with no sign of a mistake so far.");
    default: return unsure("It ran out of time while it was still getting somewhere. Try a smaller board.");
  }
}

Mistake wrong_output(const Recording& recording, const Search& search, const Answer& answer,
                     std::size_t reached) {
  Mistake mistake{Verdict::wrong_output, answer.words};
  if (reached > 0)
    mistake.explanation = "Its search reached " + counted(reached, "solution") + ". " + answer.words;
  if (recording.steps.empty()) return mistake;
  if (search.strayed != none) {
    const int line = recording.acting_line(search.strayed);
    return {Verdict::wrong_output,
            on_line(line) + " put a queen beyond the edge of the board. " + answer.words,
            search.strayed,
            line,
            {},
            search.queens(search.node_at(search.strayed))};
  }
  const std::size_t offset = std::min(answer.offset, std::max<std::size_t>(recording.output.size(), 1) - 1);
  const auto printing =
      std::ranges::find_if(recording.steps, [&](const Step& step) { return step.printed > offset; });
  mistake.step = static_cast<Index>(std::min(printing, recording.steps.end() - 1) - recording.steps.begin());
  if (printing != recording.steps.end()) mistake.line = recording.acting_line(mistake.step);
  if (mistake.line > 0) mistake.explanation += " That comes from line " + std::to_string(mistake.line) + ".";
  mistake.queens = search.queens(search.node_at(mistake.step));
  return mistake;
}

/// An attack let through or a queen left behind, whichever came first, given that the run did not end well.
std::optional<Mistake> broken_rule(const Recording& recording, const Search& search, const Answer& answer) {
  const std::optional<AttackLetThrough> attack = first_attack(recording, search, answer.failures);
  const bool shows =
      attack && (attack->is_selective || (answer.grade == Grade::wrong && attack->was_printed) ||
                 (answer.too_many && attack->filled_a_board));
  std::optional<Mistake> left = first_queen_left(recording, search);
  if (left && (!shows || left->step <= attack->mistake.step)) return left;
  return shows ? std::optional(attack->mistake) : std::nullopt;
}

/// Such a search holds queens that attack each other by design.
bool moves_at_random(const Recording& recording, const Search& search) {
  const auto is_called = [](const Node& node) { return node.callee != none; };
  return leaves_to_chance(recording.program) &&
         (!search.depth_first || std::ranges::none_of(search.nodes, is_called));
}

Mistake judge_search(const Recording& recording, const Search& search, const Answer& answer) {
  const Reached reached = solutions_reached(search);
  const bool repairs = moves_at_random(recording, search);
  if (answer.grade == Grade::right) {
    if (const auto left = reached.count == 1 ? never_taken_back(recording, search) : std::nullopt)
      return *left;
    // One solution can come out right by luck, from a test that nothing later makes up for.
    const auto attack = answer.solutions == 1 && !answer.has_total && !repairs
                            ? first_attack(recording, search, {})
                            : std::nullopt;
    if (!attack || !attack->is_selective || attack->filled_a_board || reached.count != 1)
      return {Verdict::correct, answer.words};
    Mistake lucky = attack->mistake;
    lucky.explanation += " The solution that it printed is right all the same.";
    return lucky;
  }
  if (repairs && !answer.has_total)
    return unsure(answer.words + " A search that moves at random may fail by chance.");
  const bool may_accuse = answer.grade == Grade::wrong || reached.count == 0 || !answer.too_few;
  if (const auto broken = may_accuse ? broken_rule(recording, search, answer) : std::nullopt) return *broken;

  // A program may count a solution without writing its last queen.
  const bool nearly = std::ranges::any_of(
      search.nodes, [&](const Node& node) { return node.legal && node.depth == search.size - 1; });
  if (answer.grade == Grade::unclear && (nearly || !search.depth_first)) return unsure(answer.words);
  if (recording.whole && (search.depth_first || answer.too_few)) {
    const auto missed = first_solution_missed(recording, search);
    if (missed && (answer.too_few || !missed->stopped_first) && !answer.too_many) {
      Mistake mistake = missed->mistake;
      if (answer.grade == Grade::wrong) mistake.explanation += " " + answer.words;
      return mistake;
    }
  }
  return answer.grade == Grade::wrong ? wrong_output(recording, search, answer, reached.count)
                                      : unsure(answer.words);
}

/// The sizes for which the output may be meant, if the board does not settle it.
std::vector<int> plausible_sizes(const Recording& recording, const Finding& finding) {
  const auto from_four = [](const std::set<int>& sizes) {
    return std::vector<int>(sizes.lower_bound(4), sizes.end());
  };
  const SizeHints& hints = finding.hints;
  if (hints.given.size() == 1 && (hints.steady.empty() || hints.steady.contains(*hints.given.begin())))
    return {*hints.given.begin()};
  std::vector<int> sizes = from_four(hints.steady);
  for (const int size : from_four(hints.given)) sizes.push_back(size);
  if (sizes.empty() && !finding.is_sure && finding.search.size < 4 &&
      (hints.steady.contains(2) || hints.steady.contains(3)))
    return {*hints.steady.rbegin()};
  if (finding.size_is_sure) return sizes;
  if (sizes.empty() || std::ranges::count(recording.output, '\n') > 2) {
    for (const int size : from_four(hints.literals)) sizes.push_back(size);
  }
  if (finding.is_sure && finding.least_size >= 4) sizes.push_back(finding.least_size);
  return sizes;
}

/// Looks for a size at which the output is right by itself. That outweighs a board that may have been
/// misread.
std::optional<Diagnosis> right_without_board(const Recording& recording, const Finding& finding) {
  for (const int size : plausible_sizes(recording, finding)) {
    if (finding.is_sure && size == finding.search.size) continue;
    const Search blind{.size = size};
    const Answer answer = judge_answer(recording, blind);
    const bool is_strong = !finding.is_sure || answer.solutions > 0 || size > 6;
    if (answer.grade == Grade::right && is_strong) return Diagnosis{{Verdict::correct, answer.words}, blind};
  }
  return std::nullopt;
}

Diagnosis judge_output_alone(const Recording& recording, const Finding& finding) {
  const std::vector<int> sizes = plausible_sizes(recording, finding);
  const std::set<int> different(sizes.begin(), sizes.end());
  const bool is_given =
      !sizes.empty() && finding.hints.steady.contains(sizes[0]) && finding.hints.steady.size() <= 2;
  if (different.size() != 1 && !is_given)
    return {unsure("Neither a board nor its size could be found, so its output cannot be judged.")};
  const Search blind{.size = sizes[0]};
  const Answer answer = judge_answer(recording, blind);
  if (recording.output.empty() && recording.steps.size() < 100) {
    return {unsure("It printed nothing, and no search was seen to run."), blind};
  }
  return {answer.grade == Grade::wrong ? wrong_output(recording, blind, answer, 0) : unsure(answer.words),
          blind};
}

Diagnosis judge_run(const Recording& recording, const Finding& finding) {
  const Search& search = finding.search;
  const bool has_board = !search.variable.empty();
  const Answer answer = has_board ? judge_answer(recording, search) : Answer{};
  const How how = recording.ending.kind;
  const std::optional<Mistake> lack = lacked_something(recording, search);
  // Many a program ends by waiting for a key.
  const bool finished = how == How::exited || (how == How::crashed && lack && recording.input_ended != none);
  if (finished && (answer.grade != Grade::right || !finding.is_sure)) {
    if (auto right = right_without_board(recording, finding)) return *right;
  }
  if (lack && !(finished && answer.grade == Grade::right)) return {*lack, search};
  if (finished && !has_board) return judge_output_alone(recording, finding);
  if (finished) return {judge_search(recording, search, answer), search};
  const Mistake last = how == How::crashed ? crash(recording, search) : cut_off(recording, search);
  if (!finding.is_sure || moves_at_random(recording, search)) return {last, search};
  const bool printed_wrongly = answer.grade == Grade::wrong && !answer.failures.empty();
  if (last.verdict == Verdict::unsure && !printed_wrongly) return {last, search};
  return {broken_rule(recording, search, answer).value_or(last), search};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> names = {"correct",         "attack",           "not-taken-back",
                                                     "missed-solution", "wrong-output",     "crash",
                                                     "endless",         "does-not-compile", "unsure"};
  return names.at(static_cast<std::size_t>(verdict));
}

Diagnosis diagnose(const Recording& recording, const std::string& board) {
  const Ending& ending = recording.ending;
  if (ending.kind == How::no_main) return {unsure("It has no main, so there is nothing to run.")};
  if (ending.kind == How::not_built) {
    const std::string where = ending.line > 0 ? on_line(ending.line) : "It";
    return {{Verdict::does_not_compile, where + " does not compile: " + as_clause(ending.message), none,
             ending.line}};
  }
  Diagnosis diagnosis = judge_run(recording, find_board(recording, board.empty() ? recording.board : board));
  diagnosis.solutions_reached = solutions_reached(diagnosis.search).count;
  return diagnosis;
}

std::string describe_board(const Search& search) {
  if (search.variable.empty()) return "No variable behaves like a board, so only the output was judged.";
  const std::string side = std::to_string(search.size);
  return "The board is `" + search.variable + "`: " + side + " × " + side + ", " + search.layout + ".";
}

}  // namespace queens::homework
