// For macOS and the BSDs: flock on an empty FILE-lock. On the file itself it would shut SQLite out there.
// FILE-lock is never removed, since a process that had just opened it would then lock another file than the
// next.
#include <sys/file.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "store/system_lock.hpp"

namespace queens::store {
namespace {

SystemLock lock_beside(const std::filesystem::path& path, const char* mode, int operation) {
  std::FILE* file = std::fopen((std::filesystem::canonical(path) += "-lock").c_str(), mode);
  if (file == nullptr) throw std::system_error(errno, std::generic_category());
  SystemLock lock(file, [](std::FILE* open) { std::fclose(open); });
  if (flock(fileno(file), operation | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return nullptr;
  throw std::system_error(errno, std::generic_category());
}

}  // namespace

SystemLock try_lock(const std::filesystem::path& path) { return lock_beside(path, "a", LOCK_EX); }

std::optional<bool> has_writer(const std::filesystem::path& path) {
  try {
    return !lock_beside(path, "r", LOCK_SH);
  } catch (const std::system_error& error) {
    return error.code() == std::errc::no_such_file_or_directory ? std::optional(false) : std::nullopt;
  }
}

}  // namespace queens::store
