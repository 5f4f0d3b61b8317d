// The tables of a saved count, and their checksums. docs/long-runs.md describes them for readers with other
// tools.
#pragma once

#include <optional>

#include "store/database.hpp"
#include "store/records.hpp"

namespace queens::store::schema {

inline constexpr std::int64_t application_id = 0x5155'4E53;  // "QUNS"
inline constexpr std::int64_t format_version = 2;

/// Equal for two jobs exactly when their batches are interchangeable. Each batch's checksum starts from it.
std::uint64_t checksum(const Job& job);

void create(Database& database, const Job& job);
/// Brings an older format up to date. Only the tables' descriptions change, so it is quick, and no batch is
/// touched.
void upgrade(Database& database);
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

/// Whether the format has the tables of recounts and audits.
bool has_evidence(Database& database);
/// In order of their batches. Those that are not as they were written confirm nothing, and are left out.
void for_each_recount(Database& database, std::uint64_t job_checksum,
                      const std::function<void(const Recount&)>& visit);
/// Adds nothing that is there already, and never revives one that was overruled.
void insert_recount(Database& database, const Recount& recount, std::uint64_t job_checksum);
/// Marks every recount of the batch that has another result.
void overrule_recounts(Database& database, const Batch& right);

/// Oldest first, and only those that are as they were written.
std::vector<AuditRecord> read_audits(Database& database, std::uint64_t job_checksum);
/// Replaces an earlier state of the same audit.
void write_audit(Database& database, const AuditRecord& audit, std::uint64_t job_checksum);

}  // namespace queens::store::schema
