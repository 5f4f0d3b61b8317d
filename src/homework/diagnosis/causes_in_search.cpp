#include <fmt/format.h>

#include <ranges>

#include "diagnosis/causes.hpp"
#include "recording/thresholds.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

std::vector<const Attempt*> attempts_of(const Inquiry& it, Index frame) {
  std::vector<const Attempt*> own;
  for (const Attempt& attempt : it.attempts.all) {
    if (attempt.frame == frame) own.push_back(&attempt);
  }
  return own;
}

Index last_deeper_call(const Inquiry& it, Index frame) {
  std::vector<Index> made = it.calls.made_by(frame);
  std::erase_if(made, [&](Index call) { return !it.calls.searches(call); });
  return made.empty() ? none : made.back();
}

/// Where a change is undone: just after the search has come back.
int line_after(const Inquiry& it, Index call) {
  const int line = it.calls.calling_line(call);
  const Index next = it.calls.stretch(call).to;
  const bool goes_on_below = next < it.recording.steps.size() &&
                             it.recording.steps[next].kind == Step::Kind::line && it.calls.line(next) > line;
  return goes_on_below ? it.calls.line(next) : line;
}

/// The call's first condition, or else the line at which it returned.
int base_case(const Inquiry& it, Index frame) {
  for (const Index step : it.calls.steps_of(frame, it.calls.stretch(frame))) {
    if (it.calls.mentions(it.calls.line(step), "if")) return it.calls.line(step);
  }
  return it.calls.returning_line(frame);
}

std::string line_name(const Inquiry& it, Square square) {
  return it.attempts.order.by_column ? it.names.column(square.column) : it.names.row(square.row);
}

