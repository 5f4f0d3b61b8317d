#pragma once

#include <chrono>

#include "queens/solve.hpp"

namespace queens {

/// Patience whose clock has started.
class Deadline {
 public:
  explicit Deadline(const Patience& patience)
      : patience_(patience), start_(patience.time_limit ? Clock::now() : Clock::time_point()) {}

  bool passed() const {
    return patience_.stop.stop_requested() ||
           (patience_.time_limit && Clock::now() - start_ >= *patience_.time_limit);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Patience patience_;
  Clock::time_point start_;
};

}  // namespace queens
