#include "queens/count.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "count/dealer.hpp"
#include "count/unique.hpp"
#include "count/workers.hpp"

namespace queens {
namespace {

using namespace counting;
using Clock = std::chrono::steady_clock;

// Hands out a plan's units one by one, which take far longer than the lock, and adds up what comes back.
class Tally {
 public:
  Tally(const Plan& plan, const CountOptions& options)
      : plan_(plan), options_(options), dealer_(plan.unit_count(), thread_count(options.threads)) {}

  std::optional<UnitRange> take() {
    const std::scoped_lock lock(mutex_);
    const std::optional<std::uint64_t> unit = dealer_.next();
    return unit ? std::optional(UnitRange{*unit, 1}) : std::nullopt;
  }

  void finish(const CountedRange& counted) {
    const double cost = plan_.band_of(counted.units.first).seconds_per_unit;
    const std::scoped_lock lock(mutex_);
    total_ += counted.count;
    ++finished_units_;
    finished_cost_ += cost;
    if (options_.on_progress) report();
  }

  std::optional<BigCount> total() const { return is_complete() ? std::optional(total_) : std::nullopt; }

 private:
  bool is_complete() const { return finished_units_ == plan_.unit_count(); }

  void report() {
    const Clock::time_point now = Clock::now();
    if (!is_complete() && now - last_report_ < std::chrono::milliseconds(100)) return;
    last_report_ = now;
    CountProgress progress{is_complete() ? 1 : std::min(1.0, finished_cost_ / plan_.seconds())};
    const double elapsed = std::chrono::duration<double>(now - start_).count();
    if (elapsed > 0.5) progress.seconds_left = elapsed * (1 - progress.fraction) / progress.fraction;
    options_.on_progress(progress);
  }

  const Plan& plan_;
  const CountOptions& options_;
  const Clock::time_point start_ = Clock::now();

  std::mutex mutex_;
  Dealer dealer_;
  Clock::time_point last_report_ = {};
  std::uint64_t finished_units_ = 0;
  double finished_cost_ = 0;
  BigCount total_;
};

}  // namespace

std::optional<BigCount> count(const Board& board, const CountOptions& options) {
  if (options.unique) require_symmetric(board);
  const std::unique_ptr<Plan> plan = make_plan(board);
  Tally tally(*plan, options);
  run_workers([&] { return plan->fast_counter(); }, options.threads, options.stop,
              {.take = [&] { return tally.take(); },
               .finish = [&](const CountedRange& counted) { tally.finish(counted); }});
  const std::optional<BigCount> all = tally.total();
  return all && options.unique ? count_unique(board.size, *all, options.threads, options.stop) : all;
}

}  // namespace queens
