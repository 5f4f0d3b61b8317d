#include "count/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <system_error>
#include <thread>

#include "count/machine.hpp"

namespace queens::counting {
namespace {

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
  return requested > 0 ? requested : std::min(usable_cores(), max_threads);
}

void run_workers(const MakeCounter& make_counter, int threads, const std::stop_token& stop,
                 const Work& work) {
  threads = thread_count(threads);
  std::stop_source halt;
  const std::stop_callback pass_on(stop, [&] { halt.request_stop(); });
  std::exception_ptr failure;
  std::atomic_flag failed;
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
      halt.request_stop();
    }
  };
  const auto count = [&] { work_until_done(*make_counter(), halt.get_token(), work); };
  std::vector<std::jthread> helpers;
  guarded([&] {
    try {
      while (std::ssize(helpers) + 1 < threads) helpers.emplace_back(guarded, count);
    } catch (const std::system_error& error) {
      throw std::system_error(error.code(), "cannot start " + std::to_string(threads) + " threads");
    }
    count();
  });
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace queens::counting
