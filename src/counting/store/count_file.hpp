// A saved count. Whatever goes wrong, the file holds whole batches, each at most once.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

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

  void for_each_recount(const std::function<void(const Recount&)>& visit);
  std::vector<AuditRecord> audits();
  /// False for format 1.
  bool holds_audits() { return schema::has_evidence(*database_); }

  /// Makes all the changes, durably, or none. They consist of calls to the functions below. An older format
  /// is brought up to date in the same step.
  void update(LastRun run, const std::function<void()>& changes);
  void add(const Batch& batch);
  void erase(std::int64_t number);
  void add_recount(const Recount& recount);
  void add_audit(const AuditRecord& audit);
  /// Makes this the batch's result, unless it has the same already, and overrules all others.
  void put_right(const Batch& batch);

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

}  // namespace queens::store
