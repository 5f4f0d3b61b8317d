// Who counts batches: this machine's threads, or a cluster.
#pragma once

#include <functional>

#include "count/job.hpp"
#include "count/machine.hpp"

namespace queens::counting {

struct Task {
  const Plan& plan;
  const Job& job;
  CountMethod method = CountMethod::fast;
  /// For each process, in bytes; 0 for what it has. Fewer threads work if it is short.
  std::uint64_t memory = 0;

  Task with_default_memory(std::uint64_t bytes) const {
    return {plan, job, method, memory != 0 ? memory : bytes};
  }
};

/// As many of the threads as there is memory for. Throws InputError, with what it takes, if not even one.
int threads_within(std::uint64_t memory, const Plan& plan, int threads);

/// Where a crew gets batches and leaves results. All are called concurrently, and `take` may block.
struct BatchSupply {
  std::function<std::optional<std::uint64_t>()> take;
  /// At most once for each batch.
  std::function<void(const Batch&)> finish;
  /// A further answer to a batch that the crew chose to count again.
  std::function<void(const Batch&, bool agrees)> repeat = {};
};

struct Crew {
  int threads_here = 1;
  int threads = 1;  ///< On all machines.
  /// Counts the supply's batches until there are no more, or a stop. One that is cut short is never finished.
  std::function<void(const Task&, const BatchSupply&, const std::stop_token&)> work;
  std::uint64_t memory_here = usable_memory();
};

/// 0 threads means one for each core.
Crew local_crew(int threads);

/// Makes a crew of so many threads to a machine.
using HireCrew = std::function<Crew(int threads)>;

}  // namespace queens::counting
