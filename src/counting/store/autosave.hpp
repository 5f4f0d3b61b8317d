// Saves finished batches from a thread of its own, so that counting never waits for the disk.
//
// It saves at least every five seconds, and at first far more often: a job that keeps being killed young
// still gets somewhere, and a disk that cannot take the file says so at once.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "store/count_file.hpp"

namespace queens::store {

class Autosave {
 public:
  /// A stop from `halt` means that the end may be near, so what is waiting is saved at once. If saving fails,
  /// the stop is requested from here. Throws if the file cannot be written.
  Autosave(CountFile& file, const LastRun& run, std::stop_source halt);

  void add(Batch batch);
  void add_recount(Recount recount);
  /// Saves the rest, and throws if anything could not be saved. Without this call, what can be saved still
  /// is.
  void finish();

 private:
  struct Results {
    std::vector<Batch> batches;
    std::vector<Recount> recounts;

    bool empty() const { return batches.empty() && recounts.empty(); }
  };

  void keep_saving(const std::stop_token& ending);
  void save();

  CountFile& file_;
  const LastRun run_;
  std::stop_source halt_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  Results arrived_;

  Results unsaved_;  ///< This and the next belong to the thread until it ends.
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace queens::store
