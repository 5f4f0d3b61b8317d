#include "common/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace queens::app {
namespace {

// A handler may do no more than set a flag, so a thread passes it on to the stop source.
std::atomic<bool> signalled = false;

void note_signal(int /*signal*/) { signalled = true; }

}  // namespace

InterruptWatch::InterruptWatch()
    : earlier_interrupt_(std::signal(SIGINT, note_signal)),
      earlier_terminate_(std::signal(SIGTERM, note_signal)),
      watcher_([this](const std::stop_token& ending) {
        std::mutex mutex;
        std::condition_variable_any sleeper;
        std::unique_lock lock(mutex);
        while (!ending.stop_requested()) {
          if (sleeper.wait_for(lock, ending, std::chrono::milliseconds(25),
                               [] { return signalled.exchange(false); })) {
            source_.request_stop();
          }
        }
      }) {
#ifdef SIGHUP
  earlier_hang_up_ = std::signal(SIGHUP, SIG_IGN);
  if (earlier_hang_up_ != SIG_IGN) std::signal(SIGHUP, note_signal);  // Under nohup, it stays ignored.
#endif
}

InterruptWatch::~InterruptWatch() {
  std::signal(SIGINT, earlier_interrupt_);
  std::signal(SIGTERM, earlier_terminate_);
#ifdef SIGHUP
  std::signal(SIGHUP, earlier_hang_up_);
#endif
}

}  // namespace queens::app
