#include "lesson/player.hpp"

namespace queens::lesson {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 33ms;
/// A solution stays on the board for at least this long, except flat out.
constexpr auto solution_time = 500ms;

}  // namespace

Player::Player(std::function<void()> on_scene)
    : on_scene_(std::move(on_scene)),
      session_(std::make_unique<Session>(Lesson{})),
      scene_(std::make_shared<Scene>(session_->scene())),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Player::open(const Lesson& lesson) {
  lesson.searches();
  post([this, lesson] {
    playing_ = false;
    session_ = std::make_unique<Session>(lesson);
  });
  wait();
}

void Player::play() {
  post([this] {
    if (playing_) return;
    session_->abandon_jump();
    playing_ = true;
    next_step_ = Clock::now();
  });
}

void Player::pause() {
  steer([](Session&) {});
}

void Player::play_or_pause() {
  post([this] {
    playing_ = !playing_ && !session_->jumping();
    session_->abandon_jump();
    if (playing_ && session_->at_end()) session_->seek(0);
    next_step_ = Clock::now();
  });
}

void Player::set_pace(Pace pace) {
  post([this, pace] {
    if (playing_) session_->abandon_jump();
    next_step_ = std::min(next_step_, Clock::now() + pace);
    next_step_ = std::max(next_step_, Clock::now());
    pace_ = pace;
  });
}

void Player::steer(std::function<void(Session&)> command) {
  post([this, command = std::move(command)] {
    playing_ = false;
    session_->abandon_jump();
    command(*session_);
  });
}

void Player::adjust(std::function<void(Session&)> command) {
  post([this, command = std::move(command)] { command(*session_); });
}

void Player::post(std::function<void()> command) {
  const std::scoped_lock lock(mutex_);
  commands_.push_back(std::move(command));
  ++posted_;
  changed_.notify_all();
}

void Player::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return shown_ == posted_; });
}

std::shared_ptr<const Scene> Player::scene() {
  const std::scoped_lock lock(mutex_);
  announced_ = false;
  return scene_;
}

bool Player::play_due_steps() {
  const auto now = Clock::now();
  if (now < next_step_) return false;
  // After a stall, such as a suspended laptop, the lost time is not made up.
  if (now - next_step_ > 4 * frame_time) next_step_ = now;
  while (playing_ && next_step_ <= now) {
    if (pace_ == Pace::zero()) {
      session_->jumping() ? session_->work() : session_->run_on();
    } else {
      session_->jump(Jump::forward);
    }
    playing_ = !session_->at_end() && !session_->asking();
    if (pace_ == Pace::zero()) break;
    next_step_ += pace_;
    if (session_->state().event.action == Action::solution) {
      next_step_ = std::max(next_step_, now + solution_time);
    }
  }
  return true;
}

void Player::serve(const std::stop_token& stop) {
  Clock::time_point next_frame;
  bool unshown = false;
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    const auto commands = std::exchange(commands_, {});
    lock.unlock();
    for (const auto& command : commands) command();

    bool busy = !commands.empty();
    if (playing_) {
      busy = play_due_steps() || busy;
    } else if (session_->jumping()) {
      session_->work();
      busy = true;
    }
    busy = busy || session_->explore();
    unshown = unshown || busy;
    if (unshown && (!commands.empty() || Clock::now() >= next_frame)) {
      publish();
      next_frame = Clock::now() + frame_time;
      unshown = false;
    }

    lock.lock();
    shown_ += commands.size();
    if (!commands.empty()) changed_.notify_all();
    if (busy) continue;
    auto wake = playing_ ? std::max(next_step_, next_frame) : Clock::now() + 1h;
    if (unshown) wake = std::min(wake, next_frame);
    changed_.wait_until(lock, stop, wake, [&] { return !commands_.empty(); });
  }
}

void Player::publish() {
  auto scene = std::make_shared<Scene>(session_->scene());
  scene->running = scene->running || playing_;
  std::unique_lock lock(mutex_);
  scene_ = std::move(scene);
  const bool announce = !std::exchange(announced_, true);
  lock.unlock();
  if (announce && on_scene_) on_scene_();
}

}  // namespace queens::lesson
