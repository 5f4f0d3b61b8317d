// The tables that hold results: batches, recounts and audits.
#include <algorithm>
#include <array>

#include "store/checksum.hpp"
#include "store/schema.hpp"

namespace queens::store::schema {
namespace {

/// In the order of Recount::Source.
constexpr std::array<std::string_view, 4> source_names = {"audit", "merge", "late", "overruled"};

// A batch from format 1 has none of the later fields, and keeps its checksum wherever it is merged.
std::uint64_t batch_checksum(std::uint64_t job_checksum, const Batch& batch, std::string_view solutions) {
  const auto& [version, target, commit, host, rank] = batch.origin;
  Checksum sum(job_checksum);
  sum << batch.number << solutions << batch.microseconds << version << target;
  if (!commit.empty() || !host.empty() || rank || batch.finished_at != 0)
    sum << commit << host << (rank ? std::to_string(*rank) : "") << batch.finished_at;
  return sum.value();
}

void insert_result(Database& database, const char* sql, const Batch& batch, std::uint64_t job_checksum,
                   const auto&... more) {
  const std::string digits = batch.solutions.to_string();
  const auto& [version, target, commit, host, rank] = batch.origin;
  database.execute(sql, batch.number, digits, batch.microseconds, version, target,
                   batch_checksum(job_checksum, batch, digits), commit, host, rank, batch.finished_at,
                   more...);
}

std::string_view name_of(CountMethod method) { return method == CountMethod::plain ? "plain" : "fast"; }

std::uint64_t audit_checksum(std::uint64_t job_checksum, const AuditRecord& audit) {
  return (Checksum(job_checksum) << audit.started_at << audit.request << audit.host << name_of(audit.method)
                                 << audit.batches << audit.wrong << audit.slices << audit.wrong_slices
                                 << (audit.finished ? "1" : "0"))
      .value();
}

}  // namespace

bool has_evidence(Database& database) { return database.integer("PRAGMA user_version") >= 2; }

Query select_batches(Database& database, std::int64_t first, std::int64_t limit) {
  return database.query("SELECT * FROM batches WHERE number >= ? ORDER BY number LIMIT ?", first, limit);
}

std::int64_t batch_number(const Query& row) { return row.integer(0); }

std::optional<Batch> read_batch(const Query& row, std::uint64_t job_checksum) {
  const std::string_view digits = row.text(1);
  const std::optional<BigCount> solutions = BigCount::parse(digits);
  if (!solutions) return std::nullopt;
  const auto text = [&](int column) { return std::string(row.text(column)); };
  Batch batch{static_cast<std::uint64_t>(row.integer(0)),
              *solutions,
              static_cast<std::uint64_t>(row.integer(2)),
              {text(3), text(4), text(6), text(7)},
              row.integer(9)};
  if (row.has(8)) batch.origin.rank = static_cast<int>(row.integer(8));
  if (batch_checksum(job_checksum, batch, digits) != static_cast<std::uint64_t>(row.integer(5)))
    return std::nullopt;
  return batch;
}

void insert_batch(Database& database, const Batch& batch, std::uint64_t job_checksum) {
  insert_result(database, "INSERT INTO batches VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", batch, job_checksum);
}

void delete_batch(Database& database, std::int64_t number) {
  database.execute("DELETE FROM batches WHERE number = ?", number);
}

void for_each_recount(Database& database, std::uint64_t job_checksum,
                      const std::function<void(const Recount&)>& visit) {
  if (!has_evidence(database)) return;
  // A piece at a time, so that a running count never waits long to save.
  constexpr std::int64_t piece = 20'000;
  std::pair<std::int64_t, std::int64_t> last = {-1, 0};
  for (std::int64_t rows = piece; rows == piece;) {
    const auto after = last;
    Query row = database.query(
        "SELECT * FROM recounts WHERE (number, checksum) > (?, ?) ORDER BY number, checksum LIMIT ?",
        after.first, after.second, piece);
    for (rows = 0; row.next(); ++rows) {
      last = {row.integer(0), row.integer(5)};
      const auto source = std::ranges::find(source_names, row.text(10));
      const std::optional<Batch> batch = read_batch(row, job_checksum);
      if (batch && source != source_names.end())
        visit({*batch, static_cast<Recount::Source>(source - source_names.begin())});
    }
    if (last <= after) return;  // Only a damaged table would go round in circles.
  }
}

void insert_recount(Database& database, const Recount& recount, std::uint64_t job_checksum) {
  insert_result(database,
                "INSERT INTO recounts VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT(number, checksum)"
                " DO UPDATE SET source = excluded.source WHERE excluded.source = 'overruled'",
                recount.batch, job_checksum, source_names[static_cast<int>(recount.source)]);
}

void overrule_recounts(Database& database, const Batch& right) {
  database.execute("UPDATE recounts SET source = 'overruled' WHERE number = ? AND solutions != ?",
                   right.number, right.solutions.to_string());
}

std::vector<AuditRecord> read_audits(Database& database, std::uint64_t job_checksum) {
  std::vector<AuditRecord> audits;
  if (!has_evidence(database)) return audits;
  for (Query row = database.query("SELECT * FROM audits ORDER BY started_at"); row.next();) {
    const auto natural = [&](int column) { return static_cast<std::uint64_t>(row.integer(column)); };
    const AuditRecord audit{std::string(row.text(1)),
                            row.integer(0),
                            std::string(row.text(2)),
                            row.text(3) == "plain" ? CountMethod::plain : CountMethod::fast,
                            natural(4),
                            natural(5),
                            natural(6),
                            natural(7),
                            natural(8) != 0};
    if (audit_checksum(job_checksum, audit) == natural(9)) audits.push_back(audit);
  }
  return audits;
}

void write_audit(Database& database, const AuditRecord& audit, std::uint64_t job_checksum) {
  database.execute("DELETE FROM audits WHERE started_at = ? AND request = ? AND host = ? AND finished <= ?",
                   audit.started_at, audit.request, audit.host, std::int64_t{audit.finished});
  database.execute("INSERT OR IGNORE INTO audits VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", audit.started_at,
                   audit.request, audit.host, name_of(audit.method), audit.batches, audit.wrong, audit.slices,
                   audit.wrong_slices, std::int64_t{audit.finished}, audit_checksum(job_checksum, audit));
}

}  // namespace queens::store::schema
