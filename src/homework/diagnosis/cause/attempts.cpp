#include "diagnosis/cause/attempts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "diagnosis/mistakes.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

/// The variable of the search that runs over the squares of a line, and its value for the first of them.
struct Cursor {
  Index name = none;
  int origin = 0;
};

/// It changes within a call, and agrees with the queens that are placed. With none placed, it is the first.
Cursor find_cursor(const Calls& calls, const Order& order) {
  std::map<std::pair<Index, int>, std::size_t> votes;
  std::size_t voters = 0;
  for (const Node& node : calls.search.nodes) {
    const Index frame = calls.innermost(calls.recording.acting_frame(node.placed));
    if (frame == none || voters == threshold::placements_for_a_cursor) continue;
    ++voters;
    for (const Change& variable : calls.history.variables(frame, node.placed - 1)) {
      const int origin = calls.number(variable.value).value_or(-1) - order.across(node.square);
      if (variable.step > calls[frame].called && (origin == 0 || origin == 1))
        ++votes[{variable.name, origin}];
    }
  }
  const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  if (best != votes.end() && 2 * best->second > voters) return {best->first.first, best->first.second};
  std::set<Index> tried;
  for (const Change& change : calls.recording.changes) {
    const int value = calls.number(change.value).value_or(-1);
    if (!calls.searches(change.frame) || (value != 0 && value != 1) ||
        change.step == calls[change.frame].called)
      continue;
    if (!tried.insert(change.name).second) continue;
    const auto is_its_loop = [&](int line) {
      return calls.mentions(line, "for") && calls.mentions(line, calls.recording.names[change.name]);
    };
    if (std::ranges::any_of(calls.body(change.frame), is_its_loop)) return {change.name, value};
  }
  return {};
}

/// Ends the testing where the search goes deeper, unless that call tests the square before it does anything
/// else.
void note_going_on(const Calls& calls, Attempt& attempt, Index deeper_attempt) {
  attempt.testing = {attempt.whole.from, std::min(attempt.whole.to, deeper_attempt)};
  const std::vector<Index> made = calls.made_in(attempt.testing);
  const auto deeper = std::ranges::find_if(made, [&](Index frame) { return calls.searches(frame); });
  if (deeper == made.end()) return;
  const auto looks = [&](Index frame) { return calls.only_looks(frame); };
  const bool tests_on_arriving =
      std::none_of(made.begin(), deeper, looks) && std::any_of(deeper, made.end(), looks);
  attempt.went_on = !tests_on_arriving || deeper_attempt < attempt.whole.to;
  if (!tests_on_arriving) attempt.testing.to = calls[*deeper].called;
}

/// The head of the loop, which is the first line to run with the cursor set, or stands above that.
int loop_over(const Calls& calls, const Cursor& cursor, Index frame, int first) {
  for (int line = first; line >= calls.line(calls[frame].called); --line) {
    if (calls.mentions(line, "do") ||
        (calls.loops(line) && calls.mentions(line, calls.recording.names[cursor.name]) &&
         (line < first || calls.block_under(line).empty() || !calls.mentions(line - 1, "for"))))
      return line;
  }
  return first;
}

void follow_cursor(const Calls& calls, const Cursor& cursor, Attempts& attempts) {
  const Order& order = attempts.order;
  std::vector<Attempt>& all = attempts.all;
  std::map<Index, std::size_t> latest;  // By frame.
  for (const Change& change : calls.recording.changes) {
    if (change.name != cursor.name || !calls.searches(change.frame) ||
        change.step == calls[change.frame].called)
      continue;
    if (const auto before = latest.extract(change.frame)) all[before.mapped()].whole.to = change.step;
    const std::optional<int> value = calls.number(change.value);
    if (!value || *value < -largest_board || *value > 2 * largest_board) continue;
    const Index node = calls.search.node_at(calls[change.frame].called);
    const int level =
        calls.search.nodes.size() > 1 ? calls.search.nodes[node].depth : calls.depth(change.frame) - 1;
    latest[change.frame] = all.size();
    all.push_back({order.square(level, order.turned(*value - cursor.origin, order.squares_backwards)),
                   node,
                   change.frame,
                   {change.step, calls.stretch(change.frame).to},
                   {}});
  }
  if (all.empty()) return;

  // The cursor of `for (c = 0; c < n; c++)` also takes the value n, but the loop's body does not run with it.
  const auto lines_of = [&](const Attempt& attempt) {
    std::vector<int> lines;
    for (const Index step : calls.steps_of(attempt.frame, attempt.whole)) lines.push_back(calls.line(step));
    return lines;
  };
  const std::vector<int> first = lines_of(all[0]);
  attempts.loop_line = loop_over(calls, cursor, all[0].frame, first.empty() ? 0 : first[0]);
  const auto body = std::ranges::find_if(first, [&](int line) { return line > attempts.loop_line; });
  std::erase_if(all, [&](const Attempt& attempt) {
    return body != first.end() ? std::ranges::count(lines_of(attempt), *body) == 0
                               : order.place(attempt.square) == order.size;
  });
  for (std::size_t index = 0; index < all.size(); ++index)
    note_going_on(calls, all[index], index + 1 < all.size() ? all[index + 1].whole.from : none);
}

void follow_placements(const Calls& calls, Attempts& attempts) {
  const Search& search = calls.search;
  const auto end = static_cast<Index>(calls.recording.steps.size());
  const bool writes_first = tests_after_writing(search);
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    const auto move = std::ranges::lower_bound(search.moves, node.placed, {}, &Move::step);
    if (move == search.moves.end()) break;
    const Index before = move == search.moves.begin() ? 0 : std::prev(move)->step;
    const Index after = std::next(move) == search.moves.end() ? end : std::next(move)->step;
    const Stretch testing = writes_first ? Stretch{node.placed, after} : Stretch{before, node.placed};
    attempts.all.push_back({node.square,
                            node.parent,
                            node.owner != 0 ? node.owner : calls.recording.acting_frame(node.placed),
                            {testing.from, std::min(node.removed, end)},
                            testing,
                            node.children > 0 || node.callee != none});
  }
}

}  // namespace

Attempts::Attempts(const Calls& calls) : order(calls.search) {
  const Cursor cursor = find_cursor(calls, order);
  if (cursor.name != none) follow_cursor(calls, cursor, *this);
  if (all.empty()) follow_placements(calls, *this);
}

Index test_of(const Calls& calls, const Attempt& attempt) {
  // A call that returns a free square has asked the test about each, until one passed.
  const auto is_asked_by = [&](Index call, Index other) {
    return calls[call].parent == other && calls.number(calls[other].result) && calls[call].result != none &&
           calls.recording.values[calls[call].result] == "true";
  };
  Index test = none, outer = none;
  for (const Index frame : calls.made_in(attempt.testing)) {
    if (outer != none && calls.stretch(outer).holds(calls[frame].called)) {
      if (is_asked_by(frame, outer)) test = frame;
    } else if (calls.only_looks(frame)) {
      test = outer = frame;
    }
  }
  return test;
}

}  // namespace queens::homework
