// How a search calls itself, stops, and undoes what it did.
#include <fmt/format.h>

#include <ranges>

#include "diagnosis/cause/inquiry.hpp"
#include "recording/source/outline.hpp"
#include "recording/thresholds.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

/// Where a change is undone: just after the search has come back.
int line_after(const Inquiry& it, Index call) {
  const int line = it.calls.calling_line(call);
  const Index next = it.calls.stretch(call).to;
  const bool goes_on_below = next < it.recording.steps.size() &&
                             it.recording.steps[next].kind == Step::Kind::line && it.calls.line(next) > line;
  return goes_on_below ? it.calls.line(next) : line;
}

}  // namespace

Found calls_the_wrong_line(const Inquiry& it) {
  const auto inner =
      std::ranges::find_if(it.calls.searching, [&](Index frame) { return it.calls.depth(frame) == 2; });
  if (inner == it.calls.searching.end() || !it.solved.empty()) return std::nullopt;
  const auto is_on_second_line = [&](const Node& node) {
    return node.depth == 2 && it.attempts.order.level(node.square) == 1;
  };
  if (std::ranges::any_of(it.search.nodes, is_on_second_line)) return std::nullopt;
  const Index outer = *std::prev(inner);
  const std::vector<Change> before = it.calls.history.arguments(outer);
  bool starts_at_a_line = false;
  for (const Change& argument : it.calls.history.arguments(*inner)) {
    const auto same = std::ranges::find(before, argument.name, &Change::name);
    if (same == before.end() || !it.calls.number(same->value) || !it.calls.number(argument.value)) continue;
    const std::int64_t from = it.calls.number(same->value).value();
    const std::int64_t stride = it.calls.number(argument.value).value() - from;
    // Masks of bits also begin at 0, but one of them becomes 1.
    if (stride == 1 || (stride == -1 && from > 1) || std::abs(stride) > 2) return std::nullopt;
    starts_at_a_line = starts_at_a_line || from == 0 || from == 1;
  }
  if (!starts_at_a_line) return std::nullopt;
  const int line = it.calls.calling_line(*inner);
  return it.blame(it.calls[*inner].parent, line,
                  fmt::format("At line {}, {} called {}, which is not the next {}.", line, it.call(outer),
                              it.call(*inner), it.attempts.order.by_column ? "column" : "row"));
}

Found goes_on_from_a_full_board(const Inquiry& it) {
  for (const Attempt& attempt : it.attempts.all) {
    const bool is_full = it.search.nodes.size() > 1 ? it.search.is_solution(it.search.nodes[attempt.node])
                                                    : it.calls.depth(attempt.frame) == it.search.size + 1;
    if (it.search.size == 0 || !is_full || !it.calls.searches(attempt.frame)) continue;
    // It does no harm where the solution has been reported and no further queen fits.
    const Index from = it.calls[attempt.frame].called;
    const bool crashes_there = it.is({Verdict::crash}) && it.calls[attempt.frame].returned >= it.mistake.step;
    const std::vector<Index> before = it.calls.steps_of(attempt.frame, {from, attempt.whole.from});
    const auto is_idle = [&](Index step) {
      return it.calls.mentions(it.calls.line(step), "if") || it.calls.line(step) == it.attempts.loop_line ||
             it.calls.line(step) == it.calls.line(from);
    };
    if (!crashes_there && !(it.is({Verdict::wrong_output}) && std::ranges::all_of(before, is_idle))) break;
    int line = it.calls.line(from);
    for (const Index step : before)
      line = it.calls.line(step) < it.attempts.loop_line ? it.calls.line(step) : line;
    return it.blame(
        attempt.frame, line,
        fmt::format(
            "All {} queens were placed, but {} did not stop at line {}: it looked for a square for one more.",
            it.search.size, it.call(attempt.frame), line));
  }
  return std::nullopt;
}

