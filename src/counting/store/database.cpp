#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cerrno>
#include <system_error>

#include "store/errors.hpp"

namespace queens::store {
namespace {

// SQLite would only say that there is no such file.
void require_short_path(const std::filesystem::path& path) {
  const std::size_t most = sqlite3_vfs_find(nullptr)->mxPathname - std::string_view("-journal").size();
  std::error_code ignored;
  const std::size_t length = std::filesystem::weakly_canonical(path, ignored).native().size();
  if (length <= most) return;
  throw FileError(
      fmt::format("cannot use '{}': its full path has {} bytes, and SQLite takes {}; use a shorter one",
                  path.string(), length, most));
}

}  // namespace

void Query::bind(std::string_view text) {
  database_->check(sqlite3_bind_text64(statement_.get(), ++bound_, text.empty() ? "" : text.data(),
                                       text.size(), SQLITE_TRANSIENT,
                                       SQLITE_UTF8));  // NOLINT(performance-no-int-to-ptr)
}
void Query::bind(double number) { database_->check(sqlite3_bind_double(statement_.get(), ++bound_, number)); }
void Query::bind(std::int64_t number) {
  database_->check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Query::bind(std::optional<int> number) {
  number ? bind(std::int64_t{*number}) : database_->check(sqlite3_bind_null(statement_.get(), ++bound_));
}

bool Query::next() {
  const int result = sqlite3_step(statement_.get());
  database_->check(result);
  columns_ = sqlite3_data_count(statement_.get());
  return result == SQLITE_ROW;
}

bool Query::has(int column) const {
  return column < columns_ && sqlite3_column_type(statement_.get(), column) != SQLITE_NULL;
}
std::int64_t Query::integer(int column) const {
  return column < columns_ ? sqlite3_column_int64(statement_.get(), column) : 0;
}
double Query::real(int column) const {
  return column < columns_ ? sqlite3_column_double(statement_.get(), column) : 0;
}

std::string_view Query::text(int column) const {
  if (column >= columns_) return {};
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Query::reset(sqlite3_stmt* statement) { sqlite3_reset(statement); }

Database::Database(std::filesystem::path path, bool may_be_short)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close_v2) {
  // Absolute, so that names such as ":memory:" mean files. For writing wherever that is allowed, since the
  // first to open a file after a crash has to undo the unfinished save.
  require_short_path(path_);
  sqlite3* connection = nullptr;
  const int result = sqlite3_open_v2(std::filesystem::absolute(path_).string().c_str(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(result);
  sqlite3_extended_result_codes(connection, 1);
  sqlite3_busy_timeout(connection, 3000);
  // Files come from volunteers: whatever else they declare must not run here.
  for (const int feature :
       {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(connection, feature, 0, nullptr);
  }
  if (may_be_short) sqlite3_db_config(connection, SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
  // EXTRA also flushes the folder, without which a power cut can undo the last save. fullfsync is for macOS.
  execute_script("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cell_size_check = ON");
}

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
}

std::int64_t Database::integer(const char* sql) {
  Query row = query(sql);
  return row.next() ? row.integer(0) : 0;
}

bool Database::is_intact() {
  Query verdict = query("PRAGMA quick_check(1)");
  return verdict.next() && verdict.text(0) == "ok";
}

void Database::execute_script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::read(const std::function<void()>& queries) {
  transaction("BEGIN", "ROLLBACK", [&] {
    if (version_seen_ < 0) version_seen_ = integer("PRAGMA data_version");
    queries();
  });
}

void Database::write(const std::function<void()>& changes) {
  transaction("BEGIN IMMEDIATE", "COMMIT", [&] {
    if (integer("PRAGMA data_version") != version_seen_) {
      throw FileError(fmt::format("'{}' was changed by another process; once that has ended, run this again",
                                  path_.string()));
    }
    changes();
  });
}

sqlite3_stmt* Database::compile(const char* sql) {
  sqlite3_stmt*& statement = statements_[sql];
  if (statement == nullptr) check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  return statement;
}

void Database::transaction(const char* begin, const char* end, const std::function<void()>& body) {
  execute(begin);
  try {
    body();
    execute(end);
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  const int last_error = errno;
  const auto failure = [&](std::string_view cause) {
    return fmt::format("cannot use '{}': {}", path_.string(), cause);
  };
  // SQLite takes "no locks available", as from NFS without its lock daemon, for a lock that someone holds.
  if ((result & 0xFF) == SQLITE_BUSY && last_error == ENOLCK) result = SQLITE_IOERR_LOCK;
  switch (result) {
    case SQLITE_READONLY_DBMOVED: throw FileError(failure("it was moved or deleted while in use"));
    case SQLITE_READONLY_DIRECTORY:
      throw FileError(failure("its folder is read-only, and saving needs a journal file there"));
    case SQLITE_READONLY_ROLLBACK:
      throw FileError(
          failure("a save was cut short, and undoing it needs write access; copy it with its -journal"));
    case SQLITE_IOERR_LOCK:
    case SQLITE_IOERR_RDLOCK:
    case SQLITE_IOERR_CHECKRESERVEDLOCK:
      throw FileError(
          failure("its file system cannot lock files; save to a local disk, or mount it with locking"));
    default: break;
  }
  switch (result & 0xFF) {
    case SQLITE_NOMEM: throw std::bad_alloc();
    case SQLITE_BUSY:
      throw FileBusy(failure("another process keeps it locked; try again when that has ended"));
    case SQLITE_FULL:
      throw FileError(failure("the disk is full; make room, and the same command will go on"));
    case SQLITE_ERROR:  // Our own statements fail only if a table or a column is gone.
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw DamagedFile(path_, sqlite3_errmsg(connection_.get()));
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN: {
      // SQLite records the system's reason for most failures, but not for those of a commit.
      const int recorded = sqlite3_system_errno(connection_.get());
      if (recorded != 0) throw FileError(failure(std::system_category().message(recorded)));
      if (last_error != 0) throw FileError(failure(std::generic_category().message(last_error)));
      break;
    }
    default: break;
  }
  throw FileError(failure(sqlite3_errstr(result)));
}

}  // namespace queens::store
