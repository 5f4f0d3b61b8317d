// A loop over the squares that goes too far, or not far enough.
#include <fmt/format.h>

#include <ranges>

#include "diagnosis/cause/inquiry.hpp"

namespace queens::homework {
namespace {

std::vector<const Attempt*> attempts_of(const Inquiry& it, Index frame) {
  std::vector<const Attempt*> own;
  for (const Attempt& attempt : it.attempts.all) {
    if (attempt.frame == frame) own.push_back(&attempt);
  }
  return own;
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
  const Index deeper = it.calls.last_deeper(frame);
  const Stretch last = own.back()->whole;
  if (deeper != none && last.holds(it.calls[deeper].called) && it.solutions_in(last) == 0 &&
      it.calls.number(it.calls[deeper].result, true).value_or(0) != 0 &&
      it.calls.depth(deeper) <= it.search.size) {
    const Order& order = it.attempts.order;
    Index first = deeper;
    for (Index next = deeper; next != none && it.calls[next].result == it.calls[deeper].result;
         next = it.calls.last_deeper(next))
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
                            ? it.calls.last_deeper(*frame) == none && it.calls.depth(*frame) <= it.search.size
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

}  // namespace queens::homework
