// Runs a session against the clock. It has no thread and no timer: its owner calls tick(), which does a few
// milliseconds of work at most and says when to call again.
#pragma once

#include <chrono>
#include <memory>

#include "lesson/session.hpp"

namespace queens::lesson {

/// Since any fixed moment.
using Time = std::chrono::microseconds;
/// The time from one step to the next. Zero is flat out.
using Pace = std::chrono::microseconds;

inline constexpr Pace default_pace = std::chrono::milliseconds(400);

class Player {
 public:
  /// Ends the current run and takes over the session, paused.
  void open(std::unique_ptr<Session> session);
  Session& session() { return *session_; }
  const Session& session() const { return *session_; }
  /// Pauses, and hands over the session for a jump.
  Session& steer();

  /// Playing, or on the way to the target of a jump.
  bool running() const { return playing_ || session_->jumping(); }
  /// What one button does. At the end of a run it plays again from the start.
  void play_or_pause(Time now);
  void set_pace(Pace pace, Time now);

  struct Tick {
    bool changed = false;
    std::optional<Time> wake = {};  ///< Nothing if there is no more to do.
  };
  Tick tick(Time now);

 private:
  void play_due_steps(Time now);

  std::unique_ptr<Session> session_ = std::make_unique<Session>(Lesson{});
  bool playing_ = false;
  Pace pace_ = default_pace;
  Time next_step_ = {};
};

}  // namespace queens::lesson
