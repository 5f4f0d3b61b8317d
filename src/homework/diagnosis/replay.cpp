#include "diagnosis/replay.hpp"

#include <algorithm>
#include <ranges>

namespace queens::homework {
namespace {

constexpr std::size_t most_calls = 40;

std::string_view whole_characters(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80)
    --bytes;
  return text.substr(0, bytes);
}

}  // namespace

Replay::Replay(Recording recording, const std::string& board)
    : recording_(std::move(recording)), diagnosis_(diagnose(recording_, board)), history_(recording_) {}

std::vector<Variable> Replay::variables(Index frame, Index step) const {
  std::vector<Variable> result;
  for (const Change& latest : history_.variables(frame, step))
    result.push_back({recording_.names[latest.name], history_.shown(latest.value), latest.step == step});
  return result;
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
    return news + "Line " + std::to_string(recording_.acting_line(step)) + " calls " +
           history_.call_name(now.frame) + ".";
  }
  if (now.kind == Step::Kind::leave) {
    if (frame.parent == 0) return news + "The program ends.";
    return news + history_.call_name(now.frame) + " returns" +
           (frame.result == none ? "" : " " + history_.shown(frame.result)) + ".";
  }
  for (const Call* call : {&calls.back(), &calls.front()}) {
    const auto changed = std::ranges::find(call->variables, true, &Variable::changed);
    if (news.empty() && changed != call->variables.end())
      news = changed->name + " is now " + changed->value + ". ";
  }
  return news + "Line " + std::to_string(now.line) + " is next.";
}

/// The diagnosis counts from 0, and this names its squares as the user likes.
std::string Replay::renamed(std::string text, const Names& names) const {
  for (std::size_t at = text.find("row "); at != std::string::npos; at = text.find("row ", at + 1)) {
    for (int cell = names.size * names.size - 1; cell >= 0; --cell) {
      const Square square{cell / names.size, cell % names.size};
      const std::string plain = Names{names.size}.square(square);
      if (text.compare(at, plain.size(), plain) != 0) continue;
      text.replace(at, plain.size(), names.square(square));
      break;
    }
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
    moment.calls.push_back(
        {history_.call_name(frame), line, variables(frame, step), recording_.frames[frame].called});
    line = recording_.acting_line(recording_.frames[frame].called);
  }
  moment.calls.push_back({"", 0, variables(0, step)});
  std::ranges::reverse(moment.calls);
  moment.sentence = is_over || moment.is_mistake ? renamed(diagnosis_.explanation, names)
                                                 : sentence(step, moment.calls, names);
  if (moment.is_mistake && diagnosis_.line > 0) moment.line = diagnosis_.line;
  if (const auto& cause = diagnosis_.cause; cause && (moment.is_mistake || is_over || step == cause->step)) {
    moment.cause = renamed(cause->explanation, names);
    if (moment.is_mistake) moment.line = cause->line;
  }
  return moment;
}

}  // namespace queens::homework
