// Predict on the page: its switch, and the attempts, which the workspace keeps for each quiz.
#pragma once

#include "pages/learn/transport.hpp"

namespace queens::pages {

class QuizAttempts {
 public:
  QuizAttempts(Context& context, Transport& transport) : context_(context), transport_(transport) {}

  /// Has a new session go on with the latest attempt at its quiz. A stop of a course has a quiz of its own.
  void open(const std::string& stop);
  const std::string& stop() const { return stop_; }
  /// Saves whatever has happened in the session since.
  void keep(const lesson::Scene& scene);
  void catch_up();
  /// Rewinds. Outside a course, an attempt that is under way stays as it is, and another begins.
  void begin_again();
  void add_controls(Controls& controls, const lesson::Scene& scene);

 private:
  lesson::Session& session() { return transport_.player.session(); }
  bool is_in_course() const { return !stop_.empty(); }
  void take_up(QuizAttempt attempt, lesson::Step step);

  Context& context_;
  Transport& transport_;
  QuizAttempt attempt_;
  std::string stop_;
};

}  // namespace queens::pages
