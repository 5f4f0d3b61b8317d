// A course under way: which stop is open, whether its task is done, and what the learner has scored. It also
// makes the offer of the first course to a newcomer.
#pragma once

#include "pages/page.hpp"

namespace queens::pages {

class Guide {
 public:
  /// `open` shows a stop's lesson.
  Guide(Context& context, std::function<void(const lesson::Lesson&)> open)
      : context_(context), open_(std::move(open)) {}

  /// Offers the first course, unless it has been finished or turned down.
  void welcome();
  /// Without stops, a course is one lesson with a title.
  void start(lesson::Course course);
  void leave();
  /// The course with its open stop, or else the lesson with any title.
  lesson::Course course(const lesson::Lesson& shown) const;

  /// Notices when the page has done what the stop asks.
  void check(const Page& page);
  void add_controls(Controls& controls);
  void show(View& view) const;

 private:
  enum class Stage { none, welcome, stop, finished };
  struct Result {
    bool done = false;
    int right = 0;
    int asked = 0;
  };

  void resume_first_course();
  void go_to(std::size_t stop);
  /// Returns the stop that the learner had reached.
  std::size_t recall();
  void remember();
  std::string result() const;

  Context& context_;
  std::function<void(const lesson::Lesson&)> open_;
  Stage stage_ = Stage::none;
  lesson::Course course_;
  std::vector<Result> results_;
  bool done_ = false;  ///< On this visit to the stop.
};

}  // namespace queens::pages
