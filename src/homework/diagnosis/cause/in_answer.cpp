// A search that reaches solutions and still gives a wrong answer loses them on the way out.
#include <fmt/format.h>

#include <map>
#include <ranges>
#include <utility>

#include "diagnosis/cause/inquiry.hpp"
#include "recording/thresholds.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

bool loses_solutions(const Inquiry& it) { return it.is({Verdict::wrong_output}) && !it.solved.empty(); }

/// The call in which the solution was complete, and the time until the search moved again.
std::pair<Index, Stretch> arrival(const Inquiry& it, Index solved) {
  const auto move = std::ranges::upper_bound(it.search.moves, solved, {}, &Move::step);
  Stretch stretch{solved,
                  move != it.search.moves.end() ? move->step : static_cast<Index>(it.recording.steps.size())};
  for (const Index frame : it.calls.made_in(stretch)) {
    if (it.calls.searches(frame)) return {frame, it.calls.stretch(frame)};
  }
  const Index placer = it.recording.acting_frame(solved);
  const Index frame = it.calls.innermost(placer) != none ? it.calls.innermost(placer) : placer;
  return {frame, {solved, std::min(stretch.to, it.calls.stretch(frame).to)}};
}

/// What outlasts the call, and changed in the stretch. The step is that of the change.
struct Note {
  Index holder = 0;
  Difference difference;
};

std::vector<Note> notes_made(const Inquiry& it, Index frame, Stretch stretch) {
  std::vector<Note> notes;
  for (Index holder = frame; holder != none; holder = it.calls[holder].parent) {
    for (Difference& difference : it.calls.history.differences(holder, stretch.from, stretch.to - 1))
      notes.push_back({holder, std::move(difference)});
  }
  return notes;
}

/// A test that returned false, unless it does so for the squares that the search takes.
bool refuses(const Inquiry& it, Index call) {
  const auto taken = std::ranges::find_if(it.attempts.all, &Attempt::went_on);
  const Index other = taken == it.attempts.all.end() ? none : test_of(it.calls, *taken);
  const bool is_usual = other != none && it.calls[other].function == it.calls[call].function &&
                        it.calls[other].result == it.calls[call].result;
  return it.calls.only_looks(call) && it.calls.number(it.calls[call].result, true) == 0 && !is_usual;
}

/// The first call whose result is not the number of solutions that it found.
Found miscounts_by_result(const Inquiry& it) {
  Index first = none;
  // It may have solved other sizes before.
  const Index start = it.calls.outermost(arrival(it, it.solved.front()).first);
  for (const Index frame : it.calls.searching) {
    if (frame < start) continue;
    const std::optional<int> result = it.calls.number(it.calls[frame].result);
    if (it.calls[frame].returned != none && !result) return std::nullopt;
    const Stretch stretch = it.calls.stretch(frame);
    const bool is_last = it.search.is_solution(it.search.nodes[it.search.node_at(stretch.from)]);
    const std::size_t found = is_last ? 1 : it.solutions_in(stretch);
    if (result && std::cmp_not_equal(*result, found) &&
        (first == none || stretch.to < it.calls.stretch(first).to))
      first = frame;
  }
  if (first == none) return std::nullopt;
  const Index deeper = it.calls.last_deeper(first);
  const int line = deeper == none ? it.calls.returning_line(first) : it.calls.calling_line(deeper);
  if (deeper == none) {
    const bool is_full = it.calls.depth(first) > it.search.size;
    return it.blame(first, line,
                    fmt::format("{} {} at line {}, {}.", it.call(first), it.returned(first), line,
                                is_full ? "for one full board" : "though it had filled no board"));
  }
  return it.blame(
      first, line,
      fmt::format("{} {}, but its calls at line {} had found {}.", it.call(first), it.returned(first), line,
                  counted(it.solutions_in(it.calls.stretch(first)), "solution")));
}

}  // namespace

