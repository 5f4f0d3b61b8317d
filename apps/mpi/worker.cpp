#include "mpi/worker.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "common/interrupt.hpp"
#include "count/numbering.hpp"
#include "mpi/messages.hpp"
#include "store/same_job.hpp"

namespace queens::cluster {
namespace {

using namespace std::chrono_literals;

// Lies between the counting threads and the main thread, which alone may talk to rank 0.
class Tray {
 public:
  explicit Tray(std::size_t capacity) : capacity_(capacity) {}

  std::optional<std::uint64_t> take(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    filled_.wait(lock, stop, [&] { return !waiting_.empty(); });
    if (stop.stop_requested()) return std::nullopt;
    const std::uint64_t batch = waiting_.front();
    waiting_.pop_front();
    return batch;
  }

  void finish(const counting::Batch& batch) {
    const std::scoped_lock lock(mutex_);
    finished_.push_back(batch);
    --unfinished_;
    has_news_.notify_one();
  }

  void fill(const Grant& grant) {
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.end(), grant.begin(), grant.end());
    unfinished_ += grant.size();
    // Near the end there is work only if another rank is late with it.
    if (grant.size() < asked_for_) next_request_ = std::chrono::steady_clock::now() + 250ms;
    filled_.notify_all();
  }

  // Waits a little for something to report.
  Report report() {
    std::unique_lock lock(mutex_);
    const auto room = [&] {
      return std::chrono::steady_clock::now() < next_request_ ? 0 : capacity_ - unfinished_;
    };
    has_news_.wait_for(lock, 25ms, [&] { return !finished_.empty() || room() > 0; });
    asked_for_ = room();
    return {.finished = std::exchange(finished_, {}), .wanted = asked_for_};
  }

  std::vector<counting::Batch> finished() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(finished_, {});
  }

 private:
  const std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable_any filled_;
  std::condition_variable has_news_;
  std::deque<std::uint64_t> waiting_;
  std::vector<counting::Batch> finished_;
  std::size_t unfinished_ = 0;
  std::size_t asked_for_ = 0;
  std::chrono::steady_clock::time_point next_request_;
};

// A batch for each thread, and enough spares to bridge the wait for a grant, unless that is under a hundredth
// of a batch. More would lengthen the end of a count.
std::size_t tray_capacity(const counting::Layout& layout, int threads) {
  constexpr double wait_seconds = 0.08;
  const double batch_seconds = layout.cost(counting::Part{}) / static_cast<double>(layout.batch_count());
  if (100 * wait_seconds < batch_seconds) return threads;
  return threads +
         static_cast<std::size_t>(std::ceil(threads * std::min(64.0, wait_seconds / batch_seconds)));
}

class Worker {
 public:
  Worker(Channel& channel, const counting::HireCrew& hire) : channel_(channel), hire_(hire) {}

  void run() {
    while (!dismissed_) {
      const std::optional<Message> message = receive();
      if (!message) std::this_thread::sleep_for(2ms);
      if (!message || message->tag != Tag::assignment) continue;
      Report last;
      try {
        last = count(decode_assignment(message->text));
      } catch (const std::exception& error) {
        last = {.last = true, .failure = error.what()};
      }
      channel_.send(0, Tag::report, encode(last));
    }
  }

 private:
  std::optional<Message> receive() {
    std::optional<Message> message = channel_.poll();
    if (message && message->tag == Tag::dismissal) dismissed_ = true;
    return message;
  }

  Report count(const Assignment& assignment) {
    const counting::Job& job = assignment.job;
    const auto plan = counting::make_plan(job.problem, job.fingerprint);
    store::require_same_units(job, "the job", counting::Job::for_plan(job.problem, *plan));
    const int threads = assignment.threads > 0 ? assignment.threads : channel_.cores();
    Tray tray(tray_capacity(job.layout, threads));

    std::stop_source halt;
    std::future<void> counting = std::async(std::launch::async, [&] {
      hire_(threads).work(
          counting::Task{*plan, job, assignment.method, assignment.memory}.with_default_memory(
              channel_.memory()),
          {[&] { return tray.take(halt.get_token()); }, [&](const auto& batch) { tray.finish(batch); }},
          halt.get_token());
    });
    try {
      trade(tray, [&] { return counting.wait_for(0s) != std::future_status::ready; });
    } catch (...) {
      halt.request_stop();
      throw;
    }
    halt.request_stop();
    counting.get();
    return {.finished = tray.finished(), .last = true, .interrupted = interrupt_.token().stop_requested()};
  }

  // Trades results for batches until a recall, a signal or a failure.
  void trade(Tray& tray, const std::function<bool()>& is_counting) {
    bool awaiting_grant = false;
    while (!interrupt_.token().stop_requested() && is_counting()) {
      if (const std::optional<Message> message = receive()) {
        if (message->tag != Tag::grant) return;
        tray.fill(decode_grant(message->text));
        awaiting_grant = false;
      } else if (awaiting_grant) {
        std::this_thread::sleep_for(10ms);
      } else if (const Report report = tray.report(); !report.finished.empty() || report.wanted > 0) {
        channel_.send(0, Tag::report, encode(report));
        awaiting_grant = true;
      }
    }
  }

  Channel& channel_;
  const counting::HireCrew& hire_;
  const app::InterruptWatch interrupt_;
  bool dismissed_ = false;
};

}  // namespace

void work_for_coordinator(Channel& channel, const counting::HireCrew& hire) { Worker(channel, hire).run(); }

}  // namespace queens::cluster
