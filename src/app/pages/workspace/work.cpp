#include "pages/workspace/work.hpp"

#include "board/geometry.hpp"
#include "words/phrases.hpp"

namespace queens::pages {

bool SavedGame::is_blank() const {
  return is_empty(game.problem()) && game.history() == std::vector<game::Game::State>(1);
}

std::string QuizAttempt::result() const {
  const lesson::Score score = quiz.score();
  const std::string from = quiz.first > 0U ? "from question " + with_commas(*quiz.first + 1) + " " : "";
  return title + ": " + with_commas(score.right) + " of " + counted(score.asked, "answer") +
         " right first time, and " + counted(score.skipped, "question") + " skipped, " + from +
         "as far as step " + with_commas(quiz.furthest_step) + (quiz.ended ? ", the end" : "") +
         ". Attempt " + with_commas(number) + ".";
}

std::string CourseAttempt::outcome() const {
  lesson::Score sum;
  for (const StopResult& each : results) {
    sum.right += each.score.right;
    sum.asked += each.score.asked;
    sum.skipped += each.score.skipped;
  }
  std::string words = with_commas(std::ranges::count(results, true, &StopResult::done)) + " of " +
                      counted(results.size(), "stop") + " done";
  if (sum.asked > 0 || sum.skipped > 0) {
    words += ", and " + with_commas(sum.right) + " of " + counted(sum.asked, "prediction") +
             " right first time, with " + counted(sum.skipped, "question") + " skipped";
  }
  return words + ". Attempt " + with_commas(number) + (finished ? "." : ", not finished.");
}

}  // namespace queens::pages