Found changes_a_saved_solution(const Inquiry& it) {
  if (!loses_solutions(it)) return std::nullopt;
  const auto [frame, stretch] = arrival(it, it.solved.front());
  const auto move = std::ranges::upper_bound(it.search.moves, stretch.to - 1, {}, &Move::step);
  if (move == it.search.moves.end()) return std::nullopt;
  for (const auto& [holder, saved] : notes_made(it, frame, stretch)) {
    if (saved.after.items.size() != saved.before.items.size() + 1 ||
        !it.calls.stretch(holder).holds(move->step))
      continue;
    for (const Difference& later : it.calls.history.differences(holder, stretch.to - 1, move->step)) {
      if (later.name != saved.name || later.after.items.size() != saved.after.items.size() ||
          it.search.variable.ends_with(saved.name))
        continue;
      const int line = it.recording.acting_line(saved.step);
      return it.blame(
          it.recording.acting_frame(saved.step), line,
          fmt::format(
              "Line {} put the board itself into `{}`, and not a copy. So when line {} changed the board, "
              "the saved solution changed with it.",
              line, saved.name, it.recording.acting_line(move->step)));
    }
  }
  return std::nullopt;
}

Found miscounts(const Inquiry& it) {
  if (!it.is({Verdict::wrong_output, Verdict::missed_solution}) || it.solved.empty() ||
      it.facts.answer.fault != Fault::wrong_total)
    return std::nullopt;
  if (Found found = miscounts_by_result(it)) return found;
  const auto [frame, stretch] = arrival(it, it.solved.front());
  for (const auto& [holder, counter] : notes_made(it, frame, stretch)) {
    if (counter.after.kind != Value::Kind::integer || it.calls.searches(holder)) continue;
    const int line = it.recording.acting_line(counter.step);
    if (it.calls.mentions(line, "for")) continue;
    for (std::size_t index = 0; index < std::min(it.solved.size(), threshold::attempts_studied); ++index) {
      const Index until = arrival(it, it.solved[index]).second.to - 1;
      if (!it.calls.stretch(holder).holds(until)) break;
      const std::vector<Difference> since = it.calls.history.differences(holder, stretch.from, until);
      const auto now = std::ranges::find(since, counter.name, &Difference::name);
      const std::int64_t value = (now == since.end() ? counter.before : now->after).number;
      if (std::cmp_equal(value, index + 1)) continue;
      return it.blame(it.recording.acting_frame(counter.step), line,
                      fmt::format("After {}, line {} had made `{}` {}.", counted(index + 1, "solution"), line,
                                  counter.name, value));
    }
  }
  return std::nullopt;
}

