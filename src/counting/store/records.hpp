// What a saved count holds besides its job and its batches.
#pragma once

#include "count/ledger.hpp"

namespace queens::store {

using counting::Batch;
using counting::CountMethod;
using counting::Job;
using counting::Layout;
using counting::Ledger;
using counting::Part;

/// How the file was last worked on. It only informs `runs status`; no result depends on it.
struct LastRun {
  std::optional<Part> part = {};  ///< Absent for a merged file, or a run without --part.
  std::uint32_t parts = 1;        ///< The number of parts that the count was last split into.
  int threads = 0;                ///< 0 if unknown.
  std::int64_t saved_at = 0;      ///< Seconds since 1970.
};

/// A further result for a batch. It never adds to the total: it confirms the batch, or disputes it.
struct Recount {
  enum class Source {
    audit,
    merge,      ///< Another file had the batch too.
    late,       ///< A slow rank answered after another had.
    overruled,  ///< Found wrong and put right. Only kept as history.
  };

  Batch batch;
  Source source = Source::audit;
};

struct AuditRecord {
  std::string request;  ///< What was asked, as options. An unfinished audit is resumed by the same request.
  std::int64_t started_at = 0;  ///< Milliseconds since 1970.
  std::string host = {};
  CountMethod method = CountMethod::plain;
  std::uint64_t batches = 0;  ///< Recounted.
  std::uint64_t wrong = 0;
  std::uint64_t slices = 0;
  std::uint64_t wrong_slices = 0;
  bool finished = false;
};

}  // namespace queens::store
