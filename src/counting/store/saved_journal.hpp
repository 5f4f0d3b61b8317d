// A run's journal, kept in a file.
#pragma once

#include "count/run.hpp"
#include "store/autosave.hpp"

namespace queens::store {

class SavedJournal final : public counting::Journal {
 public:
  /// If the file holds up to `most_to_read_first` batches, they are read and checked on resuming. More would
  /// delay the start, and are read once the part is complete.
  explicit SavedJournal(std::filesystem::path path, std::uint64_t most_to_read_first = 1'000'000)
      : path_(std::move(path)), most_to_read_first_(most_to_read_first) {}

  std::string fingerprint() const override;
  Job open(const Job& job) override { return file_.emplace(path_, job).job(); }
  Ledger resume(Part part) override;
  void begin(Part part, int threads, const std::stop_source& halt) override;
  void add(const Batch& batch) override { autosave_->add(batch); }
  void add_repeat(const Batch& batch) override { autosave_->add_recount({batch, Recount::Source::late}); }
  void end(Ledger& ledger) override;

  /// Once it is open, and not between `begin` and `end`.
  CountFile& file() { return *file_; }

 private:
  std::filesystem::path path_;
  std::uint64_t most_to_read_first_;
  std::optional<CountFile> file_;
  std::optional<Part> skimmed_;
  std::optional<Autosave> autosave_;
};

}  // namespace queens::store
