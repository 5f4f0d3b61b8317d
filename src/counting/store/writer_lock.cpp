#include "store/writer_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "store/errors.hpp"

namespace queens::store {
namespace {

#ifdef F_OFD_SETLK
// A classic POSIX lock would not do: SQLite drops all of those that the process has after each transaction.
struct flock writers_byte() {
  struct flock byte{};
  byte.l_type = F_WRLCK;
  byte.l_whence = SEEK_SET;
  byte.l_start =
      (1 << 30) + 1000;  // On the page that SQLite keeps for locks, past the 512 bytes that it uses.
  byte.l_len = 1;
  return byte;
}
#endif

bool is_locked_by_another([[maybe_unused]] std::FILE* file) {
#ifdef F_OFD_SETLK
  struct flock byte = writers_byte();
  return fcntl(fileno(file), F_OFD_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES);
#else
  return false;
#endif
}

int close_file(std::FILE* file) { return std::fclose(file); }

}  // namespace

std::optional<bool> has_writer([[maybe_unused]] const std::filesystem::path& path) {
#ifdef F_OFD_GETLK
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), close_file);
  struct flock byte = writers_byte();
  if (file && fcntl(fileno(file.get()), F_OFD_GETLK, &byte) == 0) return byte.l_type != F_UNLCK;
#endif
  return std::nullopt;
}

WriterLock::WriterLock(std::filesystem::path path) : path_(std::move(path)), file_(nullptr, close_file) {
  const std::string name = path_.string();
  file_.reset(std::fopen(name.c_str(), "wbx"));
  created_ = file_ != nullptr;
  if (!file_ && errno == EEXIST) file_.reset(std::fopen(name.c_str(), "ab"));
  if (!file_) {
    if (errno == ENOENT) throw InputError(fmt::format("cannot create '{}': its folder does not exist", name));
    throw FileError(fmt::format("cannot write '{}': {}", name, std::generic_category().message(errno)));
  }
  if (is_locked_by_another(file_.get())) {
    throw FileBusy(fmt::format(
        "'{}' is in use by another process; let that end, or give each --part a file of its own", name));
  }
}

WriterLock::~WriterLock() {
  std::error_code ignored;
  if (created_ && std::filesystem::file_size(path_, ignored) == 0) std::filesystem::remove(path_, ignored);
}

}  // namespace queens::store
