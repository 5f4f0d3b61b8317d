// The right answer about each square is known, and so is the way that the test went for each.
#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

#include "board/geometry.hpp"
#include "diagnosis/cause/inquiry.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

/// The lines along which the queens on the board attack the square.
std::set<Line> threats_to(const Inquiry& it, const Attempt& attempt) {
  std::set<Line> lines;
  for (const Square queen : it.search.queens(attempt.node)) {
    if (attack(queen, attempt.square)) lines.insert(line_between(queen, attempt.square));
  }
  return lines;
}

/// What the attempts show of the test.
class Test {
 public:
  explicit Test(const Inquiry& it) : it_(it) {
    for (const Attempt& attempt : it.attempts.all) {
      if (it.search.nodes[attempt.node].depth >= it.search.size - 1) continue;
      if (seen_.size() == threshold::attempts_studied) break;
      seen_.push_back(&attempt);
      for (Index step = attempt.testing.from; attempt.went_on && step < attempt.testing.to; ++step)
        on_accepting_.insert(it.calls.line(step));
    }
  }

  /// The step at which the square was turned down: the first to run a line that no accepted square does.
  Index rejection(const Attempt& attempt) const {
    const Index test = test_of(it_.calls, attempt);
    std::vector<Index> steps = it_.calls.steps_of(test != none ? test : attempt.frame,
                                                  test != none ? it_.calls.stretch(test) : attempt.testing);
    const int last = test != none ? it_.calls.returning_line(test) : 0;
    while (steps.size() > 1 && (test != none ? it_.calls.line(steps.back()) != last
                                             : it_.calls.line(steps.back()) <= it_.attempts.loop_line))
      steps.pop_back();
    if (steps.empty()) return attempt.testing.from;
    if (test != none && !on_accepting_.contains(last)) return steps.back();
    const auto own = std::ranges::find_if(
        steps, [&](Index step) { return !on_accepting_.contains(it_.calls.line(step)); });
    return own != steps.end() && !on_accepting_.empty() ? *own : steps.back();
  }

  /// The line that most often turns down a square which is attacked along these lines only; or 0.
  int guard_against(const std::set<Line>& lines) const {
    std::map<int, int> times;
    for (const Attempt* attempt : seen_) {
      const std::set<Line> threats = threats_to(it_, *attempt);
      if (!attempt->went_on && !threats.empty() && std::ranges::includes(lines, threats))
        ++times[it_.calls.line(rejection(*attempt))];
    }
    const auto most = std::ranges::max_element(times, {}, [](const auto& entry) { return entry.second; });
    return most == times.end() ? 0 : most->first;
  }

  /// A line of the test that ran for no square at all; or 0.
  int idle_line(Index test) const {
    for (const int line : test == none ? std::vector<int>{} : it_.calls.body(test)) {
      const bool decides =
          std::ranges::any_of(std::array{"if", "for", "while", "return"},
                              [&](const char* word) { return it_.calls.mentions(line, word); });
      if (decides && std::ranges::count(it_.recording.steps, line, &Step::line) == 0) return line;
    }
    return 0;
  }

  /// Whether the test has another answer for every safe square, and so knew better.
  bool objected(Index test) const {
    const auto answer = [&](Index call) {
      return it_.calls[call].result != none ? it_.calls[call].result : it_.calls.returning_line(call);
    };
    bool has_seen_one = false;
    for (const Attempt* attempt : seen_) {
      const Index other = threats_to(it_, *attempt).empty() ? test_of(it_.calls, *attempt) : none;
      if (other == none) continue;
      if (it_.calls[other].function != it_.calls[test].function || answer(other) == answer(test))
        return false;
      has_seen_one = true;
    }
    return has_seen_one;
  }

 private:
  const Inquiry& it_;
  std::vector<const Attempt*> seen_;
  std::set<int> on_accepting_;
};

/// A test called `attacked` refuses a square by returning true.
std::string said(const Inquiry& it, Index test, bool yes) {
  const std::optional<int> result = it.calls.number(it.calls[test].result, true);
  const bool is_plain =
      result ? (*result != 0) == yes
             : it.calls[test].result == none && it.recording.program.language != Language::python;
  return fmt::format("{} {}", it.call(test), !is_plain ? it.returned(test) : yes ? "said yes" : "said no");
}

std::string way_of(Line line) {
  constexpr std::array ways = {"along a row", "along a column", "along a falling diagonal",
                               "along a rising diagonal"};
  return ways.at(static_cast<std::size_t>(line));
}

/// The last that began before the mistake showed. If the loop was not followed, a test with the square's row
/// and column as its arguments stands for it.
std::optional<Attempt> attempt_at(const Inquiry& it, Square square, const std::vector<Square>& board) {
  std::optional<Attempt> found;
  for (const Attempt& attempt : it.attempts.all) {
    if (found && attempt.whole.from > it.mistake.step) break;
    if (attempt.square == square && it.search.queens(attempt.node) == board) found = attempt;
  }
  for (Index call = 1; !found && call < it.recording.frames.size(); ++call) {
    if (!it.calls.only_looks(call)) continue;
    std::multiset<std::optional<int>> numbers;
    for (const Change& argument : it.calls.history.arguments(call))
      numbers.insert(it.calls.number(argument.value));
    const Index node = it.search.node_at(it.calls[call].called);
    if (std::ranges::includes(numbers, std::multiset<std::optional<int>>{square.row, square.column}) &&
        it.search.queens(node) == board)
      found = {square, node, it.calls[call].parent, it.calls.stretch(call), it.calls.stretch(call)};
  }
  return found;
}

