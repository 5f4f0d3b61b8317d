// One of the app's pages as a plain model: commands and input go in, and a view comes out.
#pragma once

#include "lesson/lesson.hpp"
#include "lesson/quiz.hpp"
#include "pages/context.hpp"
#include "pages/controls.hpp"

namespace queens::pages {

/// How a lesson comes to be opened.
struct Arrival {
  /// By Back, Forward or a reload. Such a lesson says what to look at, but its moves may be out of date.
  bool is_return = false;
  std::string stop = {};  ///< Names a stop within one attempt at a course, if it is that.
};

class Page {
 public:
  virtual ~Page() = default;

  /// Throws InputError, and changes nothing, if the lesson makes no sense.
  virtual void open(const lesson::Lesson& lesson, const Arrival& arrival) = 0;
  /// What would open the page as it is now.
  virtual lesson::Lesson lesson() const = 0;
  /// The same for someone else, without giving an answer away.
  virtual lesson::Lesson lesson_to_share() const { return lesson(); }
  /// Takes a board that was opened, pasted or dropped.
  virtual void open_board(const Board& board) = 0;
  /// Takes a size that was chosen on another page, unless that would lose something.
  virtual void follow_size(int size) = 0;
  /// What there is to copy.
  virtual Board board() const = 0;
  /// Throws InputError if the page has no such thing to export.
  virtual Document document(const ExportOptions& options) = 0;

  /// Called after any change, and before any of the four below.
  virtual void update() = 0;
  virtual void add_controls(Controls& controls) = 0;
  virtual void show(View& view) const = 0;
  virtual void paint(const std::string& panel, draw::Canvas& canvas) const = 0;
  /// Returns whether more than a pointer has changed.
  virtual bool input(const std::string& panel, const Input& input) = 0;

  virtual lesson::Player::Tick tick() { return {}; }
  /// On the way to the target of a jump.
  virtual bool is_seeking() const { return false; }
  virtual void leave() {}
  /// Another tab has changed the workspace.
  virtual void catch_up() {}
  /// Whether Esc had something to put away.
  virtual bool escape() { return false; }

  // For courses.
  virtual bool has_reached(lesson::Until /*until*/) const { return false; }
  virtual lesson::Score score() const { return {}; }
};

}  // namespace queens::pages
