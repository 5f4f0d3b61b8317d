#include "diagnosis/replay.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "recording/value.hpp"

namespace queens::homework {
namespace {

constexpr std::size_t most_calls = 40;
constexpr std::size_t value_width = 80;

auto key_of(const Change& change) { return std::tuple(change.frame, change.name, change.step); }

std::string_view whole_characters(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80)
    --bytes;
  return text.substr(0, bytes);
}

}  // namespace

Replay::Replay(Recording recording, const std::string& board)
    : recording_(std::move(recording)),
      diagnosis_(diagnose(recording_, board)),
      by_variable_(recording_.changes) {
  std::ranges::stable_sort(by_variable_, {}, key_of);
}

std::string Replay::shown(Index value) const {
  return show(parse_value(recording_.values[value]).value(), recording_.program.language == Language::python,
              value_width);
}

std::vector<Variable> Replay::variables(Index frame, Index step) const {
  const auto after = [&](Index name, Index time) {
    return std::ranges::upper_bound(by_variable_, std::tuple(frame, name, time), {}, key_of);
  };
  std::vector<std::pair<Index, Variable>> found;
  auto first = std::ranges::lower_bound(by_variable_, frame, {}, &Change::frame);
  for (; first != by_variable_.end() && first->frame == frame; first = after(first->name, none)) {
    const auto next = after(first->name, step);
    if (next == first || std::prev(next)->value == none) continue;
    const Change& latest = *std::prev(next);
    found.push_back({first->step, {recording_.names[latest.name], shown(latest.value), latest.step == step}});
  }
  std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
  std::vector<Variable> result;
  result.reserve(found.size());
  for (auto& entry : found) result.push_back(std::move(entry.second));
  return result;
}

/// With those of its arguments that are short, as in "solve(…, 3)".
std::string Replay::call_name(Index frame) const {
  const Frame& call = recording_.frames[frame];
  const std::string& function = recording_.names[call.function];
  if (function == "<module>") return "the program";
  std::string arguments;
  for (const Change& change : std::ranges::equal_range(recording_.changes, call.called, {}, &Change::step)) {
    const std::string& name = recording_.names[change.name];
    if (change.frame != frame || change.value == none || name == "this" || name == "self") continue;
    const std::string value = shown(change.value);
    if (arguments.size() < 40)
      arguments += (arguments.empty() ? "" : ", ") + (value.size() <= 12 ? value : name);
  }
  return function + "(" + arguments + ")";
}

std::string Replay::board_news(Index step, const Names& names) const {
  const Index now = search().node_at(step);
  const Index before = step == 0 ? 0 : search().node_at(step - 1);
  if (now == before) return "";
  const Node& node = search().nodes[now];

  if (now < before) return "The queen comes off " + names.square(search().nodes[before].square) + ". ";
  const std::string solved = search().is_solution(node) ? "A solution! " : "";
  if (!search().nodes[node.parent].shown && node.depth > 1) return "The board changes. " + solved;
  return "A queen goes on " + names.square(node.square) + ". " + solved;
}

std::string Replay::sentence(Index step, const std::vector<Call>& calls, const Names& names) const {
  const Step& now = recording_.steps[step];
  const Frame& frame = recording_.frames[now.frame];
  std::string news = board_news(step, names);
  if (now.kind == Step::Kind::call) {
    if (frame.parent == 0) return "The program begins.";
    return news + "Line " + std::to_string(recording_.acting_line(step)) + " calls " + call_name(now.frame) +
           ".";
  }
  if (now.kind == Step::Kind::leave) {
    if (frame.parent == 0) return news + "The program ends.";
    return news + call_name(now.frame) + " returns" +
           (frame.result == none ? "" : " " + shown(frame.result)) + ".";
  }
  for (const Call* call : {&calls.back(), &calls.front()}) {
    const auto changed = std::ranges::find(call->variables, true, &Variable::changed);
    if (news.empty() && changed != call->variables.end())
      news = changed->name + " is now " + changed->value + ". ";
  }
  return news + "Line " + std::to_string(now.line) + " is next.";
}

/// The diagnosis, with its squares named as the user likes.
std::string Replay::explanation(const Names& names) const {
  std::string text = diagnosis_.explanation;
  std::size_t from = 0;
  for (const Square square : diagnosis_.squares | std::views::reverse) {
    const std::string plain = Names{names.size}.square(square);
    from = text.find(plain, from);
    if (from == std::string::npos) break;
    text.replace(from, plain.size(), names.square(square));
    from += names.square(square).size();
  }
  return text;
}

Moment Replay::at(Index step, Labels labels) const {
  const Names names{search().size, labels};
  Moment moment;
  const bool is_over = step >= last_step();
  moment.is_mistake = diagnosis_.accuses() && (is_over || step == diagnosis_.step);
  moment.node = search().node_at(step);
  moment.queens = search().queens(moment.node);
  moment.output = whole_characters(recording_.output,
                                   is_over ? recording_.output.size() : recording_.steps[step].printed);
  moment.line = is_over ? diagnosis_.line : recording_.steps[step].line;
  int line = moment.line;
  for (Index frame = is_over ? 0 : recording_.steps[step].frame; frame != 0;
       frame = recording_.frames[frame].parent) {
    if (moment.calls.size() == most_calls) {
      ++moment.calls_left_out;
      continue;
    }
    moment.calls.push_back({call_name(frame), line, variables(frame, step), recording_.frames[frame].called});
    line = recording_.acting_line(recording_.frames[frame].called);
  }
  moment.calls.push_back({"", 0, variables(0, step)});
  std::ranges::reverse(moment.calls);
  moment.sentence = is_over || moment.is_mistake ? explanation(names) : sentence(step, moment.calls, names);
  if (moment.is_mistake && diagnosis_.line > 0) moment.line = diagnosis_.line;
  return moment;
}

}  // namespace queens::homework