/// Where the squares cannot be followed one by one, the last test before the first wrong board was printed.
Found passes_a_wrong_board(const Inquiry& it) {
  if (it.facts.answer.failures.empty() || !it.facts.answer.is_wrong()) return std::nullopt;
  const auto printing = std::ranges::find_if(
      it.recording.steps, [&](const Step& step) { return step.printed > it.recording.prompt_end; });
  const std::vector<Index> before =
      it.calls.made_in({0, static_cast<Index>(printing - it.recording.steps.begin())});
  const auto test = std::ranges::find_if(before | std::views::reverse, [&](Index call) {
    return it.calls.only_looks(call) && it.calls.number(it.calls[call].result, true);
  });
  if (test.base() == before.begin()) return std::nullopt;
  const int line = it.calls.returning_line(*test);
  return it.blame(*test, line,
                  fmt::format("Boards with attacks get past the test `{}`, which decides at line {}.",
                              it.recording.names[it.calls[*test].function], line));
}

}  // namespace

Found lets_an_attack_through(const Inquiry& it) {
  const Fault fault = it.facts.answer.fault;
  const bool prints_attacks = fault == Fault::attacks || fault == Fault::one_diagonal;
  if (it.is({Verdict::wrong_output}) && prints_attacks && !it.search.depth_first)
    return passes_a_wrong_board(it);
  if (!it.is({Verdict::attack})) return std::nullopt;
  const Mistake& attack = it.mistake;
  const Square square = attack.squares.back();
  const auto attempt = attempt_at(it, square, {attack.queens.begin(), attack.queens.end() - 1});
  if (!attempt || (!it.facts.attack->is_selective && test_of(it.calls, *attempt) == none)) {
    if (Found found = passes_a_wrong_board(it); found || !attempt) return found;
  }
  const Line way = line_between(attack.squares.front(), square);
  const std::string but =
      fmt::format("but the queen on {} attacks {} {}.", it.names.square(attack.squares.front()),
                  it.names.square(square), way_of(way));
  const Test test(it);
  const Index call = test_of(it.calls, *attempt);
  if (call != none && test.objected(call)) {
    return it.blame(it.calls[call].parent, it.calls.calling_line(call),
                    fmt::format("{} {}, as it never does for a safe square. Line {} went on all the same, {}",
                                it.call(call), it.returned(call), it.calls.calling_line(call), but));
  }
  const std::vector<Index> own = it.calls.steps_of(attempt->frame, attempt->testing);
  const auto condition =
      std::ranges::find_if(own, [&](Index step) { return it.calls.mentions(it.calls.line(step), "if"); });
  int line = call != none             ? it.calls.returning_line(call)
             : condition != own.end() ? it.calls.line(*condition)
                                      : attack.line;
  std::string text = call != none ? fmt::format("{} at line {}, {}", said(it, call, true), line, but)
                                  : fmt::format("{} accepted the square, {}", it.call(attempt->frame), but);
  if (const int guard = test.guard_against({way})) {
    text += fmt::format(" Line {} stops other such attacks, but not this one.", line = guard);
  } else if (const int idle = test.idle_line(call)) {
    text += fmt::format(" Line {} never runs.", line = idle);
  } else if (const int other = test.guard_against({Line::falling_diagonal, Line::rising_diagonal})) {
    text +=
        fmt::format(" No line was seen to stop such an attack; line {} stops those along {}.", line = other,
                    way == Line::row || way == Line::column ? "a diagonal" : "the other diagonal");
  } else {
    text += " No line was seen to stop such an attack.";
  }
  return it.blame(call != none ? call : attempt->frame, line, text);
}

Found rejects_a_safe_square(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution})) return std::nullopt;
  // If it turns down every square, the first is the plainest example.
  const std::vector<Attempt>& all = it.attempts.all;
  const bool takes_none =
      it.attempts.loop_line > 0 && !all.empty() && std::ranges::none_of(all, &Attempt::went_on);
  const auto attempt =
      takes_none ? all.front() : attempt_at(it, it.mistake.squares.front(), it.mistake.queens);
  if (!attempt) return std::nullopt;
  const Square square = attempt->square;
  const Index call = test_of(it.calls, *attempt);
  Index step = Test(it).rejection(*attempt);
  const int line = it.calls.line(step);
  // `return false` is often a line of its own, under the comparison.
  const std::vector<Index> before =
      it.calls.steps_of(it.recording.steps[step].frame, {attempt->testing.from, step});
  if (it.values_at(step).empty() && !before.empty()) step = before.back();
  const std::string but =
      fmt::format("at line {}, but {} is safe: {}.{}", line, it.names.square(square),
                  attempt->node == 0 ? "the board is empty" : "no queen attacks it", it.values_at(step));
  if (call != none) return it.blame(call, line, fmt::format("{} {}", said(it, call, false), but));
  return it.blame(attempt->frame, line,
                  fmt::format("{} turned the square down {}", it.call(attempt->frame), but));
}

}  // namespace queens::homework
