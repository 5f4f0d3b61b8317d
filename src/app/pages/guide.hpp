// A course under way: which stop is open, whether its task is done, and what the learner has scored. It also
// makes the offer of the first course to a newcomer.
#pragma once

#include "pages/page.hpp"

namespace queens::pages {

class Guide {
 public:
  using Open = std::function<void(const lesson::Lesson&, const Arrival&)>;

  /// `open` shows a stop's lesson.
  Guide(Context& context, Open open);

  /// Offers the first course, unless it has been finished or turned down; or else the way back to another.
  void welcome();
  /// Without stops, a course is one lesson with a title. With them, it goes on where the learner was, unless
  /// it names a stop.
  void start(lesson::Course course, bool is_return = false);
  /// The learner turns to something else. The way back stays on offer.
  void set_aside();
  /// The learner turns to another page. Only a stop stays open, for when its page is back in view.
  void turn_page() {
    if (stage_ != Stage::stop) set_aside();
  }
  /// The course at its open stop, or else the lesson with any title.
  lesson::Course course(const lesson::Lesson& shown) const;
  void catch_up() { context_.workspace.catch_up(attempt_); }

  /// Notices whether the page shows the open stop. Comes before the page's update.
  void follow(const Page& page);
  /// Notices when the page has done what the stop asks, and pauses it there.
  void check(Page& page);
  /// `may_offer` says whether the bar "offer" is free.
  void add_controls(Controls& controls, bool may_offer);
  void show(View& view) const;

 private:
  enum class Stage { none, welcome, stop, aside, finished };

  void recall_latest(bool is_return);
  void load(lesson::Course course);
  void begin_attempt();
  void start_afresh(std::size_t stop = 0);
  void go_to(std::size_t stop, bool is_return = false);
  void put_away();
  void add_card_controls(Controls& controls);
  void add_offer(Controls& controls);

  Context& context_;
  Open open_;
  Stage stage_ = Stage::none;
  std::string title_;  ///< Of a lesson that is no course.
  lesson::Course course_;
  CourseAttempt attempt_;
  bool done_ = false;     ///< On this visit to the stop.
  bool resumed_ = false;  ///< The course has just been opened, and not at its start.
};

}  // namespace queens::pages
