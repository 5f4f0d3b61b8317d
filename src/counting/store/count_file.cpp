#include "store/count_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "store/done_index.hpp"
#include "store/errors.hpp"
#include "store/same_job.hpp"

namespace queens::store {
namespace {

namespace fs = std::filesystem;

// Looks at a file before SQLite does, since SQLite may repair, convert or overwrite what is not ours.
void require_ours_or_blank(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) return;
  const std::string name = path.string();
  if (!fs::is_regular_file(status)) {
    throw InputError(fmt::format("'{}' is {}; name a file for the saved count", name,
                                 fs::is_directory(status) ? "a folder" : "not a regular file"));
  }
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw FileError(fmt::format("cannot read '{}': {}", name, std::generic_category().message(errno)));
  constexpr std::size_t id_offset = 68;
  std::string header(id_offset + 4, '\0');
  header.resize(file.read(header.data(), std::ssize(header)).gcount());
  // A power cut during the very first save can leave zeros, which the journal will undo.
  if (header.find_first_not_of('\0') == std::string::npos &&
      (header.empty() || fs::exists(fs::path(path).concat("-journal"))))
    return;
  if (std::string_view("SQLite format 3").starts_with(header.substr(0, 15))) {
    if (header.size() < id_offset + 4) throw DamagedFile(path, "it ends within its header");
    std::int64_t id = 0;
    for (const char byte : header.substr(id_offset)) id = id << 8 | static_cast<unsigned char>(byte);
    if (id == schema::application_id) return;
  }
  throw InputError(fmt::format("'{}' is not a saved count; name a new file, or one that --save made", name));
}

}  // namespace

CountFile::CountFile(const fs::path& path, Access access) : access_(access) {
  if (std::error_code ignored; fs::status(path, ignored).type() == fs::file_type::not_found) {
    throw InputError(
        fmt::format("there is no file '{}'; 'queens count N --save FILE' makes one", path.string()));
  }
  open(path);
  if (is_blank_) throw InputError(fmt::format("'{}' is empty: no count has been saved in it", name()));
}

CountFile::CountFile(const fs::path& path, const Job& job) {
  open(path);
  if (is_blank_) {
    job_ = job;
    job_checksum_ = schema::checksum(job);
  }
  require_same_units(*job_, name(), job);
}

void CountFile::open(const fs::path& path) {
  require_ours_or_blank(path);
  if (access_ == Access::write) lock_.emplace(path);
  database_.emplace(path, access_ == Access::salvage);
  database_->read([&] { load(); });
}

void CountFile::load() {
  const std::int64_t pages = database_->integer("PRAGMA page_count");
  is_blank_ = pages == 0;
  if (is_blank_) return;
  if (const std::int64_t version = database_->integer("PRAGMA user_version");
      version > schema::format_version) {
    throw InputError(
        fmt::format("'{}' has format {}, from a newer version of queens; this one reads up to format {}",
                    name(), version, schema::format_version));
  } else if (version < 1) {
    throw DamagedFile(database_->path(), "it has no format version");
  }
  // SQLite would read the missing end of a last page as zeros.
  if (access_ != Access::salvage &&
      fs::file_size(database_->path()) % database_->integer("PRAGMA page_size") != 0) {
    throw DamagedFile(database_->path(), "it ends within a page");
  }
  job_ = schema::read_job(*database_);
  job_checksum_ = schema::checksum(*job_);
  last_run_ = schema::read_last_run(*database_);
}

void CountFile::for_each(const std::function<void(const Batch&)>& sound,
                         const std::function<void(std::int64_t)>& damaged) {
  if (is_blank_) return;
  if (access_ == Access::salvage) return salvage(sound);
  // Writing into a broken tree could cost batches that can still be salvaged.
  if (access_ == Access::write && !database_->is_intact()) {
    throw DamagedFile(database_->path(), "its pages do not fit together");
  }
  // A piece at a time, so that a running count never waits long to save.
  constexpr std::int64_t piece = 50'000;
  std::optional<std::int64_t> previous;
  for (std::int64_t rows = piece; rows == piece && previous != INT64_MAX;) {
    Query row = schema::select_batches(*database_, previous ? *previous + 1 : INT64_MIN, piece);
    for (rows = 0; row.next(); ++rows) {
      const std::int64_t number = schema::batch_number(row);
      if (previous >= number) throw DamagedFile(database_->path(), "its batches are out of order");
      previous = number;
      if (const auto batch = schema::read_batch(row, job_checksum_);
          batch && batch->number < job_->layout.batch_count()) {
        sound(*batch);
      } else if (damaged) {
        damaged(number);
      } else {
        throw InputError(fmt::format(
            "'{0}' is damaged: batch {1} fails its checksum; 'queens runs audit {0} --redo' counts it again",
            name(), number));
      }
    }
  }
}

