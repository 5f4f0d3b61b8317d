// A saved count. Whatever goes wrong, the file holds whole batches, each at most once.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

#include "store/ledger.hpp"
#include "store/schema.hpp"
#include "store/writer_lock.hpp"

namespace queens::store {

/// For one thread at a time. Failures throw InputError or the errors in errors.hpp, and leave the file as it
/// was.
class CountFile {
 public:
  /// Any number of processes may read a file while one writes it.
  /// To salvage is to read, passing over whatever is damaged.
  enum class Access { read, write, salvage };

  CountFile(const std::filesystem::path& path, Access access);
  /// For writing. A file that is missing or empty becomes one for this job at the first `update`. Any other
  /// must have the job's problem and units, and keeps its own layout.
  CountFile(const std::filesystem::path& path, const Job& job);

  std::string name() const { return database_->path().string(); }
  const Job& job() const { return *job_; }
  const LastRun& last_run() const { return last_run_; }

  /// Visits the batches in order. A row that fails its checksum goes to `damaged`, or without that throws
  /// InputError.
  void for_each(const std::function<void(const Batch&)>& sound,
                const std::function<void(std::int64_t number)>& damaged = {});
  Ledger ledger(Part part = {});
  /// Which batches are there, from an index, without reading or checking them. Nothing if the index is
  /// damaged.
  std::optional<std::vector<bool>> skim();
  /// Nothing if the batch is missing or fails its checksum.
  std::optional<Batch> find(std::uint64_t number);

  /// Makes all the changes, durably, or none. They consist of calls to `add` and `erase`.
  void update(LastRun run, const std::function<void()>& changes);
  void add(const Batch& batch);
  void erase(std::int64_t number);

 private:
  void open(const std::filesystem::path& path);
  void load();
  void salvage(const std::function<void(const Batch&)>& sound);

  Access access_ = Access::write;
  std::optional<WriterLock>
      lock_;  ///< Outlives the database, whose locks would go if its file were closed first.
  std::optional<Database> database_;
  bool is_blank_ = true;
  std::optional<Job> job_;
  std::uint64_t job_checksum_ = 0;
  LastRun last_run_;
  std::set<std::uint64_t> changed_blocks_;
};

/// Names the plan that the file's count began with. Empty if there is none yet, or the file cannot be read.
std::string saved_fingerprint(const std::filesystem::path& path);

}  // namespace queens::store
