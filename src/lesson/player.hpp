// Runs a session on a thread of its own, against the clock. The front end posts commands and draws scenes; it
// never searches, so it stays live at any speed.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "lesson/session.hpp"

namespace queens::lesson {

/// The time from one step to the next. Zero is flat out.
using Pace = std::chrono::microseconds;

inline constexpr Pace default_pace = std::chrono::milliseconds(400);

class Player {
 public:
  /// `on_scene` is called from the player's thread when scene() has something new, and not again until
  /// scene() has been called.
  explicit Player(std::function<void()> on_scene = {});

  /// Ends the current run and opens the lesson, paused. Once this returns, scene() shows nothing of the old
  /// one. Throws InputError, and changes nothing, if the lesson makes no sense.
  void open(const Lesson& lesson);

  void play();
  void pause();
  /// What one button does. At the end of a run it plays again from the start.
  void play_or_pause();
  void set_pace(Pace pace);

  /// Pauses, then applies the command.
  void steer(std::function<void(Session&)> command);
  /// Applies a command that need not interrupt play.
  void adjust(std::function<void(Session&)> command);

  /// Returns once scene() reflects every command so far.
  void wait();
  std::shared_ptr<const Scene> scene();

 private:
  using Clock = std::chrono::steady_clock;

  void post(std::function<void()> command);
  void serve(const std::stop_token& stop);
  bool play_due_steps();
  void publish();

  std::function<void()> on_scene_;

  // Only the player's thread touches these.
  std::unique_ptr<Session> session_;
  bool playing_ = false;
  Pace pace_ = default_pace;
  Clock::time_point next_step_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> commands_;
  std::uint64_t posted_ = 0;
  std::uint64_t shown_ = 0;
  std::shared_ptr<const Scene> scene_;
  bool announced_ = false;

  std::jthread thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace queens::lesson
