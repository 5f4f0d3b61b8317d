#include "diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>

#include "diagnosis/cause/inquiry.hpp"
#include "diagnosis/left_over.hpp"
#include "recording/problems.hpp"
#include "recording/thresholds.hpp"
#include "words/phrases.hpp"

namespace queens::homework {
namespace {

using How = Ending::Kind;
using Finds = std::optional<Mistake>;

Mistake unsure(std::string why) { return {Verdict::unsure, std::move(why)}; }
Finds only_if(bool holds, const Finds& mistake) { return holds ? mistake : std::nullopt; }

Finds not_built(const Facts& it) {
  const Ending& ending = it.recording.ending;
  if (ending.kind == How::no_main)
    return unsure("It has no main, and no function that can be called with only the size of the board.");
  if (ending.kind != How::not_built) return std::nullopt;
  const std::string where = ending.line > 0 ? on_line(ending.line) : "It";
  return Mistake{Verdict::does_not_compile, where + " does not compile: " + as_clause(ending.message), none,
                 ending.line};
}

Finds lacked_something(const Facts& it) {
  // No further input could put right a search that has printed a full board with an attack on it.
  const bool has_failed = (it.answer.fault == Fault::attacks || it.answer.fault == Fault::one_diagonal) &&
                          it.attack && it.attack->was_printed && it.attack->is_selective;
  return only_if(it.lack && !(it.finished && (it.answer.is_right() || has_failed)),
                 unsure(it.lack.value_or("")));
}

/// An attack let through or a queen left behind, whichever came first.
Finds broken_rule(const Facts& it) {
  const auto& attack = it.attack;
  const bool shows = attack && (attack->is_selective || (it.answer.is_wrong() && attack->was_printed) ||
                                (it.too_many && attack->filled_a_board));
  if (it.queen_left && (!shows || it.queen_left->step <= attack->mistake.step)) return it.queen_left;
  return shows ? Finds(attack->mistake) : std::nullopt;
}

Finds crash(const Facts& it) {
  const Recording& recording = it.recording;
  const Ending& ending = recording.ending;
  if (it.finished || (ending.kind != How::crashed && ending.kind != How::undefined)) return std::nullopt;
  // Exceptions leave one call after another, and the crash is where that began.
  auto step = static_cast<Index>(recording.steps.size());
  while (step > 0 && recording.steps[step - 1].kind == Step::Kind::leave) --step;
  step = step == 0 ? none : step - 1;
  const bool too_deep = ending.message.starts_with("RecursionError") ||
                        ending.message.starts_with("StackOverflow") || ending.message == "Stack overflow";
  const std::string cause =
      too_deep ? "its calls went deeper and deeper until the stack was full." : as_clause(ending.message);
  return Mistake{
      Verdict::crash,
      (ending.line > 0 ? on_line(ending.line) : "It") +
          (ending.kind == How::crashed
               ? " crashed: " + cause
               : " " + cause +
                     " The language forbids that. It may seem to work, and then fail on another computer."),
      step,
      ending.line,
      {},
      it.search.queens(it.search.node_at(step))};
}

Finds endless(const Facts& it) {
  if (it.finished || it.recording.ending.kind == How::crashed) return std::nullopt;
  return going_in_circles(it.recording, it.search);
}

Finds broken_rule_before_a_bad_end(const Facts& it) {
  if (it.finished || !it.board_is_sure || it.moves_at_random) return std::nullopt;
  const bool printed_wrongly = it.answer.is_wrong() && !it.answer.failures.empty();
  return only_if(printed_wrongly || crash(it) || endless(it), broken_rule(it));
}

Finds cut_off(const Facts& it) {
  if (it.finished) return std::nullopt;
  switch (it.recording.ending.kind) {
    case How::out_of_memory: return unsure("It ran out of memory, with no sign of a mistake so far.");
    case How::too_much_output:
      return unsure("It printed more than the limit, with no sign of a mistake so far.");
    case How::stopped: return unsure("It was stopped, with no sign of a mistake so far.");
    default: return unsure("It ran out of time while it was still getting somewhere. Try a smaller board.");
  }
}

Finds only_a_picture(const Facts& it) {
  const Judgement& answer = it.answer;
  return only_if(
      it.recording.draws_pictures && !answer.is_right() && answer.failures.empty() && !answer.total,
      unsure("It seems to draw its answer, and only what a program prints is judged."));
}

Finds nothing_to_judge(const Facts& it) {
  const bool is_silent = it.answer.fault == Fault::no_output || it.answer.fault == Fault::no_board ||
                         (it.search.size == 0 && it.recording.output.empty());
  if (is_silent && it.search.variable.empty() &&
      it.recording.steps.size() < threshold::fewest_steps_of_a_search)
    return unsure("It printed no answer, and no search was seen to run.");
  return only_if(it.search.size == 0,
                 unsure("Neither a board nor its size could be found, so its output cannot be judged."));
}

/// One solution can come out right by luck, from a search that would go wrong at another size.
Finds right_by_luck(const Facts& it) {
  if (!it.answer.is_right() || it.reached.count != 1) return std::nullopt;
  if (const Finds left = never_taken_back(it.recording, it.search)) return left;
  if (it.answer.solutions != 1 || it.answer.total || it.moves_at_random || !it.attack ||
      !it.attack->is_selective || it.attack->filled_a_board)
    return std::nullopt;
  Mistake lucky = it.attack->mistake;
  lucky.explanation += " The solution that it printed is right all the same.";
  return lucky;
}

Finds right_answer(const Facts& it) {
  return only_if(it.answer.is_right(), Mistake{Verdict::correct, it.answer.reason});
}

Finds ignored_its_problem(const Facts& it) {
  Finds found = it.answer.is_wrong() ? problem_ignored(it.recording, it.search, it.problem) : std::nullopt;
  if (found) found->explanation += " " + it.answer.reason;
  return found;
}

Finds bad_luck(const Facts& it) {
  return only_if(it.moves_at_random && !it.too_many && !it.too_few,
                 unsure(it.answer.reason + " A search that moves at random may fail by chance."));
}

/// Its first steps, or a board that it only set up, may prepare a search of another kind. By themselves they
/// accuse nobody.
Finds seen_in_part(const Facts& it) {
  const bool only_set_up =
      !it.board_is_sure && it.attack &&
      std::ranges::all_of(it.search.nodes, [](const Node& node) { return node.owner == 0; });
  return only_if((!it.recording.whole || only_set_up) && it.answer.is_unclear() && !it.too_few,
                 unsure(it.answer.reason));
}

Finds broken_rule_behind_the_answer(const Facts& it) {
  if (it.answer.is_wrong() || it.reached.count == 0) return broken_rule(it);
  // A search that reaches solutions may be right, so with no wrong answer only a plain attack counts.
  return only_if(it.attack && it.attack->is_selective && !it.too_few,
                 it.attack ? Finds(it.attack->mistake) : Finds());
}

Finds missed_solution(const Facts& it) {
  // A program may count a solution without writing its last queen, so that alone shows nothing.
  const auto is_nearly_solved = [&](const Node& node) {
    return node.legal && node.depth == it.search.size - 1;
  };
  if (it.answer.is_unclear() && std::ranges::any_of(it.search.nodes, is_nearly_solved)) return std::nullopt;
  // If it prints more solutions than were seen, the board was misread.
  if (it.answer.solutions > it.reached.count) return std::nullopt;
  if (!it.missed || it.too_many || !(it.too_few || (it.search.depth_first && !it.missed->stopped_first)) ||
      (it.answer.is_unclear() && !it.search.depth_first))
    return std::nullopt;
  Mistake mistake = it.missed->mistake;
  if (it.answer.is_wrong()) mistake.explanation += " " + it.answer.reason;
  return mistake;
}

Finds queen_off_the_board(const Facts& it) {
  if (it.search.strayed == none || (!it.answer.is_wrong() && it.answer.rule != "unexplained"))
    return std::nullopt;
  const int line = it.recording.acting_line(it.search.strayed);
  return Mistake{Verdict::wrong_output,
                 on_line(line) + " put a queen beyond the edge of the board. " + it.answer.reason,
                 it.search.strayed,
                 line,
                 {},
                 it.search.queens(it.search.node_at(it.search.strayed))};
}

/// Where that line of the output, from 1, ends. For 0, where the output does.
std::size_t end_of_line(std::string_view output, int line) {
  std::size_t end = line == 0 ? output.npos : output.find('\n');
  for (; line > 1 && end != output.npos; --line) end = output.find('\n', end + 1);
  return output.find_last_not_of(" \r\n", end) + 1;
}

Finds wrong_output(const Facts& it) {
  if (!it.answer.is_wrong()) return std::nullopt;
  const std::vector<Step>& steps = it.recording.steps;
  Mistake mistake{Verdict::wrong_output, it.answer.reason};
  if (it.reached.count > 0)
    mistake.explanation.insert(0, "Its search reached " + counted(it.reached.count, "solution") + ". ");
  if (steps.empty()) return mistake;
  const std::size_t end = std::max<std::size_t>(end_of_line(it.recording.output, it.answer.line), 1);
  const auto printing = std::ranges::find_if(steps, [&](const Step& step) { return step.printed >= end; });
  mistake.step = static_cast<Index>(std::min(printing, steps.end() - 1) - steps.begin());
  if (printing != steps.end()) mistake.line = it.recording.acting_line(mistake.step);
  if (mistake.line > 0) mistake.explanation += " That comes from line " + std::to_string(mistake.line) + ".";
  // Slots that are overwritten hold only leftovers once the search has given up.
  const Index node = it.search.node_at(mistake.step);
  if (it.search.is_solution(it.search.nodes[node]) || mistake.step < it.search.nodes.back().placed ||
      it.search.erases)
    mistake.queens = it.search.queens(node);
  return mistake;
}

struct Rule {
  std::string_view name;
  Finds (*apply)(const Facts&);
};

/// The first that applies gives the verdict.
constexpr std::array<Rule, 19> rules{{
    // It did not run to its end.
    {"lacked-something", lacked_something},
    {"not-built", not_built},
    {"broken-rule-before-a-bad-end", broken_rule_before_a_bad_end},
    {"crash", crash},
    {"endless", endless},
    {"cut-off", cut_off},
    // It did, and its answer decides.
    {"only-a-picture", only_a_picture},
    {"nothing-to-judge", nothing_to_judge},
    {"state-left-over",
     [](const Facts& it) { return it.answer.is_right() ? state_left_over(it.recording) : Finds(); }},
    {"right-by-luck", right_by_luck},
    {"right-answer", right_answer},
    // The answer is not right, and its search may tell why.
    {"ignored-its-problem", ignored_its_problem},
    {"bad-luck", bad_luck},
    {"seen-in-part", seen_in_part},
    {"broken-rule-behind-the-answer", broken_rule_behind_the_answer},
    {"missed-solution", missed_solution},
    {"queen-off-the-board", queen_off_the_board},
    {"wrong-output", wrong_output},
    {"unclear-output", [](const Facts& it) { return Finds(unsure(it.answer.reason)); }},
}};

Diagnosis apply_rules(Facts facts) {
  for (const Rule& rule : rules) {
    const Finds found = rule.apply(facts);
    if (!found) continue;
    Diagnosis diagnosis{*found, {}, facts.reached.count, rule.name, facts.answer.rule};
    diagnosis.gives_all =
        facts.total && (facts.answer.total == facts.total || facts.answer.solutions == facts.total);
    diagnosis.facts = facts.listed();
    if (diagnosis.accuses() || (diagnosis.verdict == Verdict::unsure && facts.finished && !facts.lack))
      diagnosis.cause = find_cause(facts, *found);
    // What a variable holds by chance is no position.
    if (!facts.board_is_sure && diagnosis.squares.empty()) diagnosis.queens.clear();
    diagnosis.search = std::move(facts.search);
    return diagnosis;
  }
  throw std::logic_error("the last rule always applies");
}

std::string with_other_sizes(const Diagnosis& diagnosis, std::vector<int> sizes) {
  std::erase(sizes, diagnosis.search.size);
  std::ranges::sort(sizes);
  std::vector<std::string> words(sizes.size());
  std::ranges::transform(sizes, words.begin(), [](int size) { return std::to_string(size); });
  const std::string list = in_series(words);
  if (list.empty()) return diagnosis.explanation;
  if (!diagnosis.accuses()) return diagnosis.explanation + " It is also right for " + list + " queens.";
  const std::string other =
      diagnosis.search.size > 0 ? std::to_string(diagnosis.search.size) : "another size";
  return "It is right for " + list + " queens, but not for " + other + ". " + diagnosis.explanation;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> names = {"correct",         "attack",           "not-taken-back",
                                                     "missed-solution", "wrong-output",     "crash",
                                                     "endless",         "does-not-compile", "unsure"};
  return names.at(static_cast<std::size_t>(verdict));
}

Diagnosis diagnose(const Recording& recording, const std::string& board) {
  const Finding finding = find_board(recording, board.empty() ? recording.board : board);
  std::optional<Diagnosis> best;
  for (const Board& problem : possible_problems(recording)) {
    if (best && best->verdict == Verdict::correct) break;
    Diagnosis found = apply_rules({recording, finding, problem});
    if (!best || found.verdict == Verdict::correct) best = std::move(found);
  }
  Diagnosis& diagnosis = best.value();
  diagnosis.explanation = recording.program.with_places(with_other_sizes(diagnosis, recording.right_for));
  if (diagnosis.cause)
    diagnosis.cause->explanation = recording.program.with_places(diagnosis.cause->explanation);
  return std::move(diagnosis);
}

std::string describe_board(const Search& search) {
  if (search.variable.empty()) return "No variable behaves like a board, so only the output was judged.";
  const std::string side = std::to_string(search.size);
  return "The board is `" + search.variable + "`: " + side + " × " + side + ", " + search.layout + ".";
}

}  // namespace queens::homework
