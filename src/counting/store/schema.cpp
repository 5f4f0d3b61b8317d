#include "store/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "store/checksum.hpp"
#include "store/errors.hpp"

namespace queens::store::schema {
namespace {

constexpr std::string_view format_1 = R"(
CREATE TABLE job(size INTEGER, queens TEXT, blocked TEXT, excluded TEXT, fingerprint TEXT, checksum INTEGER);
CREATE TABLE tiers(first_unit INTEGER PRIMARY KEY, units INTEGER, units_per_batch INTEGER, seconds_per_unit REAL);
CREATE TABLE batches(number INTEGER PRIMARY KEY, solutions TEXT, microseconds INTEGER, version TEXT, target TEXT,
                     checksum INTEGER);
CREATE TABLE done(block INTEGER PRIMARY KEY, bits BLOB, checksum INTEGER);
CREATE TABLE last_run(part INTEGER, parts INTEGER, threads INTEGER, saved_at INTEGER);
)";

// Columns are only ever added at the end, and read by their place, so one reader serves every format.
constexpr std::string_view format_2 = R"(
ALTER TABLE job ADD memory_per_thread INTEGER;
ALTER TABLE batches ADD commit_id TEXT;
ALTER TABLE batches ADD host TEXT;
ALTER TABLE batches ADD rank INTEGER;
ALTER TABLE batches ADD finished_at INTEGER;
CREATE TABLE recounts(number INTEGER, solutions TEXT, microseconds INTEGER, version TEXT, target TEXT, checksum INTEGER,
                      commit_id TEXT, host TEXT, rank INTEGER, finished_at INTEGER, source TEXT,
                      PRIMARY KEY(number, checksum)) WITHOUT ROWID;
CREATE TABLE audits(started_at INTEGER, request TEXT, host TEXT, method TEXT, batches INTEGER, wrong INTEGER,
                    slices INTEGER, wrong_slices INTEGER, finished INTEGER, checksum INTEGER,
                    PRIMARY KEY(started_at, request, host)) WITHOUT ROWID;
PRAGMA user_version = 2;
)";

// Squares are "ROW,COLUMN", and diagonals "0,INDEX" if falling or "1,INDEX" if rising, with spaces between.
template <class Pair>
std::string to_text(const std::vector<Pair>& pairs) {
  std::string text;
  for (const auto& [first, second] : pairs) {
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", static_cast<int>(first), second);
  }
  return text;
}

template <class Pair, class First>
std::vector<Pair> from_text(std::string_view text) {
  std::vector<Pair> pairs;
  std::istringstream stream{std::string(text)};
  int first = 0;
  int second = 0;
  for (char comma = 0; stream >> first >> comma >> second;)
    pairs.push_back({static_cast<First>(first), second});
  return pairs;
}

Layout read_layout(Database& database) {
  std::vector<counting::Tier> tiers;
  Query row =
      database.query("SELECT first_unit, units, units_per_batch, seconds_per_unit FROM tiers ORDER BY 1");
  const auto natural = [&](int column) { return static_cast<std::uint64_t>(row.integer(column)); };
  while (row.next()) tiers.push_back({{natural(0), natural(1)}, natural(2), row.real(3)});
  try {
    return Layout(std::move(tiers));
  } catch (const std::invalid_argument& error) {
    throw DamagedFile(database.path(), error.what());
  }
}

}  // namespace

std::uint64_t checksum(const Job& job) {
  const Board& board = job.problem;
  Checksum sum;
  sum << board.size << to_text(board.queens) << to_text(board.blocked) << to_text(board.excluded)
      << job.fingerprint;
  for (const counting::Tier& tier : job.layout.tiers())
    sum << tier.units.first << tier.units.count << tier.units_per_batch;
  return sum.value();
}

void create(Database& database, const Job& job) {
  database.execute_script(
      fmt::format("PRAGMA application_id = {}; {} {}", application_id, format_1, format_2));
  const Board& board = job.problem;
  database.execute("INSERT INTO job VALUES(?, ?, ?, ?, ?, ?, ?)", std::int64_t{board.size},
                   to_text(board.queens), to_text(board.blocked), to_text(board.excluded), job.fingerprint,
                   checksum(job), job.memory_per_thread);
  for (const counting::Tier& tier : job.layout.tiers()) {
    database.execute("INSERT INTO tiers VALUES(?, ?, ?, ?)", tier.units.first, tier.units.count,
                     tier.units_per_batch, tier.seconds_per_unit);
  }
}

void upgrade(Database& database) {
  if (database.integer("PRAGMA user_version") == 1) database.execute_script(std::string(format_2));
}

Job read_job(Database& database) {
  Query row = database.query("SELECT * FROM job");
  if (!row.next()) throw DamagedFile(database.path(), "its problem is missing");
  Job job{{static_cast<int>(row.integer(0)), from_text<Square, int>(row.text(1)),
           from_text<Square, int>(row.text(2)), from_text<Diagonal, Diagonal::Direction>(row.text(3))},
          std::string(row.text(4)),
          read_layout(database),
          static_cast<std::uint64_t>(row.integer(6))};
  if (checksum(job) != static_cast<std::uint64_t>(row.integer(5))) {
    throw DamagedFile(database.path(), "its problem or its layout fails the checksum");
  }
  return job;
}

LastRun read_last_run(Database& database) {
  Query row = database.query("SELECT part, parts, threads, saved_at FROM last_run");
  if (!row.next()) return {};
  const auto within = [&](int column, std::int64_t least, std::int64_t most) {
    return static_cast<std::uint32_t>(std::clamp(row.integer(column), least, most));
  };
  LastRun run{.parts = within(1, 1, Part::max_count),
              .threads = static_cast<int>(within(2, 0, INT32_MAX)),
              .saved_at = within(3, 0, UINT32_MAX)};
  if (const std::uint32_t part = within(0, 0, run.parts); part > 0) run.part = {part, run.parts};
  return run;
}

void write_last_run(Database& database, const LastRun& run) {
  database.execute("REPLACE INTO last_run(rowid, part, parts, threads, saved_at) VALUES(1, ?, ?, ?, ?)",
                   std::int64_t{run.part ? run.part->number : 0}, std::int64_t{run.parts},
                   std::int64_t{run.threads}, run.saved_at);
}

}  // namespace queens::store::schema
