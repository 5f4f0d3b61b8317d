#include "lesson/player.hpp"

namespace queens::lesson {
namespace {

using namespace std::chrono_literals;

/// After a longer stall, such as a suspended laptop, the lost time is not made up.
constexpr auto longest_stall = 130ms;
/// A solution stays on the board for at least this long, except flat out.
constexpr auto solution_time = 500ms;

}  // namespace

void Player::open(std::unique_ptr<Session> session) {
  playing_ = false;
  session_ = std::move(session);
}

Session& Player::steer() {
  playing_ = false;
  session_->abandon_jump();
  return *session_;
}

void Player::play_or_pause(Time now) {
  playing_ = !running();
  session_->abandon_jump();
  if (playing_ && session_->at_end()) session_->seek(0);
  next_step_ = now;
}

void Player::set_pace(Pace pace, Time now) {
  if (playing_) session_->abandon_jump();
  next_step_ = std::clamp(next_step_, now, now + pace);
  pace_ = pace;
}

void Player::play_due_steps(Time now) {
  if (now - next_step_ > longest_stall) next_step_ = now;
  while (playing_ && next_step_ <= now) {
    if (pace_ == Pace::zero()) {
      session_->jumping() ? session_->work() : session_->run_on();
    } else {
      session_->jump(Jump::forward);
    }
    playing_ = !session_->at_end() && !session_->asking();
    if (pace_ == Pace::zero()) break;
    next_step_ += pace_;
    if (session_->track().now().event.action == Action::solution) {
      next_step_ = std::max(next_step_, now + solution_time);
    }
  }
}

Player::Tick Player::tick(Time now) {
  if (playing_ && next_step_ <= now) {
    play_due_steps(now);
  } else if (!playing_ && session_->jumping()) {
    session_->work();
  } else if (!session_->explore()) {
    return {false, playing_ ? std::optional(next_step_) : std::nullopt};
  }
  return {true, now};
}

}  // namespace queens::lesson
