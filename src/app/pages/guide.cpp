#include "pages/guide.hpp"

#include "pages/workspace/courses.hpp"

namespace queens::pages {
namespace {

constexpr auto welcomed = "course/welcomed";

const CourseAttempt* latest_attempt(const Workspace& workspace, const std::string& subject) {
  return workspace.latest<CourseAttempt>([&](const CourseAttempt& each) { return each.subject == subject; });
}

bool has_moved_on(const lesson::Lesson& stop, const lesson::Lesson& now) {
  return std::tie(stop.step, stop.placed, stop.marked) != std::tie(now.step, now.placed, now.marked);
}

}  // namespace

Guide::Guide(Context& context, Open open) : context_(context), open_(std::move(open)) {
  carry_over_progress(context.workspace, lesson::first_course());
}

void Guide::welcome() {
  if (stage_ != Stage::none) return;
  recall_latest(false);
  const bool has_other = stage_ != Stage::none && attempt_.subject != first_course_subject;
  if (context_.workspace.get(welcomed).empty() && !has_other) stage_ = Stage::welcome;
}

void Guide::recall_latest(bool is_return) {
  const std::vector<CourseAttempt>& attempts = context_.workspace.all<CourseAttempt>();
  if (attempts.empty() || attempts.back().put_away || context_.host.embedded) return;
  const std::optional<lesson::Course> course = kept_course(context_.workspace, attempts.back().subject);
  if (!course) return;
  load(*course);
  stage_ = attempt_.finished && is_return ? Stage::finished : Stage::aside;
}

void Guide::load(lesson::Course course) {
  Workspace& workspace = context_.workspace;
  course_ = std::move(course);
  keep_course(workspace, course_);
  carry_over_progress(workspace, course_);
  const CourseAttempt* latest = latest_attempt(workspace, subject_of(course_));
  if (latest == nullptr) return begin_attempt();
  attempt_ = *latest;
  attempt_.results.resize(course_.stops.size());
  attempt_.stop = std::min(attempt_.stop, course_.stops.size() - 1);
}

void Guide::begin_attempt() {
  const std::string subject = subject_of(course_);
  attempt_ = {subject, course_.title, std::vector<CourseAttempt::StopResult>(course_.stops.size()),
              context_.workspace.next_attempt<CourseAttempt>(subject)};
}

void Guide::start(lesson::Course course, bool is_return) {
  if (course.stops.empty()) {
    open_(course.lesson, {is_return});
    title_ = course.title;
    if (!is_return || stage_ == Stage::stop) set_aside();
    if (is_return && stage_ == Stage::none) recall_latest(true);
    return;
  }
  const std::size_t stop = course.stop;
  // A link that was copied at the very start is for handing the course out.
  const bool names_stop =
      is_return || stop > 0 || (course.now && has_moved_on(course.stops[stop].lesson, *course.now));
  load(std::move(course));
  if (attempt_.finished && !is_return) return start_afresh(stop);
  if (!names_stop && attempt_.stop > 0) course_.now.reset();
  go_to(names_stop ? stop : attempt_.stop, is_return);
  resumed_ = !names_stop && attempt_.stop > 0;
}

void Guide::start_afresh(std::size_t stop) {
  const CourseAttempt earlier = attempt_;
  begin_attempt();
  go_to(stop);
  context_.undo = {"Attempt " + with_commas(attempt_.number) + " has begun.", [this, earlier] {
                     attempt_ = earlier;
                     catch_up();
                     go_to(attempt_.finished ? course_.stops.size() : attempt_.stop);
                   }};
}

void Guide::set_aside() {
  if (stage_ == Stage::welcome) stage_ = Stage::none;
  if (stage_ != Stage::none) stage_ = Stage::aside;
}

void Guide::put_away() {
  if (stage_ != Stage::welcome) {
    attempt_.put_away = true;
    context_.workspace.save(attempt_);
  }
  context_.workspace.set(welcomed, "true");
  stage_ = Stage::none;
}

void Guide::go_to(std::size_t stop, bool is_return) {
  const bool is_over = stop >= course_.stops.size();
  const std::optional<lesson::Lesson> now = std::exchange(course_.now, std::nullopt);
  stage_ = is_over ? Stage::finished : Stage::stop;
  done_ = resumed_ = attempt_.put_away = false;
  title_.clear();
  context_.undo.reset();
  if (is_over) {
    attempt_.finished = true;
    context_.workspace.set(welcomed, "true");
  } else {
    attempt_.stop = course_.stop = stop;
  }
  context_.workspace.save(attempt_);
  if (is_over) return open_(course_.lesson, {true});
  open_(now.value_or(course_.stops[stop].lesson),
        {is_return, attempt_.stamp.id + " " + std::to_string(stop)});
}

lesson::Course Guide::course(const lesson::Lesson& shown) const {
  if (!context_.guided) return {shown, title_};
  lesson::Course course = course_;
  course.now = shown;
  return course;
}

void Guide::follow(const Page& page) {
  context_.guided = false;
  context_.awaited = lesson::Until::Kind::nothing;
  if (stage_ != Stage::stop) return;
  const lesson::Stop& stop = course_.stops[course_.stop];
  const lesson::Lesson shown = page.lesson();
  const auto pins = [](const lesson::Lesson& lesson) { return game::Game(lesson.board).problem(); };
  context_.guided = shown.page == stop.lesson.page &&
                    (shown.page != lesson::PageName::learn || shown.algorithm == stop.lesson.algorithm) &&
                    (shown.page == lesson::PageName::code || pins(shown) == pins(stop.lesson));
  if (context_.guided && !done_) context_.awaited = stop.until.kind;
}

void Guide::check(Page& page) {
  if (!context_.guided) return;
  const lesson::Until until = course_.stops[course_.stop].until;
  if (!done_ && (until.kind == lesson::Until::Kind::nothing || page.has_reached(until))) {
    done_ = true;
    context_.awaited = lesson::Until::Kind::nothing;
    if (!page.is_seeking()) page.leave();
  }
  CourseAttempt::StopResult& result = attempt_.results.at(course_.stop);
  // The score is that of the stop's own quiz, in which only first answers count however often it is taken.
  const CourseAttempt::StopResult now{result.done || done_, page.score()};
  if (result.is_final || result == now) return;
  result = now;
  context_.workspace.save(attempt_);
}

void Guide::add_card_controls(Controls& controls) {
  const bool at_stop = context_.guided;
  const bool has_card = at_stop || stage_ == Stage::welcome || stage_ == Stage::finished;
  controls
      .button("course-leave", "Leave the course", "Shift+X",
              [=, this] { at_stop ? set_aside() : put_away(); })
      .in("guide", stage_ == Stage::welcome ? "Skip"
                   : at_stop                ? "Leave"
                                            : "Close")
      .flat()
      .offered_if(has_card);
  controls.button("course-back", "Previous stop", "Shift+PgUp", [this] { go_to(course_.stop - 1); })
      .in("guide", {}, icon::back)
      .offered_if(at_stop)
      .enabled_if(course_.stop > 0);
  controls.button("course-next", "Next stop", "Shift+PgDown", [this] { go_to(course_.stop + 1); })
      .in("guide", !done_                                    ? "Skip"
                   : course_.stop + 1 < course_.stops.size() ? "Next"
                                                             : "Finish")
      .primary(done_)
      .offered_if(at_stop);
  controls.button("course-afresh", "Start the course afresh", "Shift+F2", [this] { start_afresh(); })
      .in("guide", "Start afresh")
      .offered_if(stage_ != Stage::none && stage_ != Stage::welcome)
      .shown_if(stage_ == Stage::finished);
  controls
      .button("course-result", "Copy the course's result", "Shift+R",
              [this] { context_.copy(attempt_.result() + "\n", "The result has been copied."); })
      .in("guide", "Copy the result")
      .primary()
      .offered_if(stage_ == Stage::finished);
}

void Guide::add_offer(Controls& controls) {
  const bool is_away = stage_ == Stage::aside || (stage_ == Stage::stop && !context_.guided);
  const bool is_over = attempt_.finished && stage_ == Stage::aside;
  const std::string stop = "stop " + std::to_string(attempt_.stop + 1);
  controls.section({});
  if (is_away) {
    controls.offer(
        is_over ? "The course is finished." : "The course waits at " + stop + ".",
        is_over ? "See the result" : "Go back to it",
        [=, this] { go_to(is_over ? course_.stops.size() : attempt_.stop); }, [this] { put_away(); });
  } else if (resumed_ && context_.guided) {
    controls.offer(
        "Going on at " + stop + ".", "Start afresh", [this] { start_afresh(); },
        [this] { resumed_ = false; });
  }
}

void Guide::add_controls(Controls& controls, bool may_offer) {
  const CourseAttempt* begun = latest_attempt(context_.workspace, first_course_subject);
  controls.section("Help");
  controls.button("course", "Take the ten-minute course", "F2", [this] { start(lesson::first_course()); })
      .in("guide", begun != nullptr && !begun->finished ? "Go on with the course" : "Start the course")
      .primary()
      .shown_if(stage_ == Stage::welcome);
  controls.button("local-course", "Take the course on local search", "F3",
                  [this] { start(lesson::built_in_courses().at("local")); });
  controls.section("Course");
  add_card_controls(controls);
  if (may_offer) add_offer(controls);
}

void Guide::show(View& view) const {
  if (const std::string& title = context_.guided ? course_.title : title_; !title.empty()) view.title = title;
  if (stage_ == Stage::welcome) {
    view.guide = {"New here?",
                  "The puzzle: place queens so that none attacks another. A ten-minute course shows how a "
                  "program does it."};
  } else if (stage_ == Stage::finished) {
    view.guide = {"Course finished",
                  attempt_.outcome() + " Now explore: change the size, or try Play and Browse.",
                  {},
                  true};
  } else if (context_.guided) {
    const lesson::Stop& stop = course_.stops[course_.stop];
    const std::string place =
        std::to_string(course_.stop + 1) + " of " + std::to_string(course_.stops.size());
    const bool congratulate = done_ && !stop.done.empty();
    view.guide = {
        context_.host.is_narrow() || course_.title.empty() ? "Stop " + place : course_.title + " · " + place,
        congratulate ? stop.done : stop.note, done_ && !stop.task.empty() ? "✓ " + stop.task : stop.task,
        done_};
    view.place = "stop " + place;
  }
}

}  // namespace queens::pages