// Looks up each batch by itself, so that a lost page costs only the batches under it.
void CountFile::salvage(const std::function<void(const Batch&)>& sound) {
  database_->read([&] {
    for (std::uint64_t number = 0; number < job_->layout.batch_count(); ++number) {
      std::optional<Batch> batch;
      try {
        batch = find(number);
      } catch (const DamagedFile&) {
        continue;
      }
      if (batch) sound(*batch);
    }
  });
}

Ledger CountFile::ledger(Part part) {
  Ledger ledger(job_->layout, part);
  for_each([&](const Batch& batch) { ledger.add(batch); });
  return ledger;
}

std::optional<std::vector<bool>> CountFile::skim() {
  if (is_blank_) return std::vector<bool>(job_->layout.batch_count());
  return done_index::read(*database_, job_->layout.batch_count(), job_checksum_);
}

std::optional<Batch> CountFile::find(std::uint64_t number) {
  const auto key = static_cast<std::int64_t>(number);
  Query row = schema::select_batches(*database_, key, 1);
  if (!row.next() || schema::batch_number(row) != key) return std::nullopt;
  return schema::read_batch(row, job_checksum_);
}

void CountFile::for_each_recount(const std::function<void(const Recount&)>& visit) {
  try {
    schema::for_each_recount(*database_, job_checksum_, [&](const Recount& recount) {
      if (recount.batch.number < job_->layout.batch_count()) visit(recount);
    });
  } catch (const DamagedFile&) {
    if (access_ != Access::salvage) throw;
  }
}

std::vector<AuditRecord> CountFile::audits() {
  try {
    return schema::read_audits(*database_, job_checksum_);
  } catch (const DamagedFile&) {
    if (access_ != Access::salvage) throw;
    return {};
  }
}

void CountFile::update(LastRun run, const std::function<void()>& changes) {
  if (access_ != Access::write) throw std::logic_error("'" + name() + "' was opened for reading");
  run.saved_at = counting::milliseconds_since_1970() / 1000;
  database_->write([&] {
    is_blank_ ? schema::create(*database_, *job_) : schema::upgrade(*database_);
    schema::write_last_run(*database_, run);
    changed_blocks_.clear();
    changes();
    for (const std::uint64_t block : changed_blocks_) done_index::rewrite(*database_, block, job_checksum_);
  });
  is_blank_ = false;
  last_run_ = run;
}

void CountFile::add(const Batch& batch) {
  schema::insert_batch(*database_, batch, job_checksum_);
  changed_blocks_.insert(batch.number / done_index::batches_per_block);
}

void CountFile::erase(std::int64_t number) {
  schema::delete_batch(*database_, number);
  const auto batch = static_cast<std::uint64_t>(number);
  if (batch < job_->layout.batch_count()) changed_blocks_.insert(batch / done_index::batches_per_block);
}

void CountFile::add_recount(const Recount& recount) {
  schema::insert_recount(*database_, recount, job_checksum_);
}

void CountFile::add_audit(const AuditRecord& audit) { schema::write_audit(*database_, audit, job_checksum_); }

void CountFile::put_right(const Batch& batch) {
  schema::overrule_recounts(*database_, batch);
  const std::optional<Batch> saved = find(batch.number);
  if (saved && saved->solutions == batch.solutions) return;
  if (saved) add_recount({*saved, Recount::Source::overruled});
  erase(static_cast<std::int64_t>(batch.number));
  add(batch);
}

}  // namespace queens::store
