#include "count/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace queens::counting {
namespace {

void run_in_parallel(int threads, const std::function<void()>& worker) {
#ifdef QUEENS_PLAIN_THREADS
  // ThreadSanitizer cannot see inside oneTBB, and would take each of its hand-overs for a race.
  std::vector<std::jthread> running;
  for (int thread = 0; thread < threads; ++thread) running.emplace_back(worker);
#else
  // oneTBB starts no more threads than there are cores unless it is told to.
  std::optional<tbb::global_control> more_than_cores;
  if (threads > tbb::info::default_concurrency()) {
    more_than_cores.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  tbb::task_arena(threads).execute(
      [&] { tbb::parallel_for(0, threads, [&](int) { worker(); }, tbb::simple_partitioner()); });
#endif
}

void work_until_done(UnitCounter& counter, const std::stop_token& stop, const Work& work) {
  while (!stop.stop_requested()) {
    const std::optional<UnitRange> range = work.take();
    if (!range) return;
    const auto start = std::chrono::steady_clock::now();
    BigCount sum;
    for (std::uint64_t unit = range->first; unit < range->end(); ++unit) {
      const std::optional<BigCount> share = counter.count(unit, stop);
      if (!share) return;
      sum += *share;
    }
    work.finish(
        {*range, sum, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()});
  }
}

}  // namespace

int thread_count(int requested) {
  if (requested < 0 || requested > max_threads) {
    throw InputError("the number of threads must be from 1 to " + std::to_string(max_threads) +
                     ", or 0 for one a core");
  }
  return requested > 0 ? requested : tbb::info::default_concurrency();
}

void run_workers(const MakeCounter& make_counter, int threads, const std::stop_token& stop,
                 const Work& work) {
  threads = thread_count(threads);
  std::stop_source halt;
  const std::stop_callback pass_on(stop, [&] { halt.request_stop(); });
  std::exception_ptr failure;
  std::atomic_flag failed;
  run_in_parallel(threads, [&] {
    try {
      work_until_done(*make_counter(), halt.get_token(), work);
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
      halt.request_stop();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace queens::counting
