#include "store/autosave.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>

#include "store/errors.hpp"

namespace queens::store {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds first_interval{10};
constexpr milliseconds longest_interval{5000};

}  // namespace

Autosave::Autosave(CountFile& file, const LastRun& run, std::stop_source halt)
    : file_(file), run_(run), halt_(std::move(halt)) {
  file_.update(run_, [] {});
  thread_ = std::jthread([this](const std::stop_token& ending) {
    try {
      keep_saving(ending);
    } catch (...) {
      failure_ = std::current_exception();
      halt_.request_stop();
    }
  });
}

void Autosave::add(Batch batch) {
  const std::scoped_lock lock(mutex_);
  arrived_.batches.push_back(std::move(batch));
  if (halt_.stop_requested()) wake_.notify_one();
}

void Autosave::add_recount(Recount recount) {
  const std::scoped_lock lock(mutex_);
  arrived_.recounts.push_back(std::move(recount));
  if (halt_.stop_requested()) wake_.notify_one();
}

void Autosave::finish() {
  thread_.request_stop();
  thread_.join();
  if (failure_) std::rethrow_exception(failure_);
}

void Autosave::keep_saving(const std::stop_token& ending) {
  const std::stop_callback hurry(halt_.get_token(), [this] {
    const std::scoped_lock lock(mutex_);
    wake_.notify_one();
  });
  // Someone who browses the file can keep it locked. That must not end a count of weeks: the batches wait
  // here.
  int last_tries = 4;
  for (milliseconds interval = first_interval;; interval = std::min(2 * interval, longest_interval)) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, ending, interval, [this] { return halt_.stop_requested() && !arrived_.empty(); });
    const bool is_last = ending.stop_requested();
    std::ranges::move(arrived_.batches, std::back_inserter(unsaved_.batches));
    std::ranges::move(arrived_.recounts, std::back_inserter(unsaved_.recounts));
    arrived_ = {};
    lock.unlock();
    try {
      save();
      if (is_last) return;
    } catch (const FileBusy&) {
      if (is_last && --last_tries == 0) throw;
    }
  }
}

void Autosave::save() {
  if (unsaved_.empty()) return;
  std::ranges::sort(unsaved_.batches, {}, &Batch::number);  // In order, they fill the file's pages.
  file_.update(run_, [this] {
    for (const Batch& batch : unsaved_.batches) file_.add(batch);
    for (const Recount& recount : unsaved_.recounts) file_.add_recount(recount);
  });
  unsaved_ = {};
}

}  // namespace queens::store
