// Checks a saved count by counting some of its batches again with the plain method.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "queens/count.hpp"
#include "store/job.hpp"

namespace queens::store {

struct AuditOptions {
  /// How many batches to draw. Without it: none if `batches` names some, otherwise a few, or all of a short
  /// count.
  std::optional<std::uint64_t> sample = {};
  std::uint64_t seed = 0;
  std::vector<std::uint64_t> batches = {};  ///< To check besides the sample.
  bool redo = false;                        ///< Put right whatever is found wrong.
  CountOptions counting = {};               ///< Threads, stop and progress.
};

struct Finding {
  std::int64_t batch = 0;
  std::optional<Batch> saved = {};         ///< Absent if the row fails its checksum.
  std::optional<BigCount> recounted = {};  ///< By the plain method, if it came to that.
  /// Only once both methods agree on the batch here; or, for a row that is no batch at all, by removing it.
  bool redone = false;
};

struct AuditReport {
  std::uint64_t batches_saved = 0;
  std::uint64_t batches_recounted = 0;
  double share = 0;  ///< Of the saved work, by cost.
  bool stopped = false;
  std::vector<Finding> findings;  ///< In order. Every row's checksum is tested, whatever the sample.
};

AuditReport audit(const std::filesystem::path& path, const AuditOptions& options);

}  // namespace queens::store
