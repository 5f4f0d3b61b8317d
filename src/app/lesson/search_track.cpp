#include "lesson/search_track.hpp"

#include "lesson/local/track.hpp"
#include "lesson/recursive_track.hpp"

namespace queens::lesson {
namespace {

Caption headline(const Moment& moment) {
  const bool good = moment.event.good;
  switch (moment.event.action) {
    case Action::test: return good ? Caption{"Test: safe", Tone::good} : Caption{"Test: rejected", Tone::bad};
    case Action::prune: return {"Look ahead", good ? Tone::plain : Tone::bad};
    case Action::solution: return {"Solution", Tone::good};
    case Action::succeed: return {"Return true", Tone::good};
    case Action::fail: return {"Return false", Tone::bad};
    case Action::remove: return {"Backtrack", Tone::bad};
    case Action::restart: return {"Restart", Tone::bad};
    case Action::finish: return {"Finished", moment.counters.solutions > 0 ? Tone::good : Tone::bad};
    default: return {capitalised(std::string(action_name(moment.event.action)))};
  }
}

}  // namespace

Work work_of(const Counters& counters) {
  return {{"squares tested", counters.tests},
          {"queens placed", counters.placements},
          {"queens removed", counters.removals},
          {"solutions found", counters.solutions}};
}

std::string SearchTrack::sentence(Labels labels) const {
  const Problem& problem = search().problem();
  const Names names{problem.size(), labels};
  if (!problem.contradiction) return tell(names);

  const auto [kind, square, other] = *problem.contradiction;
  const std::string verdict = "There is no solution: ";
  if (kind == Contradiction::Kind::row_blocked) {
    return verdict + "every square of " + names.row(square.row) + " is blocked.";
  }
  return verdict + "the queen pinned on " + names.square(square) +
         (kind == Contradiction::Kind::pin_blocked ? " stands on a blocked square."
                                                   : " attacks the one on " + names.square(other) + ".");
}

Ending SearchTrack::ending() const {
  if (now().counters.solutions > 0) return Ending::solved;
  return search().algorithm().is_local() && !search().problem().contradiction ? Ending::gave_up
                                                                              : Ending::no_solution;
}

void SearchTrack::run_to(Step step, const std::stop_token& stop) {
  constexpr Step between_looks = 1 << 16;  // At the stop token.
  while (!frontier().finished() && frontier().step < step && !stop.stop_requested())
    explore(std::min(step - frontier().step, between_looks));
  seek(std::min(step, frontier().step));
}

Lane SearchTrack::begin_lane(const Listing& lines, Labels labels) const {
  Lane lane{std::string(search().algorithm().title), now(), headline(now())};
  lane.caption.text = sentence(labels);
  for (const CodeLine& line : lines) lane.code.lines.push_back(line.text);
  lane.code.core = static_cast<int>(core_length(lines));
  lane.code.marked = line_of(lines, now().event.action, &CodeLine::action);
  lane.code.tone = lane.caption.tone;
  return lane;
}

std::unique_ptr<SearchTrack> follow(const Search& search, TimelineLimits limits) {
  if (search.algorithm().is_local()) return std::make_unique<LocalTrack>(search, limits);
  return std::make_unique<RecursiveTrack>(search, limits);
}

}  // namespace queens::lesson
