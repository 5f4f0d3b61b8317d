#include "count/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <chrono>

namespace queens::counting {
namespace {

// ThreadSanitizer cannot see oneTBB hand work over and back, so both sides also meet here, where it can.
void meet() {
  static std::atomic<unsigned> meetings = 0;
  ++meetings;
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
  const auto worker = [&](int /*index*/) {
    meet();
    try {
      work_until_done(*make_counter(), halt.get_token(), work);
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
      halt.request_stop();
    }
    meet();
  };

  // oneTBB starts no more threads than there are cores unless it is told to.
  std::optional<tbb::global_control> more_than_cores;
  if (threads > tbb::info::default_concurrency()) {
    more_than_cores.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  meet();
  tbb::task_arena(threads).execute([&] { tbb::parallel_for(0, threads, worker, tbb::simple_partitioner()); });
  meet();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace queens::counting