Found leaves_a_queen_behind(const Inquiry& it) {
  if (!it.is({Verdict::not_taken_back})) return std::nullopt;
  const Square square = it.mistake.squares.front();
  const Node* left = nullptr;
  for (const Node& node : it.search.nodes) {
    if (node.depth > 0 && node.square == square && node.placed <= it.mistake.step) left = &node;
  }
  if (left == nullptr) return std::nullopt;
  const Index frame = left->owner != 0 ? left->owner : it.recording.acting_frame(left->placed);
  if (left->callee == none) {
    return it.blame(frame, it.mistake.line,
                    fmt::format("{} gave up the queen of line {}, and left her on the board.", it.call(frame),
                                it.mistake.line));
  }
  return it.blame(frame, line_after(it, left->callee),
                  fmt::format("{} {} to line {}, and {} did not then clear {}.", it.call(left->callee),
                              it.returned(left->callee), it.calls.calling_line(left->callee), it.call(frame),
                              it.names.square(square)));
}

/// A call that finds nothing should leave its callers' lists as it found them.
Found leaves_a_mark_behind(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution}) && !(it.is({Verdict::wrong_output}) && it.search.nodes.size() == 1))
    return std::nullopt;
  const std::string_view board =
      std::string_view(it.search.variable).substr(it.search.variable.rfind('.') + 1);
  for (const Index frame : it.calls.searching | std::views::take(threshold::attempts_studied)) {
    const Stretch stretch = it.calls.stretch(frame);
    const Index deeper = it.calls.last_deeper(frame);
    if (deeper == none || it.calls[frame].returned == none || it.solutions_in(stretch) > 0) continue;
    std::vector<Index> readers = it.calls.made_by(frame);
    readers.push_back(frame);
    const auto is_tested = [&](const std::string& name) {
      return std::ranges::any_of(readers, [&](Index reader) {
        return std::ranges::any_of(it.calls.body(reader), [&](int line) {
          return it.calls.mentions(line, name) && it.calls.mentions(line, "if");
        });
      });
    };
    for (Index holder = it.calls[frame].parent; holder != none; holder = it.calls[holder].parent) {
      for (const Difference& left : it.calls.history.differences(holder, stretch.from, stretch.to - 1)) {
        if (left.before.items.empty() && left.after.items.empty()) continue;
        if (left.name == board || !is_tested(left.name)) continue;
        return it.blame(
            frame, line_after(it, deeper),
            fmt::format(
                "{} found no solution, but did not leave `{}` as it was. What it marks before the call at "
                "line {} stays marked after it, so free squares look taken.",
                it.call(frame), left.name, it.calls.calling_line(deeper)));
      }
    }
  }
  return std::nullopt;
}

Found never_calls_its_search(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution, Verdict::wrong_output, Verdict::unsure}) || !it.recording.whole ||
      it.search.nodes.size() > 1 || !it.calls.searching.empty())
    return std::nullopt;
  const auto last_call_of = [&](std::string_view function) {
    auto frame = static_cast<Index>(it.recording.frames.size() - 1);
    while (frame > 0 && it.recording.names[it.calls[frame].function] != function) --frame;
    return frame;
  };
  const std::string source = it.recording.program.text();
  const Outline outline(source, it.recording.program.language);
  const auto idle = std::ranges::find_if(outline.definitions, [&](const Definition& function) {
    return function.uses.contains(function.name) && last_call_of(function.name) == 0;
  });
  if (idle == outline.definitions.end()) return std::nullopt;
  // A function that names it should have called it, or else the start of the program.
  Index frame = std::max(it.recording.steps.front().frame, last_call_of("main"));
  for (const Definition& function : outline.definitions) {
    if (function.uses.contains(idle->name)) frame = std::max(frame, last_call_of(function.name));
  }
  return it.blame(frame, it.calls.returning_line(frame),
                  fmt::format("{} ended, and `{}` was never called.", it.call(frame), idle->name));
}

