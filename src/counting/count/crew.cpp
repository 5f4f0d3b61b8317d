#include "count/crew.hpp"

#include <algorithm>

#include "count/workers.hpp"

namespace queens::counting {
namespace {

void count_batches(const Task& task, int threads, const BatchSupply& supply, const std::stop_token& stop) {
  if (task.method == CountMethod::fast) threads = threads_within(task.memory, task.plan, threads);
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

int threads_within(std::uint64_t memory, const Plan& plan, int threads) {
  const std::uint64_t each = std::max<std::uint64_t>(1, plan.memory_per_thread());
  if (each > memory) {
    throw InputError("this count needs " + std::to_string((each + (1 << 20) - 1) >> 20) +
                     " MB of memory for a thread, and may use only " + std::to_string(memory >> 20) +
                     " MB here");
  }
  // The charge is against the system's limit, of which `memory` may be a small part.
  const std::uint64_t limit = std::max(memory, usable_memory());
  const std::uint64_t can_start = 1 + (limit - each) / (each + memory_to_start_a_thread());
  return static_cast<int>(std::min({static_cast<std::uint64_t>(threads), memory / each, can_start}));
}

Crew local_crew(int threads) {
  threads = thread_count(threads);
  return {threads, threads,
          [threads](const Task& task, const BatchSupply& supply, const std::stop_token& stop) {
            count_batches(task.with_default_memory(usable_memory()), threads, supply, stop);
          }};
}

}  // namespace queens::counting
