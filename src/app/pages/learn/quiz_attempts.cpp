#include "pages/learn/quiz_attempts.hpp"

#include "board/geometry.hpp"

namespace queens::pages {

void QuizAttempts::open(const std::string& stop) {
  const lesson::Lesson now = session().lesson();
  // Not the goal: the search for all solutions begins with the same questions as that for the first.
  lesson::Lesson quiz{now.board, now.algorithm};
  if (lesson::find_algorithm(now.algorithm).is_local()) {
    quiz.seed = now.seed;
    quiz.tuning = now.tuning;
  }
  const std::string subject = stop + " " + lesson::write_link({quiz});
  const auto* latest = context_.workspace.latest<QuizAttempt>(
      [&](const QuizAttempt& each) { return each.subject == subject; });
  attempt_ = latest != nullptr ? *latest : QuizAttempt{subject};
  stop_ = stop;
  session().set_quiz(attempt_.quiz);
}

void QuizAttempts::keep(const lesson::Scene& scene) {
  if (session().quiz() == attempt_.quiz) return;
  attempt_.quiz = session().quiz();
  const Board& board = scene.lesson.board;
  if (!is_in_course()) {
    attempt_.title = "Predict, " + scene.lanes.front().title + ", " + counted(board.size, "queen") +
                     (is_empty(board) ? "" : " with pins or blocks");
  }
  if (attempt_.is_begun() || !attempt_.stamp.key.empty()) context_.workspace.save(attempt_);
}

void QuizAttempts::catch_up() {
  const auto* latest = context_.workspace.latest<QuizAttempt>(
      [&](const QuizAttempt& each) { return each.subject == attempt_.subject; });
  if (latest == nullptr || latest->stamp.key == attempt_.stamp.key) return;
  attempt_ = *latest;
  session().set_quiz(attempt_.quiz);
}

void QuizAttempts::take_up(QuizAttempt attempt, lesson::Step step) {
  attempt_ = std::move(attempt);
  context_.workspace.save(attempt_);
  transport_.player.steer().seek(step);
  session().set_quiz(attempt_.quiz);
  session().set_predicting(true);
}

void QuizAttempts::begin_again() {
  if (is_in_course() || !attempt_.is_begun()) {
    transport_.player.steer().seek(0);
    if (!is_in_course()) session().set_quiz({});
    return session().set_predicting(true);
  }
  const int number = context_.workspace.next_attempt<QuizAttempt>(attempt_.subject);
  context_.undo = {"Attempt " + with_commas(number) + " has begun.",
                   [this, earlier = attempt_, step = session().step()]() mutable {
                     if (earlier.subject != attempt_.subject) return;
                     if (!attempt_.is_begun()) context_.workspace.remove(attempt_);
                     context_.workspace.catch_up(earlier);
                     take_up(earlier, step);
                   }};
  take_up({attempt_.subject, attempt_.title, number}, 0);
}

void QuizAttempts::add_controls(Controls& controls, const lesson::Scene& scene) {
  const bool predicting = scene.lesson.predict;
  const bool has_result = predicting && attempt_.is_begun() && !is_in_course();
  controls
      .toggle("predict", "Predict the next move", "Q", predicting,
              [this](bool on) {
                if (on && !attempt_.is_begun()) session().set_quiz({});
                session().set_predicting(on);
                if (!session().jumping()) transport_.player.steer();
              })
      .in("top", "Predict")
      .offered_if(scene.lanes.size() == 1);
  controls
      .button("result", "Copy the result", "Shift+Q",
              [this] { context_.copy(attempt_.result() + "\n", "The result has been copied."); })
      .in("caption0")
      .primary()
      .offered_if(has_result)
      .shown_if(scene.at_end());
  // Back before the furthest step, as when the next student opens the link, the score is an old one.
  controls.button("attempt", "Begin a new attempt", "Shift+A", [this] { begin_again(); })
      .in("caption0", "New attempt")
      .offered_if(has_result)
      .shown_if(scene.step() < attempt_.quiz.furthest_step);
}

}  // namespace queens::pages
