#include "count/crew.hpp"

#include <algorithm>

#include "count/workers.hpp"

namespace queens::counting {
namespace {

void count_batches(const Task& task, int threads, const BatchSupply& supply, const std::stop_token& stop) {
  const Layout& layout = task.job.layout;
  const Origin origin = Origin::here(task.method);
  const auto take = [&]() -> std::optional<UnitRange> {
    if (const std::optional<std::uint64_t> batch = supply.take()) return layout.units(*batch);
    return std::nullopt;
  };
  const auto finish = [&](const CountedRange& counted) {
    supply.finish({layout.batch_holding(counted.units.first), counted.count,
                   static_cast<std::uint64_t>(counted.seconds * 1e6), origin, milliseconds_since_1970()});
  };
  run_workers(
      [&] { return task.method == CountMethod::fast ? task.plan.fast_counter() : task.plan.plain_counter(); },
      static_cast<int>(std::min<std::uint64_t>(threads, layout.batch_count())), stop, {take, finish});
}

}  // namespace

Crew local_crew(int threads) {
  threads = thread_count(threads);
  return {threads, threads,
          [threads](const Task& task, const BatchSupply& supply, const std::stop_token& stop) {
            count_batches(task, threads, supply, stop);
          }};
}

}  // namespace queens::counting
