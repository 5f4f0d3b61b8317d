// Running out of time proves nothing: the program may be right and slow. Going round in circles does.
#include <map>
#include <unordered_set>

#include "diagnosis/mistakes.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

std::uint64_t mixed(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  std::uint64_t bits = 0;
  for (const std::uint64_t part : {a, b, c}) bits = (bits ^ bits >> 31 ^ (part + 1)) * 0x9E3779B97F4A7C15U;
  return bits ^ bits >> 29;
}

/// The last step at which the line and all the variables together were as never before.
Index last_new_state(const Recording& recording) {
  std::unordered_set<std::uint64_t> seen;
  std::map<Index, std::map<Index, std::uint64_t>> variables;  // By frame and name.
  std::vector<Index> depth(recording.frames.size());
  std::uint64_t state = 0;
  Index last = 0;
  auto change = recording.changes.begin();
  for (Index index = 0; index < recording.steps.size(); ++index) {
    const Step& step = recording.steps[index];
    depth[step.frame] = depth[recording.frames[step.frame].parent] + 1;
    for (; change != recording.changes.end() && change->step == index; ++change) {
      std::uint64_t& part = variables[change->frame][change->name];
      state -= part;
      part = mixed(depth[change->frame], change->name, change->value);
      state += part;
    }
    if (seen.insert(state + mixed(step.line, depth[step.frame], none)).second) last = index;
    if (step.kind != Step::Kind::leave) continue;
    for (const auto& variable : variables[step.frame]) state -= variable.second;
    variables.erase(step.frame);
  }
  return last;
}

Index last_new_position(const Search& search) {
  std::unordered_set<std::uint64_t> seen;
  Index last = 0;
  for (const Node& node : search.nodes) {
    if (seen.insert(node.hash).second) last = node.placed;
  }
  return last;
}

/// The first line of the outermost call that keeps running late in the recording: the head of the loop.
Index head_of_loop(const Recording& recording, Index from) {
  const auto rank = [&](Index step) {
    return std::pair(recording.steps[step].frame, recording.steps[step].line);
  };
  auto head = static_cast<Index>(recording.steps.size() / 2);
  for (Index step = head; step < recording.steps.size(); ++step) head = rank(step) < rank(head) ? step : head;
  while (from < head && rank(from) != rank(head)) ++from;
  return from;
}

}  // namespace

std::optional<Mistake> going_in_circles(const Recording& recording, const Search& search) {
  const std::size_t steps = recording.steps.size();
  if (steps < threshold::fewest_steps_of_a_circle) return std::nullopt;
  Index stuck = last_new_state(recording);
  std::string sign = "comes round again and again with every variable as it was before";
  if (stuck > steps / threshold::parts_without_new_state) {
    stuck = last_new_position(search);
    sign = "comes round again and again, and the board never reaches a new position";
    const bool searches =
        search.depth_first && search.nodes.size() > 1 && solutions_reached(search).count == 0;
    if (!searches || stuck > steps / threshold::parts_without_new_position) return std::nullopt;
  }
  const Index step = head_of_loop(recording, stuck);
  const int line = recording.steps[step].line;
  return Mistake{Verdict::endless,
                 "It does not end. " + on_line(line) + " " + sign + ".",
                 step,
                 line,
                 {},
                 search.queens(search.node_at(step))};
}

}  // namespace queens::homework
