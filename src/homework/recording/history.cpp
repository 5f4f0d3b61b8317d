#include "recording/history.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

namespace queens::homework {
namespace {

constexpr std::size_t value_width = 80;

auto key_of(const Change& change) { return std::tuple(change.frame, change.name, change.step); }

void compare(const Difference& whole, std::vector<Difference>& found) {
  const auto& [name, before, after, step] = whole;
  if (before == after) return;
  if (before.kind != Value::Kind::record || before.keys.empty() || before.keys != after.keys ||
      !is_field_name(before.keys[0]))
    return found.push_back(whole);
  for (std::size_t field = 0; field < before.keys.size(); ++field)
    compare({before.keys[field], before.items[field], after.items[field], step}, found);
}

}  // namespace

std::size_t find_word(std::string_view text, std::string_view word) {
  const auto is_in_name = [&](std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  std::size_t at = text.find(word);
  while (at != text.npos &&
         (is_in_name(at - 1) || (is_in_name(at + word.size() - 1) && is_in_name(at + word.size()))))
    at = text.find(word, at + 1);
  return at;
}

History::History(const Recording& recording) : recording_(recording), by_variable_(recording.changes) {
  std::ranges::stable_sort(by_variable_, {}, key_of);
}

std::vector<Change> History::variables(Index frame, Index step) const {
  const auto after = [&](Index name, Index time) {
    return std::ranges::upper_bound(by_variable_, std::tuple(frame, name, time), {}, key_of);
  };
  std::vector<std::pair<Index, Change>> found;
  auto first = std::ranges::lower_bound(by_variable_, frame, {}, &Change::frame);
  for (; first != by_variable_.end() && first->frame == frame; first = after(first->name, none)) {
    const auto next = after(first->name, step);
    if (next != first && std::prev(next)->value != none) found.emplace_back(first->step, *std::prev(next));
  }
  std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
  std::vector<Change> result;
  result.reserve(found.size());
  for (const auto& entry : found) result.push_back(entry.second);
  return result;
}

std::vector<Change> History::arguments(Index frame) const {
  std::vector<Change> result;
  for (const Change& change :
       std::ranges::equal_range(recording_.changes, recording_.frames[frame].called, {}, &Change::step)) {
    if (change.frame == frame && change.value != none) result.push_back(change);
  }
  // A closure also begins with the variables around it, and the line that defines it tells which is which.
  const std::string_view head =
      recording_.program.line(recording_.steps[recording_.frames[frame].called].line);
  if (head.find(')') == head.npos) return result;
  const auto place = [&](const Change& argument) { return find_word(head, recording_.names[argument.name]); };
  std::erase_if(result, [&](const Change& argument) { return place(argument) == head.npos; });
  std::ranges::stable_sort(result, {}, place);
  return result;
}

std::vector<Difference> History::differences(Index frame, Index from, Index to) const {
  const auto parsed = [&](const Change& change) {
    return parse_value(recording_.values[change.value]).value();
  };
  const std::vector<Change> earlier = variables(frame, from);
  std::vector<Difference> found;
  for (const Change& now : variables(frame, to)) {
    const auto then = std::ranges::find(earlier, now.name, &Change::name);
    if (then != earlier.end() && then->value != now.value)
      compare({recording_.names[now.name], parsed(*then), parsed(now), now.step}, found);
  }
  return found;
}

std::string History::shown(Index value) const {
  return show(parse_value(recording_.values[value]).value(), recording_.program.language == Language::python,
              value_width);
}

std::string History::call_name(Index frame) const {
  const std::string& function = recording_.names[recording_.frames[frame].function];
  if (function == "<module>") return "the program";
  std::string list;
  for (const Change& argument : arguments(frame)) {
    const std::string& name = recording_.names[argument.name];
    if (name == "this" || name == "self") continue;
    const std::string value = shown(argument.value);
    if (list.size() < 40) list += (list.empty() ? "" : ", ") + (value.size() <= 12 ? value : name);
  }
  return function + "(" + list + ")";
}

}  // namespace queens::homework
