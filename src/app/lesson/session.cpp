#include "lesson/session.hpp"

#include <utility>

#include "lesson/search_track.hpp"

namespace queens::lesson {
namespace {

constexpr Step slice = 1 << 16;
/// Enough for the textbook's first solution on every board up to 29.
constexpr Step look_ahead = 1 << 27;

/// The depth of the call whose line is marked: a call step still belongs to the caller.
int marked_depth(const Moment& moment) {
  return moment.depth - (moment.event.action == Action::call ? 1 : 0);
}

/// Grows by at least one with every step that is shown when only moves are.
std::uint64_t milestones(const Moment& moment) {
  return moment.counters.moves() + moment.counters.solutions + (moment.finished() ? 1 : 0);
}

}  // namespace

Tracks tracks_of(const Lesson& lesson, TimelineLimits limits) {
  Tracks tracks;
  for (const Search& search : lesson.searches()) tracks.push_back(follow(search, limits));
  return tracks;
}

Session::Session(Lesson lesson, Tracks tracks) : lesson_(std::move(lesson)), tracks_(std::move(tracks)) {
  const bool comparing = tracks_.size() > 1;
  lesson_.level = lesson_.level && comparing;
  seek(lesson_.step, comparing || lesson_.predict ? 0 : lesson_.inside);
  set_predicting(lesson_.predict && !comparing);
}

Step Session::clock(const Moment& moment) const {
  return lesson_.level ? moment.counters.placements + (moment.finished() ? 1 : 0) : moment.step;
}

Step Session::step() const { return std::max(clock(tracks_.front()->now()), clock(tracks_.back()->now())); }

bool Session::at_end() const { return tracks_.front()->now().finished() && tracks_.back()->now().finished(); }

Lesson Session::lesson() const {
  Lesson now = lesson_;
  now.step = step();
  return now;
}

Track& Session::lead() {
  const Moment& first = tracks_.front()->now();
  const bool second =
      first.finished() && clock(tracks_.back()->now()) == step() && !(at_end() && clock(first) == step());
  return second ? *tracks_.back() : *tracks_.front();
}

void Session::go_to(Step step) {
  const auto arrived = [&](const Moment& moment) { return clock(moment) >= step || moment.finished(); };
  for (const auto& track : tracks_) track->seek(lesson_.level ? track->first_step_where(arrived) : step);
}

void Session::seek(Step step, int inside) {
  answer_.reset();
  lesson_.inside = 0;
  target_ = [this, step, inside] {
    Step reachable = step;
    for (const auto& track : tracks_) {
      if (clock(track->frontier()) < step) track->explore(std::min(slice, lesson_.level ? slice : step));
      if (!track->frontier().finished()) reachable = std::min(reachable, clock(track->frontier()));
    }
    go_to(reachable);
    if (reachable == step) lesson_.inside = std::min(inside, tracks_.front()->inner_steps());
    return reachable == step || at_end();
  };
  work();
}

void Session::show_step(std::size_t lane, Step step) {
  tracks_.at(lane)->seek(step);
  seek(clock(tracks_[lane]->now()));
}

void Session::run_until(Track::Condition reached, std::function<bool()> there_already) {
  answer_.reset();
  lesson_.inside = 0;
  target_ = [this, reached = std::move(reached), there_already = std::move(there_already),
             first = std::exchange(target_, nullptr)]() mutable {
    if (first && !first()) return false;
    first = nullptr;
    if (at_end() || (there_already && there_already())) return true;
    Track& track = lead();
    const bool stopped = track.run(slice, reached);
    go_to(track.now().step);
    // When one of two searches finishes short of the target, the other takes the lead.
    return stopped && (reached(track.now()) || at_end());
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
  if (!lesson_.predict) return seek(last_step);
  run_until([this](const Moment&) { return asking(); });
}

bool Session::jump_inside(Jump jump) {
  int& inside = lesson_.inside;
  if (inside == 0) return false;
  const bool onward = jump == Jump::forward || jump == Jump::over || jump == Jump::into;
  if (onward && inside < tracks_.front()->inner_steps()) {
    ++inside;
  } else if (jump == Jump::back) {
    --inside;
  } else if (jump == Jump::out) {
    inside = 0;
  } else {
    return false;
  }
  return true;
}

void Session::jump(Jump jump) {
  abandon_jump();
  if (jump == Jump::start) return seek(0);
  if (jump == Jump::end) return seek(last_step);
  if (jump == Jump::back && lesson_.inside == 0) return step_back();
  if (lesson_.level) return seek(step() + (jump == Jump::forward ? 1 : 0));
  if (jump_inside(jump)) return;
  const Moment& now = lead().now();
  switch (jump) {
    case Jump::over:
      return run_until([from = marked_depth(now)](const Moment& then) { return marked_depth(then) <= from; });
    case Jump::out:
      return run_until([depth = now.depth - (is_return(now.event.action) ? 1 : 0)](const Moment& then) {
        return then.finished() || (is_return(then.event.action) && then.depth <= depth);
      });
    case Jump::into: return step_into();
    case Jump::next_backtrack:
      return run_until([](const Moment& then) {
        return then.event.action == Action::remove || then.event.action == Action::restart ||
               then.event.action == Action::renew;
      });
    case Jump::next_solution:
      // The textbook stops at its first solution, so asking for another asks for the search that goes on.
      if (now.counters.solutions > 0 && lead().takes_goal()) set_goal(Goal::all_solutions);
      return run_until([](const Moment& then) { return then.event.action == Action::solution; });
    case Jump::previous_solution: return to_previous_solution();
    default:
      if (!moves_only_) return seek(step() + 1);
      return run_until([seen = milestones(now)](const Moment& then) { return milestones(then) > seen; });
  }
}

void Session::step_back() {
  const Step previous = std::max<Step>(step(), 1) - 1;
  if (!moves_only_ || lesson_.level) return seek(previous);
  go_to(previous);
  const std::uint64_t seen = milestones(lead().now());
  seek(lead().first_step_where([seen](const Moment& then) { return milestones(then) >= seen; }));
}

void Session::step_into() {
  Track& track = *tracks_.front();
  if (tracks_.size() > 1 || lesson_.predict || !track.has_inner_steps()) return;
  if (lesson_.inside > 0 || track.inner_steps() == 0) {
    track.run(slice, [](const Moment& then) { return then.event.action == Action::test; });
  }
  seek(step(), 1);
}

void Session::to_previous_solution() {
  Step latest = 0;
  for (const auto& track : tracks_) {
    const Moment& now = track->now();
    const std::uint64_t earlier = now.counters.solutions - (now.event.action == Action::solution ? 1 : 0);
    const auto found = [earlier](const Moment& then) { return then.counters.solutions >= earlier; };
    latest = std::max(latest, track->first_step_where(found));
  }
  seek(latest > 0 ? latest : step());
}

void Session::set_goal(Goal goal) {
  if (goal == lesson_.goal) return;
  // The two searches are the same as far as the first solution.
  Step shared = step();
  if (Track& track = lead(); track.now().counters.solutions > 0) {
    track.seek(track.first_step_where([](const Moment& then) { return then.counters.solutions > 0; }));
    shared = clock(track.now());
  }
  lesson_.goal = goal;
  for (const auto& track : tracks_) track->set_goal(goal);
  seek(shared);
}

void Session::set_level(bool level) {
  lesson_.level = level && tracks_.size() > 1;
  seek(at_end() ? last_step : clock(tracks_.front()->now()));
}

bool Session::explore() {
  bool explored = false;
  for (const auto& track : tracks_) {
    if (track->frontier().finished() || track->frontier().step >= look_ahead) continue;
    track->explore(slice);
    explored = true;
  }
  return explored;
}

Scene Session::scene(Viewing viewing) {
  Scene scene{lesson(), {}, viewing.labels, 0, true};
  viewing.inside = lesson_.inside;
  for (const auto& track : tracks_) {
    Lane& lane = scene.lanes.emplace_back(track->lane(viewing));
    scene.horizon = std::max(scene.horizon, clock(track->frontier()));
    scene.complete = scene.complete && track->frontier().finished();
    if (tracks_.size() == 1) break;
    lane.caption.badge.insert(0, lane.title + " · ");
    lane.caption.count(lane.moment.step, "step");
    std::ranges::rotate(lane.caption.figures, lane.caption.figures.end() - 1);
  }
  // A lesson that opens at a far step has not begun its quiz while it is on the way there.
  if (lesson_.predict && viewing.quiz && (quiz_.first || !jumping())) follow_quiz();
  if (lesson_.predict && viewing.quiz && !viewing.call) show_quiz(scene.lanes.front(), viewing.labels);
  return scene;
}

}  // namespace queens::lesson
