// One sitting of a count that may be saved, resumed or split. It hands out the missing batches, dear ones
// first, and keeps what comes back. Who counts them, this machine's threads or a cluster, is the caller's
// affair.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "queens/count.hpp"
#include "store/count_file.hpp"

namespace queens::store {

/// Counts the batches of a supply, and returns when all that it took are finished or it is stopped.
using Workforce = std::function<void(const BatchSupply&, const std::stop_token&)>;

class Run {
 public:
  /// Opens the file, if one is named, but writes nothing yet. If it holds up to `most_to_read_first` batches,
  /// they are read and checked now. More would delay the start, and are read once the part is complete.
  Run(const Job& job, Part part, const std::optional<std::filesystem::path>& file,
      std::uint64_t most_to_read_first = 1'000'000);

  /// A resumed count has the layout that it began with.
  const Job& job() const { return job_; }
  /// Its solutions can be relied on only when the part is complete.
  const Ledger& ledger() const { return ledger_; }

  /// Returns when the part is complete or `options.stop` is requested, with everything finished saved.
  /// `options.threads` is the size of the workforce, for the time left.
  void perform(const Workforce& workforce, const CountOptions& options);

 private:
  Ledger open_ledger(std::uint64_t most_to_read_first);

  std::optional<CountFile> file_;
  Job job_;
  Part part_;
  bool is_skimmed_ = false;
  Ledger ledger_;
};

}  // namespace queens::store
