// A line often crashes for what an earlier one did, or did not do.
#include <fmt/format.h>

#include "diagnosis/cause/inquiry.hpp"

namespace queens::homework {
namespace {

/// The last time that the line of the crash began.
Index crashing_step(const Inquiry& it) {
  Index step = it.mistake.step;
  while (step > 0 && it.calls.line(step) != it.mistake.line) --step;
  return step;
}

bool has_line(const Inquiry& it) {
  return it.is({Verdict::crash}) && it.mistake.step != none && it.mistake.line > 0;
}

/// Its length and that of its first row, or 0 for what is no list.
std::pair<std::ptrdiff_t, std::ptrdiff_t> measure(const Inquiry& it, Index value) {
  if (value == none || !it.recording.values[value].starts_with('[')) return {};
  const Value list = parse_value(it.recording.values[value]).value();
  return {std::ssize(list.items), list.items.empty() ? 0 : std::ssize(list.items[0].items)};
}

}  // namespace

Found makes_a_list_too_short(const Inquiry& it) {
  if (!has_line(it)) return std::nullopt;
  const Index step = crashing_step(it);
  const Index frame = it.recording.steps[step].frame;
  const int short_by_one = it.search.size - 1;
  for (const Index holder : {frame, Index{0}}) {
    for (const Change& used : it.calls.history.variables(holder, step)) {
      const auto lengths = measure(it, used.value);
      const std::string& name = it.recording.names[used.name];
      if (short_by_one < 3 || (lengths.first != short_by_one && lengths.second != short_by_one) ||
          !it.calls.mentions(it.mistake.line, name + "["))
        continue;
      const auto made = std::ranges::find_if(
          it.recording.changes, [&](const Change& change) { return measure(it, change.value) == lengths; });
      // One that grows with the search is not meant to have room for every queen.
      if (it.search.nodes[it.search.node_at(made->step)].depth > 0 && !it.calls.searching.empty() &&
          made->step > it.calls[it.calls.searching.front()].called)
        continue;
      const int line = it.recording.acting_line(made->step);
      return it.blame(it.recording.acting_frame(made->step), line,
                      fmt::format("Line {} made `{}` with room for only {}, but there are {} queens.", line,
                                  it.recording.names[made->name], short_by_one, it.search.size));
    }
  }
  return std::nullopt;
}

/// Python and JavaScript go on without the value, until it is used or printed.
Found returns_nothing(const Inquiry& it) {
  const bool crashes = it.is({Verdict::crash});
  const std::string_view symptom = crashes ? it.recording.ending.message : it.recording.output;
  const auto shows = [&](const char* word) { return find_word(symptom, word) != symptom.npos; };
  if (!it.is({Verdict::crash, Verdict::wrong_output, Verdict::unsure}) ||
      std::ranges::none_of(std::array{"None", "NoneType", "undefined"}, shows))
    return std::nullopt;
  const Index crash = has_line(it) ? crashing_step(it) : none;
  Index last = none;
  for (Index frame = 1; frame < it.recording.frames.size(); ++frame) {
    const Frame& call = it.calls[frame];
    // A search may well end like this when it finds nothing, and a crash ends the calls around it.
    if (call.result != none || call.returned == none || call.parent == 0 || it.calls.searches(frame) ||
        it.calls.stretch(frame).holds(crash) || (last != none && call.returned < it.calls[last].returned))
      continue;
    const std::string_view caller = it.recording.program.line(it.calls.calling_line(frame));
    const std::size_t name = find_word(caller, it.recording.names[call.function] + "(");
    const std::string_view before = caller.substr(0, name);
    const bool is_used = before.find_first_of("=(") != before.npos || find_word(before, "in") != before.npos;
    if (name != caller.npos && is_used && !it.calls.mentions(it.calls.returning_line(frame), "return"))
      last = frame;
  }
  if (last == none) return std::nullopt;
  const int line = it.calls.returning_line(last);
  return it.blame(
      last, line,
      fmt::format("{} ended after line {} without returning a value, but line {} uses its result.",
                  it.call(last), line, it.calls.calling_line(last)));
}

Found stops_at_its_cause(const Inquiry& it) {
  if (!has_line(it) && !it.is({Verdict::endless})) return std::nullopt;
  const Index step = crashing_step(it);
  const Index frame = it.recording.steps[step].frame;
  if (it.recording.ending.kind == Ending::Kind::undefined) {
    return it.blame(frame, it.mistake.line,
                    fmt::format("{} got to line {}, and there did what the language leaves undefined.{}",
                                it.call(frame), it.mistake.line, it.values_at(step)));
  }
  return it.blame(frame, it.mistake.line,
                  fmt::format("{} {} line {}.{}", it.call(frame),
                              it.is({Verdict::crash}) ? "could not carry out" : "never leaves the loop at",
                              it.mistake.line, it.values_at(step)));
}

}  // namespace queens::homework