/// The call left its loop, or never began it, with that square still to come.
Cause gives_up(const Inquiry& it, Index frame, Square square) {
  const std::vector<const Attempt*> own = attempts_of(it, frame);
  const std::string name = it.names.square(square);
  if (own.empty()) {
    const std::vector<Index> steps = it.calls.steps_of(frame, it.calls.stretch(frame));
    const auto loop =
        std::ranges::find_if(steps, [&](Index step) { return it.calls.line(step) == it.attempts.loop_line; });
    const int line = loop != steps.end() ? it.attempts.loop_line : base_case(it, frame);
    const int queens = it.calls.depth(frame) - 1;
    return it.blame(
        frame, line,
        fmt::format("{} {} with {} of {} queens placed, and tried no square of {}. Line {} decided so.",
                    it.call(frame), it.returned(frame), queens, it.search.size, line_name(it, square), line));
  }
  // A call that passes on a report of success is not to blame for it.
  const Index deeper = last_deeper_call(it, frame);
  const Stretch last = own.back()->whole;
  if (deeper != none && last.holds(it.calls[deeper].called) && it.solutions_in(last) == 0 &&
      it.calls.number(it.calls[deeper].result, true).value_or(0) != 0 &&
      it.calls.depth(deeper) <= it.search.size) {
    const Order& order = it.attempts.order;
    if (attempts_of(it, deeper).empty())
      return gives_up(it, deeper, order.square(it.calls.depth(deeper) - 1, 0));
    Index first = deeper;
    for (Index next = deeper; next != none && it.calls[next].result == it.calls[deeper].result;
         next = last_deeper_call(it, next))
      first = next;
    if (attempts_of(it, first).empty())
      return gives_up(it, first, order.square(it.calls.depth(first) - 1, 0));
    const int line = it.calls.returning_line(first);
    return it.blame(
        first, line,
        fmt::format("{} {} at line {}, though it had not filled the board, and its callers stopped.",
                    it.call(first), it.returned(first), line));
  }
  for (const Index step : it.calls.steps_of(frame, last) | std::views::reverse) {
    const int line = it.calls.line(step);
    if (line == it.attempts.loop_line) break;
    const bool is_in_loop = std::ranges::count(it.calls.block_under(it.attempts.loop_line), line) > 0;
    if (is_in_loop && (it.calls.mentions(line, "return") || it.calls.mentions(line, "break"))) {
      return it.blame(frame, line,
                      fmt::format("Line {} made {} leave its loop after {}, so it never tried {}.", line,
                                  it.call(frame), it.names.square(own.back()->square), name));
    }
  }
  return it.blame(frame, it.attempts.loop_line,
                  fmt::format("The loop at line {} of {} went from {} to {}, so it never tried {}.",
                              it.attempts.loop_line, it.call(frame), it.names.square(own.front()->square),
                              it.names.square(own.back()->square), name));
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

Found loops_past_the_edge(const Inquiry& it) {
  const Order& order = it.attempts.order;
  for (const Attempt& attempt : it.attempts.all) {
    const int place = order.place(attempt.square);
    if (it.attempts.loop_line == 0 || order.size == 0 || (place >= 0 && place < order.size)) continue;
    const bool does_harm = attempt.went_on || (it.is({Verdict::crash}) && attempt.whole.to > it.mistake.step);
    if (!does_harm) continue;
    return it.blame(attempt.frame, it.attempts.loop_line,
                    fmt::format("The loop at line {} of {} tried {} {}, which is off the board.",
                                it.attempts.loop_line, it.call(attempt.frame),
                                order.by_column ? "row" : "column", order.across(attempt.square)));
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
    const Index deeper = last_deeper_call(it, frame);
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

Found never_searches(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution}) || it.search.nodes.size() > 1 || !it.calls.searching.empty())
    return std::nullopt;
  const Index top = it.recording.steps.front().frame;
  std::vector<Index> made = it.calls.made_by(top);
  std::erase_if(made,
                [&](Index call) { return it.calls[call].returned == none || !it.calls.only_looks(call); });
  const Index frame = made.empty() ? top : made.back();
  const int line = it.calls.returning_line(frame);
  return it.blame(frame, line,
                  fmt::format("{} ended at line {}, and no search had begun.", it.call(frame), line));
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

Found never_tries_a_square(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution})) return std::nullopt;
  const Square square = it.mistake.squares.front();
  const auto frame = std::ranges::find_if(it.calls.searching, [&](Index call) {
    return it.search.queens(it.search.node_at(it.calls[call].called)) == it.mistake.queens;
  });
  if (frame == it.calls.searching.end()) return std::nullopt;
  const std::vector<const Attempt*> own = attempts_of(it, *frame);
  const auto tried = std::ranges::find(own, square, &Attempt::square);
  // Without a loop to follow, it may have tried the square in some other way.
  const bool is_clear = own.empty()
                            ? last_deeper_call(it, *frame) == none && it.calls.depth(*frame) <= it.search.size
                            : it.attempts.loop_line > 0;
  if (tried == own.end()) return is_clear ? Found(gives_up(it, *frame, square)) : std::nullopt;
  const std::vector<Index> steps = it.calls.steps_of(*frame, (*tried)->testing);
  if (steps.empty() || !(*tried)->went_on) return std::nullopt;
  const int line = it.calls.line(steps.back());
  return it.blame(
      *frame, line,
      fmt::format("{} accepted {} and searched on at line {}, but the queen was not on the board.",
                  it.call(*frame), it.names.square(square), line));
}

Found moves_on_too_soon(const Inquiry& it) {
  if (!it.is({Verdict::missed_solution}) || it.search.moves.empty()) return std::nullopt;
  const Index step = std::min(it.mistake.step, it.search.moves.back().step);
  const Index frame = it.recording.acting_frame(step);
  const int line = it.recording.acting_line(step);
  return it.blame(frame, line,
                  fmt::format("After line {}, {} never came back to {}.", line, it.call(frame),
                              it.names.square(it.mistake.squares.front())));
}

/// With no board to see, the calls still show how often the search filled one.
Found fills_the_wrong_number(const Inquiry& it) {
  const bool is_short = it.recording.whole && it.solved.size() < it.facts.total;
  const bool is_wrong = it.search.nodes.size() > 1 ? it.solved.empty() && it.recording.whole
                                                   : is_short || it.solved.size() > it.facts.total;
  if (!it.is({Verdict::wrong_output}) || it.calls.searching.empty() || !is_wrong) return std::nullopt;
  const Index frame = it.calls.searching.front();
  const Index deeper = last_deeper_call(it, frame);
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
