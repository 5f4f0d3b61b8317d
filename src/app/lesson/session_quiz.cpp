// A session with Predict on: asking, judging, and showing why.
#include "lesson/session.hpp"

namespace queens::lesson {
namespace {

/// After this many wrong guesses at one question, the answer is given.
constexpr int patience = 2;

}  // namespace

void Session::set_predicting(bool predicting) {
  lesson_.predict = predicting && tracks_.size() == 1;
  answer_.reset();
  const auto is_asking = [this](auto&&...) { return asking(); };
  if (lesson_.predict) run_until(is_asking, is_asking);
}

bool Session::asking() const { return lesson_.predict && track().question(Labels::from_zero); }

std::uint64_t Session::follow_quiz() {
  if (!questions_) questions_.emplace(lesson_.searches().front());
  const std::uint64_t question = questions_->question_at(track().now());
  quiz_.arrive(question, track().now());
  return question;
}

void Session::answer(Square guess, Labels labels) {
  if (!asking()) return;
  Answer given{guess, track().judge(guess, labels), answer_ ? answer_->misses + 1 : 1};
  quiz_.record(follow_quiz(), given.verdict.right);
  if (given.verdict.right) {
    given.misses = 0;
    seek(track().question(labels)->answered_at);
    if (!asking()) run_on();
  }
  answer_ = std::move(given);
}

void Session::show_quiz(Lane& lane, Labels labels) const {
  Caption& caption = lane.caption;
  Picture& picture = lane.picture;
  const Score so_far = score();
  caption.figures = {{"right first time", with_commas(so_far.right)}, {"asked", with_commas(so_far.asked)}};
  if (so_far.skipped > 0) caption.figures.push_back({"skipped", with_commas(so_far.skipped)});
  const std::optional<Question> question = track().question(labels);
  if (!question) {
    if (answer_) caption.badge.insert(0, "Right · ");
    caption.note = at_end() ? "No questions are left." : "Go on to the next question.";
    return;
  }

  hide_attacks(picture);  // The dots would give the answer away.
  picture.active_row = question->row;
  if (!answer_ || answer_->verdict.right) {
    caption = {answer_ ? "Right · next question" : "Your turn", answer_ ? Tone::good : Tone::plain,
               question->text, answer_ ? "Your last move: " + answer_->verdict.explanation : "",
               caption.figures};
    return;
  }
  const auto& [guess, verdict, misses] = *answer_;
  caption = {"Not quite · try again", Tone::bad, verdict.explanation,
             misses < patience ? question->text : verdict.answer + " Choose it to go on.", caption.figures};
  picture.spotlight.reset();
  if (picture.at(guess).piece != SquareLook::Piece::none) {
    picture.culprits = {guess};
  } else {
    picture.spotlight = {Spotlight::Kind::rejected, guess};
  }
  if (verdict.attacker) picture.attacks = {{*verdict.attacker, guess}};
}

}  // namespace queens::lesson
