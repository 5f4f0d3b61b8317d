#pragma once

#include <map>
#include <optional>
#include <thread>

#include "count/plan.hpp"

namespace queens::counting {

/// Hands out the numbers below `count`, each once, roughly in order. A thread gets consecutive numbers for as
/// long as it can, because neighbouring units share their preparation; at the end it takes over half of
/// another's.
class Dealer {
 public:
  Dealer(std::uint64_t count, int threads) : unclaimed_{0, count}, threads_(threads) {}

  /// The calling thread's next number. Calls must not overlap.
  std::optional<std::uint64_t> next();

 private:
  UnitRange unclaimed_;
  int threads_;
  std::map<std::thread::id, UnitRange> claimed_;
};

}  // namespace queens::counting
