#include "pages/guide.hpp"

#include <cstdlib>

namespace queens::pages {
namespace {

constexpr auto welcomed = "course/welcomed";

/// Titles may hold anything, so a course's progress is kept under a hash of its title and its notes.
std::string progress_setting(const lesson::Course& course) {
  std::uint32_t hash = 2166136261;  // FNV-1a.
  std::string text = course.title;
  for (const lesson::Stop& stop : course.stops) text += stop.note;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
  return "course/" + std::to_string(hash);
}

}  // namespace

void Guide::welcome() {
  if (!context_.settings.contains(welcomed)) stage_ = Stage::welcome;
}

std::size_t Guide::recall() {
  const auto saved = context_.settings.find(progress_setting(course_));
  std::string numbers = saved == context_.settings.end() ? "" : saved->second;
  char* next = numbers.data();
  const auto read = [&] {
    return static_cast<int>(std::clamp(std::strtol(next, &next, 10), 0L, 1'000'000L));
  };
  const std::size_t stop = read();
  results_.clear();
  while (results_.size() < course_.stops.size()) results_.push_back({read() > 0, read(), read()});
  return stop < course_.stops.size() ? stop : 0;
}

void Guide::remember() {
  std::string numbers = std::to_string(stage_ == Stage::finished ? 0 : course_.stop);
  for (const auto [done, right, asked] : results_) {
    numbers += (done ? " 1 " : " 0 ") + std::to_string(right) + " " + std::to_string(asked);
  }
  context_.settings[progress_setting(course_)] = numbers;
}

void Guide::start(lesson::Course course) {
  leave();
  course_ = std::move(course);
  if (course_.stops.empty()) return open_(course_.lesson);
  recall();
  go_to(course_.stop);
}

void Guide::resume_first_course() {
  course_ = lesson::first_course();
  go_to(recall());
}

void Guide::leave() {
  stage_ = Stage::none;
  context_.guided = false;
  course_ = {};
}

void Guide::go_to(std::size_t stop) {
  stage_ = stop < course_.stops.size() ? Stage::stop : Stage::finished;
  context_.guided = stage_ == Stage::stop;
  if (context_.guided) {
    course_.stop = stop;
    done_ = false;
    open_(course_.stops[stop].lesson);
  } else {
    context_.settings[welcomed] = "true";
    open_(course_.lesson);
  }
  remember();
}

lesson::Course Guide::course(const lesson::Lesson& shown) const {
  if (stage_ == Stage::stop) return course_;
  return {shown, course_.stops.empty() ? course_.title : ""};
}

void Guide::check(const Page& page) {
  if (stage_ != Stage::stop || done_) return;
  const lesson::Until until = course_.stops[course_.stop].until;
  done_ = until.kind == lesson::Until::Kind::nothing || page.has_reached(until);
  if (!done_) return;
  // The first score stands, however often the stop is taken again.
  if (!results_[course_.stop].done) results_[course_.stop] = {true, page.score().right, page.score().asked};
  remember();
}

std::string Guide::result() const {
  Result sum;
  for (const Result& each : results_) sum = {true, sum.right + each.right, sum.asked + each.asked};
  const std::string stops = with_commas(std::ranges::count(results_, true, &Result::done)) + " of " +
                            counted(results_.size(), "stop") + " done";
  if (sum.asked == 0) return stops + ".";
  return stops + ", and " + with_commas(sum.right) + " of " + counted(sum.asked, "prediction") +
         " right first time.";
}

void Guide::add_controls(Controls& controls) {
  const bool at_stop = stage_ == Stage::stop;
  const bool is_begun = context_.settings.contains(progress_setting(lesson::first_course()));
  controls.section("Help");
  controls.button("course", "Take the ten-minute course", "F2", [this] { resume_first_course(); })
      .in("guide", is_begun ? "Go on with the course" : "Start the course")
      .primary()
      .shown_if(stage_ == Stage::welcome);
  controls.section("Course");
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
  controls
      .button("course-result", "Copy the course's result", "Shift+R",
              [this] {
                context_.copy((course_.title.empty() ? "Course" : course_.title) + ": " + result() + "\n",
                              "The result has been copied.");
              })
      .in("guide", "Copy the result")
      .primary()
      .offered_if(stage_ == Stage::finished);
  controls
      .button("course-leave", "Leave the course", "Shift+X",
              [this] {
                context_.settings[welcomed] = "true";
                leave();
              })
      .in("guide", stage_ == Stage::welcome ? "Skip"
                   : at_stop                ? "Leave"
                                            : "Close")
      .flat()
      .offered_if(stage_ != Stage::none);
}

void Guide::show(View& view) const {
  if (!course_.title.empty()) view.title = course_.title;
  if (stage_ == Stage::welcome) {
    view.guide = {"New here?",
                  "The puzzle: place queens so that none attacks another. A ten-minute course shows how a "
                  "program does it."};
  } else if (stage_ == Stage::finished) {
    view.guide = {
        "Course finished", result() + " Now explore: change the size, or try Play and Browse.", {}, true};
  } else if (stage_ == Stage::stop) {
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
