// Linux's open-file-description lock, on one byte. It holds under every name of the file, and reaches other
// machines through NFS. A classic POSIX lock would not do: SQLite drops all of those after each transaction.
#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "store/system_lock.hpp"

namespace queens::store {
namespace {

std::shared_ptr<std::FILE> open_shared(const std::filesystem::path& path, const char* mode) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return nullptr;
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

struct flock request_to_write() {
  struct flock byte{};
  byte.l_type = F_WRLCK;
  byte.l_whence = SEEK_SET;
  byte.l_start = writers_byte;
  byte.l_len = 1;
  return byte;
}

}  // namespace

SystemLock try_lock(const std::filesystem::path& path) {
  auto file = open_shared(path, "r+e");
  struct flock byte = request_to_write();
  if (file && fcntl(fileno(file.get()), F_OFD_SETLK, &byte) == 0) return file;
  if (file && (errno == EAGAIN || errno == EACCES)) return nullptr;
  throw std::system_error(errno, std::generic_category());
}

std::optional<bool> has_writer(const std::filesystem::path& path) {
  const auto file = open_shared(path, "re");
  struct flock byte = request_to_write();
  if (file && fcntl(fileno(file.get()), F_OFD_GETLK, &byte) == 0) return byte.l_type != F_UNLCK;
  return std::nullopt;
}

}  // namespace queens::store
