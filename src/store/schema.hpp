// The tables of a saved count, and their checksums. docs/long-runs.md describes them for readers with other
// tools.
#pragma once

#include <optional>

#include "store/database.hpp"
#include "store/job.hpp"

namespace queens::store {

/// How the file was last worked on. It only informs `runs status`; no result depends on it.
struct LastRun {
  std::optional<Part> part = {};  ///< Absent for a merged file, or a run without --part.
  std::uint32_t parts = 1;        ///< The number of parts that the count was last split into.
  int threads = 0;                ///< 0 if unknown.
  std::int64_t saved_at = 0;      ///< Seconds since 1970.
};

namespace schema {

inline constexpr std::int64_t application_id = 0x5155'4E53;  // "QUNS"
inline constexpr std::int64_t format_version = 1;

/// Equal for two jobs exactly when their batches are interchangeable. Each batch's checksum starts from it.
std::uint64_t checksum(const Job& job);

void create(Database& database, const Job& job);
/// Throws DamagedFile if the job is not as it was written.
Job read_job(Database& database);

LastRun read_last_run(Database& database);
void write_last_run(Database& database, const LastRun& run);

/// Up to `limit` rows, in order, from this number on.
Query select_batches(Database& database, std::int64_t first, std::int64_t limit);
std::int64_t batch_number(const Query& row);
/// Nothing if the row is not as it was written.
std::optional<Batch> read_batch(const Query& row, std::uint64_t job_checksum);
void insert_batch(Database& database, const Batch& batch, std::uint64_t job_checksum);
void delete_batch(Database& database, std::int64_t number);

}  // namespace schema
}  // namespace queens::store
