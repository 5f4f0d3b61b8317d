// One shift of work, for a count or for an audit: it deals a list of batches out to a crew, passes on what
// comes back, and reports progress.
#pragma once

#include "count/crew.hpp"
#include "count/ledger.hpp"
#include "queens/count.hpp"

namespace queens::counting {

/// No two of these functions are called at once.
struct Shift {
  /// Of the whole list, with whatever was done earlier.
  Tally tally;
  /// The batch at each place in the list, or nothing if it is done.
  std::function<std::optional<std::uint64_t>(std::uint64_t place)> batch_at;
  std::function<void(const Batch&)> keep;
  std::function<void(const Batch&, bool agrees)> keep_repeat;
  std::function<void(const CountProgress&)> on_progress;
};

/// Returns the tally, which is complete unless there was a stop.
Tally work_through(const Shift& shift, const Task& task, const Crew& crew, const std::stop_token& stop);

/// The solutions in some of the plan's units; nothing if stopped. Heeds the threads, the stop and the
/// progress.
std::optional<BigCount> count_units(const Board& board, const Plan& plan, UnitRange units, CountMethod method,
                                    const CountOptions& options);

}  // namespace queens::counting
