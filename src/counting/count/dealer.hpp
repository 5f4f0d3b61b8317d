#pragma once

#include <algorithm>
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
  /// A thread claims no more than `longest_claim` numbers at once, and at least one.
  Dealer(std::uint64_t count, int threads, std::uint64_t longest_claim)
      : unclaimed_{0, count}, threads_(threads), longest_claim_(std::max<std::uint64_t>(1, longest_claim)) {}

  /// The calling thread's next number. Calls must not overlap.
  std::optional<std::uint64_t> next();

 private:
  UnitRange unclaimed_;
  int threads_;
  std::uint64_t longest_claim_;
  std::map<std::thread::id, UnitRange> claimed_;
};

}  // namespace queens::counting
