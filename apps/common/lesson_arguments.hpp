// The arguments that choose a search to follow, shared by `queens trace`, `queens watch` and
// `queens-desktop`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/problem_arguments.hpp"
#include "lesson/lesson.hpp"

namespace queens::app {

/// The options write to this object, which must outlive them.
class LessonArguments {
 public:
  /// The problem or a saved lesson, the algorithm, and how to name squares.
  std::vector<Option> options();
  /// Those, and the rest of what a window opens with.
  std::vector<Option> window_options();

  /// A saved lesson supplies whatever the options do not.
  lesson::Course course() const;
  /// Of a course, the stop that it opens at.
  lesson::Lesson lesson() const;
  const std::string& source() const { return source_; }
  /// Those that the options name. The first is the lesson's.
  const std::vector<std::string>& algorithms() const { return algorithms_; }
  /// Throws InputError if an option gives a setting that none of these algorithms has.
  void check_settings(const std::vector<std::string>& used) const;

  std::optional<Labels> labels;
  std::string theme;  ///< Empty unless given.

 private:
  ProblemArguments problem_;
  std::string source_;
  bool changes_board_ = false;
  std::vector<std::string> algorithms_;
  lesson::Tuning settings_;  ///< As given, even with their usual values.
  std::string rival_;
  std::string page_;
  bool all_ = false;
  std::optional<std::uint64_t> seed_;
  std::optional<lesson::Step> step_;
};

/// The file's text, if it is a recording of a program.
std::optional<std::string> saved_recording(const std::string& file);

/// Throws std::runtime_error, pointing to `queens trace`, if there is plainly no screen to open a window on.
void require_display();

}  // namespace queens::app