Found drops_a_solution(const Inquiry& it) {
  if (!loses_solutions(it)) return std::nullopt;
  const auto [last, stretch] = arrival(it, it.solved.front());
  const std::vector<Step>& steps = it.recording.steps;
  const bool printed = steps[stretch.to - 1].printed > steps[stretch.from].printed;
  const bool counted_it = std::ranges::any_of(notes_made(it, last, stretch), [&](const Note& note) {
    return note.holder != last || !it.calls.searches(last);
  });
  const bool needs_a_total = it.facts.answer.fault == Fault::wrong_total;
  const auto is_dead_end = [&](Index frame) {
    return it.calls[frame].returned != none && it.calls.depth(frame) <= it.search.size &&
           it.solutions_in(it.calls.stretch(frame)) == 0;
  };
  const auto dead_end = std::ranges::find_if(it.calls.searching, is_dead_end);
  const auto succeeds = [&](Index frame) {
    return it.calls[frame].result != none && it.calls.number(it.calls[frame].result, true) != 0 &&
           (dead_end == it.calls.searching.end() || it.calls[frame].result != it.calls[*dead_end].result);
  };
  if (counted_it || (printed && !needs_a_total) || (!it.search.depth_first && it.search.nodes.size() > 1))
    return std::nullopt;
  if (!succeeds(last)) {
    std::vector<Index> made = it.calls.made_in({stretch.from + 1, stretch.to});
    if (!made.empty() && refuses(it, made.front())) {
      const int line = it.calls.returning_line(made.front());
      return it.blame(
          made.front(), line,
          fmt::format("{} said no at line {}, but the board held a solution.", it.call(made.front()), line));
    }
    std::erase_if(made, [&](Index call) {
      return it.calls.number(it.calls[call].result, true) || it.calls.searches(call);
    });
    const Index frame = made.empty() || printed ? last : made.front();
    const std::vector<Index> own = it.calls.steps_of(frame, stretch);
    const auto condition = std::ranges::find_if(
        own | std::views::reverse, [&](Index step) { return it.calls.mentions(it.calls.line(step), "if"); });
    const int line = it.calls.depth(frame) > it.search.size || condition.base() == own.begin()
                         ? it.calls.returning_line(frame)
                         : it.calls.line(*condition);
    return it.blame(
        frame, line,
        fmt::format("The board held a solution, but {} went past line {} and did not {}.", it.call(frame),
                    line, printed ? "count it" : "print it, count it, save it or report success"));
  }
  Index frame = last;
  for (; it.calls.searches(it.calls[frame].parent); frame = it.calls[frame].parent) {
    const Index caller = it.calls[frame].parent;
    if (succeeds(caller)) continue;
    const int line = it.calls.calling_line(frame);
    return it.blame(caller, line,
                    fmt::format("{} {} with a solution, but {} went on from line {} as if it had failed.",
                                it.call(frame), it.returned(frame), it.call(caller), line));
  }
  // The good news got out of the search.
  const Index end = it.calls.stretch(frame).to;
  if (end >= steps.size() || (it.mistake.line > 0 && it.facts.answer.fault != Fault::missing))
    return std::nullopt;
  const std::vector<Index> after = it.calls.made_in({end, static_cast<Index>(steps.size())});
  if (!after.empty() && it.facts.answer.fault != Fault::missing) {
    const int line = it.calls.returning_line(after.front());
    return it.blame(
        after.front(), line,
        fmt::format("The search found a solution, but {} returned at line {} without printing it.",
                    it.call(after.front()), line));
  }
  const int line = it.calls.calling_line(frame);
  return it.blame(it.calls[frame].parent, line,
                  fmt::format("{} {} to line {}, but its solution was not printed.", it.call(frame),
                              it.returned(frame), line));
}

/// Of a program that shows no search, all that can be said is where it does its work.
Found works_it_out_wrongly(const Inquiry& it) {
  if (!it.is({Verdict::wrong_output}) || !it.solved.empty() ||
      it.recording.steps.size() < threshold::fewest_steps_of_a_search)
    return std::nullopt;
  std::map<std::pair<Index, int>, std::size_t> work;  // By call and line.
  for (const Step& step : it.recording.steps) {
    if (step.printed > it.recording.prompt_end && work.size() > 1) break;
    if (!it.calls.only_looks(step.frame) || it.calls[it.calls[step.frame].parent].parent == 0)
      ++work[{step.frame, step.line}];
  }
  const auto most = std::ranges::max_element(work, {}, [](const auto& entry) { return entry.second; });
  if (most == work.end()) return std::nullopt;
  const auto [frame, line] = most->first;
  return it.blame(
      frame, line,
      fmt::format("No solution was seen on the way. The answer is worked out by {}, around line {}.",
                  it.call(frame), line));
}

Found prints_it_wrongly(const Inquiry& it) {
  if (!loses_solutions(it)) return std::nullopt;
  const bool printed = it.mistake.line > 0;
  const Index frame = printed ? it.recording.acting_frame(it.mistake.step) : it.recording.steps.front().frame;
  const int line = printed ? it.mistake.line : it.calls.returning_line(frame);
  return it.blame(
      frame, line,
      printed ? fmt::format("The search had a solution, so look at what {} prints at line {}.",
                            it.call(frame), line)
              : fmt::format("The search had a solution, but {} ended after line {} without printing it.",
                            it.call(frame), line));
}

}  // namespace queens::homework
