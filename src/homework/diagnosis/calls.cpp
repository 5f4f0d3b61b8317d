#include "diagnosis/calls.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "notation/text.hpp"
#include "recording/recursion.hpp"

namespace queens::homework {
namespace {

bool holds_code(std::string_view line) {
  line = notation::trimmed(line, " \t{}();");
  return !line.empty() && !line.starts_with("//") && !notation::is_one_of(line[0], "#*/\"'") &&
         !line.starts_with("else");
}

}  // namespace

Calls::Calls(const Recording& run, const Search& its_search)
    : recording(run), search(its_search), history(run), depth_(run.frames.size()), acts_(run.names.size()) {
  const Index function = search_function();
  std::vector<int> open(run.frames.size());
  for (Index frame = 1; frame < run.frames.size(); ++frame) {
    open[frame] = open[run.frames[frame].parent];
    if (run.frames[frame].function != function) continue;
    depth_[frame] = ++open[frame];
    searching.push_back(frame);
  }
  note_actions();
}

Index Calls::search_function() const {
  const auto owned = std::ranges::find_if(search.nodes, [](const Node& node) { return node.owner != 0; });
  if (owned != search.nodes.end()) return (*this)[owned->owner].function;
  const std::vector<bool> recursive = recursive_functions(recording);
  std::set<Index> seen;
  for (Index frame = 1; frame < recording.frames.size(); ++frame) {
    const Index function = (*this)[frame].function;
    if (!seen.insert(function).second) continue;
    const auto names_itself = [&](int line) { return mentions(line, recording.names[function] + "("); };
    if (recursive[function] || std::ranges::any_of(body(frame), names_itself)) return function;
  }
  return none;
}

Stretch Calls::stretch(Index frame) const {
  const Frame& call = (*this)[frame];
  return {call.called,
          call.returned == none ? static_cast<Index>(recording.steps.size()) : call.returned + 1};
}

std::vector<Index> Calls::made_in(Stretch stretch) const {
  const std::vector<Frame>& frames = recording.frames;
  std::vector<Index> made;
  auto frame = std::ranges::lower_bound(frames.begin() + 1, frames.end(), stretch.from, {}, &Frame::called);
  for (; frame != frames.end() && frame->called < stretch.to; ++frame)
    made.push_back(static_cast<Index>(frame - frames.begin()));
  return made;
}

std::vector<Index> Calls::made_by(Index frame) const {
  std::vector<Index> made = made_in(stretch(frame));
  std::erase_if(made, [&](Index other) { return (*this)[other].parent != frame; });
  return made;
}

Index Calls::last_deeper(Index frame) const {
  std::vector<Index> made = made_by(frame);
  std::erase_if(made, [&](Index call) { return !searches(call); });
  return made.empty() ? none : made.back();
}

std::vector<Index> Calls::steps_of(Index frame, Stretch stretch) const {
  std::vector<Index> own;
  for (Index index = stretch.from; index < std::min(stretch.to, this->stretch(frame).to); ++index) {
    const Step& step = recording.steps[index];
    if (step.frame == frame && step.kind == Step::Kind::line) own.push_back(index);
    if (step.frame > frame) index = this->stretch(step.frame).to - 1;
  }
  return own;
}

void Calls::note_actions() {
  const auto note = [&](Index frame, Index outside) {
    for (; frame > outside; frame = (*this)[frame].parent) acts_[(*this)[frame].function] = true;
  };
  if (!searching.empty()) note(searching.front(), 0);
  for (Index step = 1; step < recording.steps.size(); ++step) {
    if (recording.steps[step].printed > recording.steps[step - 1].printed)
      note(recording.acting_frame(step), 0);
  }
  for (const Change& change : recording.changes) {
    if (change.value != none && recording.values[change.value].starts_with('['))
      note(recording.acting_frame(change.step), change.frame);
  }
  // A board that is a test's argument seems to move when the test is called and when it returns.
  for (const Move& move : search.erases ? search.moves : std::vector<Move>{}) {
    if (recording.steps[move.step].frame == recording.acting_frame(move.step))
      note(recording.acting_frame(move.step), 0);
  }
}

Index Calls::innermost(Index frame) const {
  while (frame != none && !searches(frame)) frame = (*this)[frame].parent;
  return frame;
}

Index Calls::outermost(Index frame) const {
  frame = innermost(frame);
  while (frame != none && depth(frame) > 1) frame = innermost((*this)[frame].parent);
  return frame;
}

int Calls::returning_line(Index frame) const {
  // A closing brace is a step in some languages.
  std::vector<Index> own = steps_of(frame, stretch(frame));
  while (!own.empty() && !holds_code(recording.program.line(line(own.back())))) own.pop_back();
  return line(own.empty() ? (*this)[frame].called : own.back());
}

std::vector<int> Calls::block_under(int first) const {
  constexpr int longest = 200;
  const auto indent = [&](int number) { return recording.program.line(number).find_first_not_of(" \t{"); };
  std::vector<int> lines;
  for (int number = first + 1; number < first + longest && indent(number) > indent(first); ++number) {
    if (holds_code(recording.program.line(number))) lines.push_back(number);
  }
  return lines;
}

bool Calls::ends_with(Index frame, int last) const {
  const bool is_file = recording.names[(*this)[frame].function] == "<module>";
  // The next file counts its lines from 1 again.
  for (int later = last + 1; is_file && recording.program.place(later).line > 1; ++later) {
    if (holds_code(recording.program.line(later))) return false;
  }
  if (const std::vector<int> lines = body(frame); !is_file && (lines.empty() || lines.back() != last))
    return false;
  for (int head = line((*this)[frame].called); head < last; ++head) {
    const bool is_loop = loops(head) || mentions(head, "do");
    if (is_loop && std::ranges::count(block_under(head), last) > 0) return false;
  }
  return true;
}

bool Calls::mentions(int line, std::string_view word) const {
  return find_word(recording.program.line(line), word) != std::string_view::npos;
}

std::optional<int> Calls::number(Index value, bool or_truth) const {
  if (value == none) return std::nullopt;
  const std::string& json = recording.values[value];
  if (or_truth && (json == "true" || json == "false")) return json == "true" ? 1 : 0;
  int result = 0;
  const auto [end, error] = std::from_chars(json.data(), json.data() + json.size(), result);
  return error == std::errc{} && end == json.data() + json.size() ? std::optional(result) : std::nullopt;
}

}  // namespace queens::homework
