#include "count/estimate.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "count/sample.hpp"
#include "count/workers.hpp"

namespace queens::counting {
namespace {

constexpr std::uint64_t fewest_samples = 16, fewest_slow_samples = 4;
constexpr double slow_seconds = 60;
constexpr double longest_sampling_seconds = 10;
constexpr double largest_share_of_count = 0.25;

// Keeps the times of the units that it is given.
class TimingCounter final : public UnitCounter {
 public:
  TimingCounter(const Plan& plan, std::function<void(const TimedUnit&)> record)
      : plan_(plan), counter_(plan.fast_counter()), record_(std::move(record)) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    const std::optional<TimedUnit> timed = time_unit(plan_, *counter_, unit, stop);
    if (!timed) return std::nullopt;
    record_(*timed);
    return timed->count;
  }

 private:
  const Plan& plan_;
  std::unique_ptr<UnitCounter> counter_;
  std::function<void(const TimedUnit&)> record_;
};

}  // namespace

std::optional<CountEstimate> estimate_time(const Plan& plan, int threads, const std::stop_token& stop,
                                           const std::function<void(const CountProgress&)>& on_progress) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  // More threads than cores would only take turns.
  threads = std::min(thread_count(threads), thread_count(0));
  const double budget = std::min(longest_sampling_seconds, largest_share_of_count * plan.seconds() / threads);

  const auto fraction_after = [&](std::uint64_t samples) {
    const auto count = static_cast<double>(samples);
    return std::min(1.0, std::max(std::min(elapsed() / budget, count / fewest_samples),
                                  std::min(elapsed() / slow_seconds, count / fewest_slow_samples)));
  };

  std::mutex mutex;
  std::uint64_t drawn = 0;
  double next_report = 0.1;
  std::vector<TimedUnit> sample;
  const auto record = [&](const TimedUnit& timed) {
    const std::scoped_lock lock(mutex);
    sample.push_back(timed);
    if (!on_progress || elapsed() < next_report) return;
    next_report = elapsed() + 0.1;
    const double fraction = fraction_after(sample.size());
    on_progress({fraction, elapsed() * (1 - fraction) / fraction});
  };
  const auto take = [&]() -> std::optional<UnitRange> {
    const std::scoped_lock lock(mutex);
    if (drawn == plan.unit_count() || fraction_after(drawn) == 1) return std::nullopt;
    return UnitRange{sampled_unit(plan, drawn++), 1};
  };
  run_workers([&] { return std::make_unique<TimingCounter>(plan, record); }, threads, stop,
              {take, [](const CountedRange&) {}});
  if (stop.stop_requested()) return std::nullopt;

  const Extrapolation whole = extrapolate(plan, sample);
  return CountEstimate{whole.seconds / threads, whole.spread / threads, plan.unit_count(), sample.size()};
}

}  // namespace queens::counting
