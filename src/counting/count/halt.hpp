#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace queens::counting {

/// One stop for a piece of work, whether the caller asks for it, time runs out, or the work itself fails.
class Halt {
 public:
  /// Only a time limit takes a thread.
  explicit Halt(const std::stop_token& stop, std::optional<std::chrono::duration<double>> time_limit = {})
      : pass_on_(stop, PassOn{source_}) {
    if (!time_limit) return;
    const auto wait = std::min(*time_limit, std::chrono::duration<double>(1e9));  // Longer would overflow.
    timer_ = std::jthread([this, wait](const std::stop_token& ending) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait_for(lock, ending, wait, [] { return false; });
      if (ending.stop_requested() || requested()) return;
      timed_out_ = true;
      request();
    });
  }

  void request() { source_.request_stop(); }
  bool requested() const { return source_.stop_requested(); }
  bool timed_out() const { return timed_out_; }
  std::stop_token token() const { return source_.get_token(); }
  const std::stop_source& source() const { return source_; }

 private:
  struct PassOn {
    std::stop_source target;
    void operator()() { target.request_stop(); }
  };

  std::stop_source source_;
  std::stop_callback<PassOn> pass_on_;
  std::atomic<bool> timed_out_ = false;
  std::jthread timer_;
};

}  // namespace queens::counting
