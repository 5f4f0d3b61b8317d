// Counts ranges of units on several threads, each with a counter of its own.
#pragma once

#include <functional>

#include "count/plan.hpp"

namespace queens::counting {

inline constexpr int max_threads = 4096;

/// `requested`, or the number of cores that this process may use if that is 0.
int thread_count(int requested);

struct CountedRange {
  UnitRange units;
  BigCount count;
  double seconds = 0;  ///< On one thread.
};

struct Work {
  /// The next range for the calling thread, or nothing to send that thread home. It may block.
  std::function<std::optional<UnitRange>()> take;
  /// Never called for a range that a stop cut short.
  std::function<void(const CountedRange&)> finish;
};

using MakeCounter = std::function<std::unique_ptr<UnitCounter>()>;

/// Returns when every thread has gone home or stopped. Threads call `take` and `finish` concurrently.
/// The calling thread is one of them. If one throws, the others are stopped and the exception is rethrown.
void run_workers(const MakeCounter& make_counter, int threads, const std::stop_token& stop, const Work& work);

}  // namespace queens::counting
