#include "lesson/recursive_track.hpp"

#include "lesson/quiz.hpp"
#include "lesson/recursion.hpp"
#include "lesson/safety.hpp"

namespace queens::lesson {
namespace {

std::string at_line(int line) { return "line " + std::to_string(line + 1); }

std::vector<Call> stack_of(const Problem& problem, const State& state, int marked, int call_line) {
  const bool success = state.counters.solutions > 0 && problem.goal == Goal::first_solution;
  std::vector<Call> stack;
  for (const Frame& frame : state.frames) {
    const auto below = state.depth - 1 - std::ssize(stack);
    Call& call =
        stack.emplace_back(Call{recursion::call_name(frame.row), "row=" + std::to_string(frame.row)});
    if (frame.column != no_queen) call.variables += " col=" + std::to_string(frame.column);
    call.standing = below > 0    ? Call::Standing::waiting
                    : below == 0 ? Call::Standing::running
                                 : Call::Standing::returned;
    if (below < 0 || (below == 0 && is_return(state.event.action))) {
      call.status = success ? "↑ true" : "↑ false";
      call.tone = success ? Tone::good : Tone::bad;
    } else {
      call.status = below > 0 ? at_line(call_line) : frame.column == no_queen ? "begins" : at_line(marked);
    }
  }
  return stack;
}

void step_inside(Lane& lane, const Listing& lines, const SafetyStep& inner, Language language) {
  const Square square = lane.moment.event.square;
  const Tone tone = inner.check == Check::compare ? Tone::plain
                    : inner.check == Check::safe  ? Tone::good
                                                  : Tone::bad;
  const std::string name = language == Language::java ? "isSafe" : "is_safe";
  lane.caption.badge = "Inside " + name;
  lane.caption.tone = lane.code.tone = tone;
  lane.caption.text = inner.sentence;
  lane.code.waiting.push_back(lane.code.marked);
  lane.code.marked = line_of(lines, inner.check, &CodeLine::check);
  lane.code.core = static_cast<int>(lines.size());
  lane.stack.back().standing = Call::Standing::waiting;
  lane.stack.push_back({name + "(" + std::to_string(square.row) + "," + std::to_string(square.column) + ")",
                        inner.variables,
                        tone == Tone::plain  ? at_line(lane.code.marked)
                        : tone == Tone::good ? "↑ true"
                                             : "↑ false",
                        Call::Standing::running, tone});
  lane.picture.compared = inner.queen;
  lane.picture.attacks.clear();
  if (tone == Tone::plain) lane.picture.spotlight->kind = Spotlight::Kind::chosen;
  if (tone == Tone::bad && inner.queen) lane.picture.attacks = {{*inner.queen, square}};
}

}  // namespace

Lane RecursiveTrack::lane(const Viewing& viewing) {
  const Names names{search().problem().size(), viewing.labels};
  const Listing lines = listing(search(), viewing.language);
  Lane lane = begin_lane(lines, viewing.labels);
  lane.picture = picture_of(search(), state_);
  lane.caption.count(state_.counters.tests, "test");
  lane.caption.count(state_.counters.placements, "placement");
  lane.caption.count(state_.counters.removals, "removal");
  lane.caption.count(state_.counters.solutions, "solution");

  const int call_line = line_of(lines, Action::call, &CodeLine::action);
  if (state_.depth > 1) lane.code.waiting = {call_line};
  lane.stack = stack_of(search().problem(), state_, lane.code.marked, call_line);
  lane.no_stack = "No call is made.";

  if (viewing.inside > 0) {
    step_inside(lane, lines, safety_steps(search().problem(), state_, names).at(viewing.inside - 1),
                viewing.language);
  }
  if (viewing.call && *viewing.call < std::ssize(state_.frames)) {
    lane.picture = picture_of_call(search(), state_, *viewing.call);
    lane.caption = {"Looking back", Tone::plain,
                    "This is the board as " + lane.stack[*viewing.call].name + " saw it when it was called.",
                    "Choose the call again to return to the present.", lane.caption.figures};
  }
  if (takes_dots() && !viewing.dots) hide_attacks(lane.picture);

  if (viewing.tree) {
    lane.tree = tree_.build(timeline_, state_, viewing.folding);
    lay_out(lane.tree, names, search().method().picks_rows);
  }
  return lane;
}

std::string RecursiveTrack::tell(const Names& names) const {
  return search().method().tell(search().problem(), state_, names);
}

void RecursiveTrack::set_goal(Goal goal) {
  Problem problem = search().problem();
  problem.goal = goal;
  timeline_.branch_at_first_solution(RecursiveSearch({search().algorithm(), std::move(problem)}));
  state_ = timeline_.at(0);
  tree_ = {};
}

int RecursiveTrack::inner_steps() const {
  if (state_.event.action != Action::test) return 0;
  return static_cast<int>(safety_steps(search().problem(), state_, {}).size());
}

std::optional<Question> RecursiveTrack::question(Labels labels) const {
  return question_at(search(), state_, labels);
}

Verdict RecursiveTrack::judge(Square guess, Labels labels) const {
  const Problem& problem = search().problem();
  return recursion::judge(problem, state_, move_to_predict(search(), state_).value(), guess,
                          {problem.size(), labels});
}

}  // namespace queens::lesson
