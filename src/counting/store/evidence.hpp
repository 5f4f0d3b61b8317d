// What a saved count's recounts say about its batches.
#pragma once

#include "store/count_file.hpp"

namespace queens::store {

struct Share {
  std::uint64_t batches = 0;
  double cost = 0;
};

struct Dispute {
  Batch saved;
  Batch recounted;  ///< By the plain method, if any of those that differ was.
};

struct Evidence {
  Share confirmed;  ///< Batches that some recount agrees with, and none disputes. The next four overlap.
  Share by_plain_audit;
  Share by_fast_audit;
  Share by_merge;
  Share by_late_answer;
  std::vector<std::uint64_t> confirmed_batches;  ///< In order.
  std::vector<Dispute> disputes;
  std::vector<Batch> overruled;
  std::vector<AuditRecord> audits;
};

/// Reads only the batches that have recounts. Passes over recounts from `before` on, in milliseconds since
/// 1970.
Evidence weigh_evidence(CountFile& file, std::int64_t before = INT64_MAX);

}  // namespace queens::store
