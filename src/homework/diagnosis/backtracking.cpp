// Backtracking that goes wrong: a queen that is left behind, or a square that is passed over.
#include <algorithm>
#include <unordered_map>

#include "diagnosis/mistakes.hpp"
#include "diagnosis/order.hpp"
#include "queens/solve.hpp"
#include "recording/thresholds.hpp"
#include "words/names.hpp"

namespace queens::homework {
namespace {

Index last_step(const Recording& recording) { return static_cast<Index>(recording.steps.size() - 1); }

/// The step at which the node's owner, back from searching on, returns to its loop with the queen still
/// there.
std::optional<Index> loops_on_with(const Recording& recording, const Node& node) {
  if (node.callee == none || node.owner == 0) return std::nullopt;
  const Frame& callee = recording.frames[node.callee];
  const Index end = recording.frames[node.owner].returned;
  if (callee.returned == none || end == none || node.removed <= end + 1) return std::nullopt;
  const int call_line = recording.acting_line(callee.called);
  for (Index step = callee.returned + 1;
       step < std::min(end, callee.returned + threshold::steps_to_loop_round); ++step) {
    if (recording.steps[step].frame == node.owner && recording.steps[step].line < call_line) return step;
  }
  return std::nullopt;
}

/// Whether the child can only be meant to replace its parent, or to follow a search that has given the parent
/// up.
bool is_stranded(const Recording& recording, const Node& parent, const Node& child, bool by_column) {
  if (parent.placed == child.placed) return false;
  if (parent.owner != 0)
    return parent.owner == child.owner || recording.frames[parent.owner].returned < child.placed;
  const bool same_line =
      by_column ? parent.square.column == child.square.column : parent.square.row == child.square.row;
  return child.owner == 0 && same_line;
}

Mistake left_behind(const Recording& recording, const Search& search, Index index, Index when, bool solved) {
  const Node& node = search.nodes[index];
  const int line = recording.acting_line(node.placed);
  const std::string cause = node.callee == none ? "The search moved on"
                            : solved            ? "The search came back from it"
                                                : "That led nowhere";
  return {Verdict::not_taken_back,
          on_line(line) + " put a queen on " + Names{search.size}.square(node.square) + ". " + cause +
              ", but the queen was not taken back before other squares were tried.",
          when,
          line,
          {node.square},
          search.queens(search.node_at(when))};
}

/// The step at which the search, standing at `node`, moves past this square or gives up.
Index step_past(const Recording& recording, const Search& search, const Order& order, Index node,
                Square square) {
  const Node& parent = search.nodes[node];
  for (Index later = node + 1; later < search.nodes.size() && search.nodes[later].depth > parent.depth;
       ++later) {
    const Node& child = search.nodes[later];
    if (child.parent == node && order.place(child.square) > order.place(square)) return child.placed;
  }
  const Index callee = parent.callee != none                  ? parent.callee
                       : node == 0 && search.nodes.size() > 1 ? search.nodes[1].owner
                                                              : 0;
  return std::min({recording.frames[callee].returned, parent.removed, last_step(recording)});
}

/// The step of the solution with which the search ended, or `none` if it did not end with one.
Index last_solution_placed(const Search& search) {
  const auto last = std::ranges::find_if(search.nodes.rbegin(), search.nodes.rend(), [&](const Node& node) {
    return node.depth == 0 || search.is_solution(node) || (node.legal && node.children > 0);
  });
  return search.is_solution(*last) ? last->placed : none;
}

}  // namespace

std::optional<Mistake> first_queen_left(const Recording& recording, const Search& search) {
  if (!search.erases || !search.depth_first) return std::nullopt;
  const bool by_column = Order(search).by_column;
  std::vector<bool> solved(search.nodes.size());
  for (std::size_t index = search.nodes.size() - 1; index > 0; --index) {
    if (solved[index] || search.is_solution(search.nodes[index]))
      solved[index] = solved[search.nodes[index].parent] = true;
  }
  Index left = none;
  Index when = none;
  const auto note = [&](Index node, Index step) {
    if (step < when) left = node, when = step;
  };
  for (Index index = 1; index < search.nodes.size() && search.nodes[index].placed <= when; ++index) {
    const Node& node = search.nodes[index];
    if (const auto step = solved[index] ? std::nullopt : loops_on_with(recording, node)) note(index, *step);
    if (node.depth > 1 && is_stranded(recording, search.nodes[node.parent], node, by_column))
      note(node.parent, node.placed);
  }
  if (left == none) return std::nullopt;
  return left_behind(recording, search, left, when, solved[left]);
}

std::optional<Mistake> never_taken_back(const Recording& recording, const Search& search) {
  const auto is_removed = [](const Node& node) { return node.removed != none; };
  if (!search.erases || !search.depth_first || std::ranges::any_of(search.nodes, is_removed))
    return std::nullopt;
  for (auto index = static_cast<Index>(search.nodes.size() - 1); index > 0; --index) {
    const Node& node = search.nodes[index];
    const std::optional<Index> step = loops_on_with(recording, node);
    // A program that keeps its solution on purpose has a line after the call that decides so.
    const bool at_once = step && *step == recording.frames[node.callee].returned + 1;
    if (at_once && recording.frames[node.owner].returned > *step + threshold::steps_to_leave_a_loop)
      return left_behind(recording, search, index, *step, true);
  }
  return std::nullopt;
}

std::optional<PassedOver> first_solution_missed(const Recording& recording, const Search& search,
                                                const Board& problem) {
  if (!problem.queens.empty()) return std::nullopt;
  std::unordered_map<std::uint64_t, Index> explored = {{0, 0}};
  const bool calls = std::ranges::any_of(search.nodes, [](const Node& node) { return node.callee != none; });
  const bool keeps_none = search.nodes[0].children > 2 && search.nodes[0].children + 1 == search.nodes.size();
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    // Where squares are written before they are tested, one that was turned away was still passed over.
    const bool turned_away =
        (calls || keeps_none) && node.callee == none && node.children == 0 && node.depth < search.size;
    if (node.legal && !turned_away) explored.try_emplace(node.hash, index);
  }
  const Order order(search);
  Board in_order{search.size};
  for (const Square square : problem.size == search.size ? problem.blocked : std::vector<Square>{})
    in_order.blocked.push_back({order.level(square), order.place(square)});
  Solutions solutions(in_order);
  while (const std::optional<Solution> solution = solutions.next()) {
    std::uint64_t hash = 0;
    for (int level = 0; level < search.size; ++level) {
      const Square square = order.square(level, (*solution)[level]);
      const Index node = explored.at(hash);
      hash += hash_of(square);
      if (explored.contains(hash)) continue;
      const Index step = step_past(recording, search, order, node, square);
      const int line = recording.steps[step].kind == Step::Kind::leave ? recording.steps[step].line
                                                                       : recording.acting_line(step);
      const std::string with = level == 0   ? ""
                               : level == 1 ? " with the queen before it"
                                            : " with the " + counted(level, "queen") + " before it";
      const std::string explanation =
          search.nodes.size() == 1
              ? "It never placed a queen, though " + Names{search.size}.square(square) +
                    " is safe, and leads to a solution."
              : on_line(line) + " moved on without a queen on " + Names{search.size}.square(square) +
                    ", which is safe, and leads to a solution" + with + ".";
      return PassedOver{{Verdict::missed_solution,
                         explanation,
                         step,
                         search.nodes.size() == 1 ? 0 : line,
                         {square},
                         search.queens(node)},
                        step >= last_solution_placed(search)};
    }
  }
  return std::nullopt;
}

std::optional<Mistake> problem_ignored(const Recording& recording, const Search& search,
                                       const Board& problem) {
  const Names names{search.size};
  for (Index index = 1; index < search.nodes.size() && problem.size == search.size; ++index) {
    if (!search.is_solution(search.nodes[index])) continue;
    for (Index node = index; node != 0; node = search.nodes[node].parent) {
      const Square square = search.nodes[node].square;
      const auto pin = std::ranges::find_if(
          problem.queens, [&](Square queen) { return queen.row == square.row && queen != square; });
      if (pin == problem.queens.end() && std::ranges::count(problem.blocked, square) == 0) continue;
      const int line = recording.acting_line(search.nodes[node].placed);
      return Mistake{Verdict::wrong_output,
                     on_line(line) + " put a queen on " + names.square(square) +
                         (pin == problem.queens.end()
                              ? ", which is blocked."
                              : ", though that row's queen is pinned on " + names.column(pin->column) + "."),
                     search.nodes[node].placed,
                     line,
                     {square},
                     search.queens(node)};
    }
  }
  return std::nullopt;
}

}  // namespace queens::homework
