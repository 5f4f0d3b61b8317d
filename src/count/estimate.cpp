#include "count/estimate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <mutex>

#include "board/random.hpp"
#include "count/workers.hpp"

namespace queens::counting {
namespace {

constexpr double sample_seconds = 8;  // By the cost model, for each thread.
constexpr double largest_sample_share = 0.1;
constexpr double run_seconds = 0.02;  // Neighbours share work, so a sample is made of short runs of them.

// Runs from every band, more of them where the cost is, each from its own stretch of the band.
std::vector<UnitRange> choose_sample(const Plan& plan, int threads) {
  const double share = std::min(largest_sample_share, sample_seconds * threads / plan.seconds());
  Random random(1);
  std::vector<UnitRange> runs;
  for (const Band& band : plan.bands()) {
    const double wanted = share * static_cast<double>(band.units.count);
    const auto length =
        static_cast<std::uint64_t>(std::max(1.0, std::min(run_seconds / band.seconds_per_unit, wanted / 8)));
    const std::uint64_t run_count =
        std::min(band.units.count, std::max<std::uint64_t>(2, static_cast<std::uint64_t>(wanted) / length));
    const std::uint64_t stretch = band.units.count / run_count;
    for (std::uint64_t run = 0; run < run_count; ++run) {
      const std::uint64_t start = run * band.units.count / run_count + random.next() % (stretch - length + 1);
      runs.push_back({band.units.first + start, length});
    }
  }
  return runs;
}

}  // namespace

std::optional<Estimate> estimate_time(const Plan& plan, int threads, const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  // More threads than cores would only take turns.
  threads = std::min(thread_count(threads), thread_count(0));
  const std::vector<UnitRange> runs = choose_sample(plan, threads);
  std::mutex mutex;
  std::size_t taken = 0;
  std::vector<CountedRange> timed;
  run_workers([&] { return plan.fast_counter(); }, threads, stop,
              {.take = [&]() -> std::optional<UnitRange> {
                 const std::scoped_lock lock(mutex);
                 if (taken == runs.size()) return std::nullopt;
                 return runs[taken++];
               },
               .finish =
                   [&](const CountedRange& run) {
                     const std::scoped_lock lock(mutex);
                     timed.push_back(run);
                   }});
  if (timed.size() != runs.size()) return std::nullopt;

  Estimate estimate{.units = plan.unit_count()};
  double variance = 0;
  for (const Band& band : plan.bands()) {
    double samples = 0, sum = 0, squares = 0;
    for (const CountedRange& run : timed) {
      if (run.units.first < band.units.first || run.units.first >= band.units.end()) continue;
      const double whole_band =
          run.seconds / static_cast<double>(run.units.count) * static_cast<double>(band.units.count);
      samples += 1;
      sum += whole_band;
      squares += whole_band * whole_band;
      estimate.sampled_units += run.units.count;
    }
    estimate.seconds += sum / samples / threads;
    if (samples > 1) variance += std::max(0.0, squares - sum * sum / samples) / (samples - 1) / samples;
  }
  estimate.spread = 2 * std::sqrt(variance) / threads;
  estimate.sampling_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return estimate;
}

}  // namespace queens::counting
