// As much of SQLite as saved counts need, with its failures put into words that a user can act on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace queens::store {

class Database;

/// One execution of a statement. While it exists it may hold a lock that keeps writers waiting.
class Query {
 public:
  Query(const Database& database, sqlite3_stmt* statement)
      : database_(&database), statement_(statement, reset) {}

  void bind(std::string_view text);
  void bind(double number);
  void bind(std::int64_t number);
  void bind(std::uint64_t number) { bind(static_cast<std::int64_t>(number)); }
  void bind(std::optional<int> number);

  /// Moves to the next row, if there is one.
  bool next();
  /// False for NULL, and past the last column. Both read as 0 or as empty text.
  bool has(int column) const;
  std::int64_t integer(int column) const;
  double real(int column) const;
  /// Valid until the next row.
  std::string_view text(int column) const;

 private:
  static void reset(sqlite3_stmt* statement);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, void (*)(sqlite3_stmt*)> statement_;
  int bound_ = 0;
  int columns_ = 0;
};

/// For one thread at a time. Failures throw the errors in errors.hpp.
class Database {
 public:
  /// The file must exist. `may_be_short` accepts one that has fewer pages than its header says.
  explicit Database(std::filesystem::path path, bool may_be_short = false);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Statements are compiled once, and known by the address of their text, which must be a literal.
  template <class... Values>
  Query query(const char* sql, const Values&... values) {
    Query result(*this, compile(sql));
    (result.bind(values), ...);
    return result;
  }
  template <class... Values>
  void execute(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }
  std::int64_t integer(const char* sql);
  /// Whether the file's pages fit together. This reads them all.
  bool is_intact();
  void execute_script(const std::string& sql);

  /// Runs the queries on one state of the file.
  void read(const std::function<void()>& queries);
  /// Makes all the changes, durably, or none. Refuses if another process has written since the first `read`.
  void write(const std::function<void()>& changes);

 private:
  friend Query;

  sqlite3_stmt* compile(const char* sql);
  void transaction(const char* begin, const char* end, const std::function<void()>& body);
  void check(int result) const;

  std::filesystem::path path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::unordered_map<const char*, sqlite3_stmt*> statements_;
  std::int64_t version_seen_ = -1;
};

}  // namespace queens::store