Found never_searches(const Inquiry& it) {
  const bool is_short = it.recording.whole && it.recording.steps.size() < threshold::fewest_steps_of_a_search;
  const bool applies = it.is({Verdict::missed_solution}) ? it.calls.searching.empty()
                                                         : it.is({Verdict::wrong_output, Verdict::unsure}) &&
                                                               is_short && it.calls.searching.size() < 2;
  if (!applies || it.search.nodes.size() > 1) return std::nullopt;
  if (!it.calls.searching.empty()) {
    const Index frame = it.calls.searching.front();
    const int line = it.calls.returning_line(frame);
    return it.blame(
        frame, line,
        fmt::format("{} {} at line {} without calling itself.", it.call(frame), it.returned(frame), line));
  }
  const auto has_loop = [&](Index call) {
    return std::ranges::any_of(it.calls.body(call), [&](int line) { return it.calls.loops(line); });
  };
  const std::vector<Step>& steps = it.recording.steps;
  const Index top = steps.front().frame;
  std::vector<Index> made = it.calls.made_in({1, none});
  std::erase_if(made, [&](Index call) {
    const Frame& made_call = it.calls[call];
    return made_call.returned == none || steps[made_call.returned].printed > steps[made_call.called].printed;
  });
  const auto looping = std::ranges::find_if(made | std::views::reverse, has_loop);
  // A program that may be right is not told to search.
  if (looping == made.rend() && it.is({Verdict::unsure})) return std::nullopt;
  const Index frame = looping != made.rend() ? *looping : made.empty() ? top : made.back();
  const int line = it.calls.returning_line(frame);
  return it.blame(frame, line,
                  fmt::format("{} ended at line {}, and no search was seen.", it.call(frame), line));
}

Found never_goes_deeper(const Inquiry& it) {
  const std::vector<Node>& nodes = it.search.nodes;
  if (!it.is({Verdict::missed_solution, Verdict::wrong_output}) || nodes.size() == 1 ||
      it.calls.searching.size() > 1 || !it.search.depth_first || !it.solved.empty())
    return std::nullopt;
  const Index frame = it.recording.acting_frame(nodes[1].placed);
  if (it.calls.searching.empty() &&
      std::ranges::any_of(nodes, [](const Node& node) { return node.legal && node.depth > 2; }))
    return std::nullopt;
  // A test that comes after the queen is written has turned her down.
  const auto is_tested_after = [&](const Attempt& attempt) {
    const Index test = attempt.square == nodes[1].square ? test_of(it.calls, attempt) : none;
    return test != none && it.calls[test].called >= nodes[1].placed;
  };
  if (it.attempts.loop_line > 0 && std::ranges::any_of(it.attempts.all, is_tested_after)) return std::nullopt;
  const int line = it.recording.acting_line(nodes[1].placed);
  return it.blame(
      frame, line,
      fmt::format("At line {}, {} put a queen on {}, but the search never went on to the next {}.", line,
                  it.call(frame), it.names.square(nodes[1].square),
                  it.attempts.order.by_column ? "column" : "row"));
}

/// With no board to see, the calls still show how often the search filled one.
Found fills_the_wrong_number(const Inquiry& it) {
  const bool is_short = it.recording.whole && it.solved.size() < it.facts.total;
  const bool is_wrong = it.search.nodes.size() > 1 ? it.solved.empty() && it.recording.whole
                                                   : is_short || it.solved.size() > it.facts.total;
  if (!it.is({Verdict::wrong_output}) || it.calls.searching.empty() || !is_wrong) return std::nullopt;
  const Index frame = it.calls.searching.front();
  const Index deeper = it.calls.last_deeper(frame);
  const int line = deeper != none ? it.calls.calling_line(deeper) : it.calls.returning_line(frame);
  const std::string how =
      deeper == none ? fmt::format("{} at line {} without calling itself", it.returned(frame), line)
      : it.solved.empty()
          ? fmt::format("never got to a solution with its calls at line {}", line)
          : fmt::format("filled the board {}{} with its calls at line {}", it.recording.whole ? "" : "over ",
                        counted(it.solved.size(), "time"), line);
  return it.blame(
      frame, line,
      fmt::format("{} {}, so the mistake is in the search, and not in the printing.", it.call(frame), how));
}

}  // namespace queens::homework
