// Windows' lock on one byte. It holds under every name of the file.
#include <windows.h>

#include <system_error>

#include "store/system_lock.hpp"

namespace queens::store {
namespace {

[[noreturn]] void throw_last_error() {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

SystemLock lock_byte(const std::filesystem::path& path, DWORD access, DWORD flags) {
  const HANDLE file =
      CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) throw_last_error();
  SystemLock lock(file, [](HANDLE open) {
    UnlockFile(open, writers_byte, 0, 1, 0);  // Closing alone may leave it locked for a while.
    CloseHandle(open);
  });
  OVERLAPPED place{};
  place.Offset = writers_byte;
  if (LockFileEx(file, flags | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)) return lock;
  if (GetLastError() == ERROR_LOCK_VIOLATION) return nullptr;
  throw_last_error();
}

}  // namespace

SystemLock try_lock(const std::filesystem::path& path) {
  return lock_byte(path, GENERIC_READ | GENERIC_WRITE, LOCKFILE_EXCLUSIVE_LOCK);
}

std::optional<bool> has_writer(const std::filesystem::path& path) {
  try {
    return !lock_byte(path, GENERIC_READ, 0);
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

}  // namespace queens::store
