#include "lesson/session.hpp"

#include <limits>

namespace queens::lesson {
namespace {

constexpr Step slice = 1 << 16;
/// Enough for the textbook's first solution on every board up to 29.
constexpr Step look_ahead = 1 << 27;
constexpr Step never = std::numeric_limits<Step>::max();

/// The depth of the call whose line is marked: a call step still belongs to the caller.
int level(const State& state) { return state.depth - (state.event.action == Action::call ? 1 : 0); }

/// Grows by at least one with every step that is shown when only moves are.
std::uint64_t milestones(const State& state) {
  return state.counters.moves() + state.counters.solutions + (state.finished() ? 1 : 0);
}

}  // namespace

Session::Session(const Lesson& lesson, Timeline::Limits limits) : lesson_(lesson) {
  for (const Search& search : lesson.searches())
    tracks_.push_back({Timeline(search, limits), search.start()});
  seek(lesson.step);
}

Step Session::step() const { return std::max(tracks_.front().state.step, tracks_.back().state.step); }

bool Session::at_end() const { return tracks_.front().state.finished() && tracks_.back().state.finished(); }

Session::Track& Session::lead() {
  const bool second = tracks_.front().state.finished() && tracks_.back().state.step == step() &&
                      !(at_end() && tracks_.front().state.step == step());
  return second ? tracks_.back() : tracks_.front();
}

void Session::go_to(Step step) {
  for (Track& track : tracks_) track.timeline.seek(track.state, step);
}

void Session::seek(Step step) {
  verdict_.reset();
  target_ = [this, step] {
    Step reachable = step;
    for (const Track& track : tracks_) {
      if (!track.timeline.complete()) reachable = std::min(reachable, track.timeline.horizon() + slice);
    }
    go_to(reachable);
    return reachable == step || at_end();
  };
  work();
}

void Session::run_until(Condition reached) {
  verdict_.reset();
  target_ = [this, reached = std::move(reached), first = std::exchange(target_, nullptr)]() mutable {
    if (first && !first()) return false;
    first = nullptr;
    if (at_end()) return true;
    Track& track = lead();
    const bool stopped = track.timeline.run(track.state, slice, reached);
    go_to(track.state.step);
    // When one of two searches finishes short of the target, the other takes the lead.
    return stopped && (reached(track.state) || at_end());
  };
  work();
}

void Session::work() {
  if (target_ && target_()) target_ = nullptr;
}

void Session::finish_jump() {
  while (jumping()) work();
}

void Session::run_on() {
  abandon_jump();
  if (quiz_) return to_next_question();
  run_until([](const State&) { return false; });
}

void Session::jump(Jump jump) {
  abandon_jump();
  const State& now = lead().state;
  switch (jump) {
    case Jump::forward:
      if (!moves_only_) return seek(step() + 1);
      return run_until([seen = milestones(now)](const State& state) { return milestones(state) > seen; });
    case Jump::back: return step_back();
    case Jump::over:
      return run_until([from = level(now)](const State& state) { return level(state) <= from; });
    case Jump::out:
      return run_until([depth = now.depth - (is_return(now.event.action) ? 1 : 0)](const State& state) {
        return state.finished() || (is_return(state.event.action) && state.depth <= depth);
      });
    case Jump::next_backtrack:
      return run_until([](const State& state) {
        return state.event.action == Action::remove || state.event.action == Action::restart;
      });
    case Jump::next_solution:
      // The textbook stops at its first solution, so asking for another asks for the search that goes on.
      if (now.counters.solutions > 0 && lead().timeline.search().algorithm().recursive) {
        set_goal(Goal::all_solutions);
      }
      return run_until([](const State& state) { return state.event.action == Action::solution; });
    case Jump::previous_solution: return to_previous_solution();
    case Jump::start: return seek(0);
    case Jump::end: return seek(never);
  }
}

void Session::step_back() {
  const Step previous = std::max<Step>(step(), 1) - 1;
  if (!moves_only_) return seek(previous);
  go_to(previous);
  const std::uint64_t seen = milestones(lead().state);
  seek(lead().timeline.first_step_where([seen](const State& state) { return milestones(state) >= seen; }));
}

void Session::to_previous_solution() {
  Step latest = 0;
  for (auto& [timeline, state, tree] : tracks_) {
    const std::uint64_t earlier = state.counters.solutions - (state.event.action == Action::solution ? 1 : 0);
    const auto found = [earlier](const State& then) { return then.counters.solutions >= earlier; };
    latest = std::max(latest, timeline.first_step_where(found));
  }
  seek(latest > 0 ? latest : step());
}

void Session::set_goal(Goal goal) {
  if (goal == lesson_.goal) return;
  // The two searches are the same as far as the first solution.
  Step shared = step();
  if (lead().state.counters.solutions > 0) {
    shared =
        lead().timeline.first_step_where([](const State& state) { return state.counters.solutions > 0; });
  }
  lesson_.goal = goal;
  folding_.toggled.clear();
  for (Track& track : tracks_) {
    track.timeline.set_goal(goal);
    track.state = track.timeline.at(0);
    track.tree = {};
  }
  seek(shared);
}

bool Session::explore() {
  bool explored = false;
  for (Track& track : tracks_) {
    if (track.timeline.complete() || track.timeline.horizon() >= look_ahead) continue;
    track.timeline.explore(slice);
    explored = true;
  }
  return explored;
}

void Session::toggle_fold(Step node) {
  if (folding_.toggled.erase(node) == 0) folding_.toggled.insert(node);
}

void Session::set_predicting(bool predicting) {
  abandon_jump();
  verdict_.reset();
  quiz_ = predicting ? std::optional(Quiz{}) : std::nullopt;
  if (predicting && !asking()) to_next_question();
}

bool Session::asking() const { return quiz_ && move_to_predict(tracks_.front().timeline.search(), state()); }

void Session::to_next_question() {
  run_until([this](const State& state) {
    return &state == &this->state() && move_to_predict(tracks_.front().timeline.search(), state);
  });
}

void Session::answer(Square guess) {
  if (!asking()) return;
  const Search& search = tracks_.front().timeline.search();
  Verdict verdict = quiz_->answer(search, state(), guess, labels_);
  seek(move_to_predict(search, state())->step);
  if (!asking()) to_next_question();
  verdict_ = std::move(verdict);
}

Scene Session::scene() {
  Scene scene{lesson_, {}, labels_, 0, true, jumping(), quiz_.has_value()};
  scene.lesson.step = step();
  for (auto& [timeline, state, tree] : tracks_) {
    const Search& search = timeline.search();
    // Only the first lane's tree is shown.
    scene.lanes.push_back({search, state, search.sentence(state, labels_), picture_of(search, state),
                           scene.lanes.empty() ? tree.build(timeline, state, folding_) : Tree{}});
    scene.horizon = std::max(scene.horizon, timeline.horizon());
    scene.complete = scene.complete && timeline.complete();
  }
  if (quiz_) {
    scene.question = question(scene.lanes.front().search, state(), labels_);
    // The dots on attacked squares would give the answer away.
    for (Cell& cell : scene.lanes.front().picture.cells) {
      if (cell.mark == Cell::Mark::attacked) cell.mark = Cell::Mark::none;
    }
    scene.verdict = verdict_;
    scene.score = quiz_->score();
  }
  return scene;
}

}  // namespace queens::lesson
