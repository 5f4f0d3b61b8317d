#include <fmt/format.h>

#include <array>

#include "diagnosis/cause/inquiry.hpp"

namespace queens::homework {
namespace {

/// A program that counts too many, or crashes afterwards for want of a solution, made its mistake in its
/// search.
Mistake first_in_time(const Facts& facts, const Calls& calls, const Mistake& shown) {
  if (shown.verdict == Verdict::wrong_output && facts.too_many && facts.attack && facts.reached.count == 0)
    return facts.attack->mistake;
  if (shown.verdict != Verdict::crash || facts.reached.count > 0 || !facts.missed || calls.searching.empty())
    return shown;
  const auto is_in_search = [&](const Step& step) {
    return step.line == shown.line && calls.outermost(step.frame) != none;
  };
  return std::ranges::any_of(facts.recording.steps, is_in_search) ? shown : facts.missed->mistake;
}

/// Only the program knows how it should have learnt of its pins and blocks, so the placement is to blame.
Found ignores_its_problem(const Inquiry& it) {
  if (!it.is({Verdict::wrong_output}) || it.mistake.squares.empty()) return std::nullopt;
  const Index frame = it.recording.acting_frame(it.mistake.step);
  return it.blame(frame, it.mistake.line,
                  fmt::format("{} came to line {} with no test that keeps a queen off {}.", it.call(frame),
                              it.mistake.line, it.names.square(it.mistake.squares.front())));
}

struct CauseRule {
  std::string_view name;
  Found (*apply)(const Inquiry&);
  bool needs_no_verdict = false;  ///< What it says is worth knowing even if the program may be right.
};

/// The first that applies names the cause. One wrong call or loop spoils every later test, so those come
/// first.
constexpr std::array<CauseRule, 22> cause_rules{{
    {"ignores-its-problem", ignores_its_problem},
    {"calls-the-wrong-line", calls_the_wrong_line},
    {"makes-a-list-too-short", makes_a_list_too_short},
    {"goes-on-from-a-full-board", goes_on_from_a_full_board},
    {"loops-past-the-edge", loops_past_the_edge},
    {"returns-nothing", returns_nothing, true},
    {"stops-at-its-cause", stops_at_its_cause},
    {"leaves-a-queen-behind", leaves_a_queen_behind},
    {"miscounts", miscounts},
    {"never-calls-its-search", never_calls_its_search, true},
    {"never-searches", never_searches, true},
    {"never-goes-deeper", never_goes_deeper},
    {"never-tries-a-square", never_tries_a_square},
    {"leaves-a-mark-behind", leaves_a_mark_behind},
    {"lets-an-attack-through", lets_an_attack_through},
    {"rejects-a-safe-square", rejects_a_safe_square},
    {"fills-the-wrong-number", fills_the_wrong_number},
    {"changes-a-saved-solution", changes_a_saved_solution},
    {"drops-a-solution", drops_a_solution},
    {"prints-it-wrongly", prints_it_wrongly},
    {"works-it-out-wrongly", works_it_out_wrongly},
    {"moves-on-too-soon", moves_on_too_soon},
}};

}  // namespace

Inquiry::Inquiry(const Facts& known, const Mistake& shown)
    : facts(known),
      recording(known.recording),
      search(known.search),
      calls(recording, search),
      mistake(first_in_time(known, calls, shown)),
      attempts(calls),
      names{search.size} {
  for (const Node& node : search.nodes) {
    if (search.is_solution(node)) solved.push_back(node.placed);
  }
  for (const Index frame :
       search.nodes.size() == 1 && search.size > 0 ? calls.searching : std::vector<Index>{}) {
    if (calls.depth(frame) == search.size + 1) solved.push_back(calls[frame].called);
  }
}

std::size_t Inquiry::solutions_in(Stretch stretch) const {
  return std::ranges::lower_bound(solved, stretch.to) - std::ranges::lower_bound(solved, stretch.from);
}

std::string Inquiry::call(Index frame) const {
  const std::string name = frame == 0 ? "the program" : calls.history.call_name(frame);
  return name == "the program" ? name : "`" + name + "`";
}

std::string Inquiry::returned(Index frame) const {
  return calls[frame].result == none ? "returned" : "returned " + calls.history.shown(calls[frame].result);
}

std::string Inquiry::values_at(Index step) const {
  std::vector<std::string> values;
  for (const Index frame : {recording.steps[step].frame, Index{0}}) {
    for (const Change& variable : calls.history.variables(frame, step)) {
      const std::string& name = recording.names[variable.name];
      const auto is_same = [&](const std::string& value) { return value.starts_with(name + " ="); };
      if (calls.number(variable.value) && calls.mentions(calls.line(step), name) &&
          std::ranges::none_of(values, is_same))
        values.push_back(name + " = " + recording.values[variable.value]);
    }
  }
  return values.empty() ? "" : " There, " + in_series(values) + ".";
}

Cause Inquiry::blame(Index frame, int line, std::string explanation) const {
  const std::string function = frame == 0 ? "" : recording.names[calls[frame].function];
  return {capitalised(std::move(explanation)), function == "<module>" ? "" : function, line,
          calls[frame].called};
}

Found find_cause(const Facts& facts, const Mistake& mistake) {
  if (facts.recording.steps.size() < 2) return std::nullopt;
  const Inquiry inquiry(facts, mistake);
  // The answer of this call was right, and the mistake already says what spoils the next.
  if (mistake.verdict == Verdict::wrong_output && facts.answer.is_right()) {
    if (mistake.line == 0) return std::nullopt;
    return inquiry.blame(facts.recording.acting_frame(mistake.step), mistake.line,
                         fmt::format("What line {} adds is never cleared between calls.", mistake.line));
  }
  for (const CauseRule& rule : cause_rules) {
    if (mistake.verdict == Verdict::unsure && !rule.needs_no_verdict) continue;
    Found found = rule.apply(inquiry);
    if (!found) continue;
    found->rule = rule.name;
    return found;
  }
  return std::nullopt;
}

}  // namespace queens::homework
