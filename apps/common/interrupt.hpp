#pragma once

#include <stop_token>
#include <thread>

namespace queens::app {

/// While one exists, Ctrl-C, SIGTERM and a closed terminal request a stop instead of ending the program.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;

  std::stop_token token() const { return source_.get_token(); }

 private:
  using Handler = void (*)(int);

  std::stop_source source_;
  Handler earlier_interrupt_;
  Handler earlier_terminate_;
  Handler earlier_hang_up_ = nullptr;
  std::jthread watcher_;
};

}  // namespace queens::app
