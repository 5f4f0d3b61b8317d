#include "store/writer_lock.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <system_error>
#include <thread>

#include "store/errors.hpp"

namespace queens::store {
namespace {

/// Tries for a tenth of a second, so that has_writer is not taken for a writer.
SystemLock lock_patiently(const std::filesystem::path& path) {
  for (int attempt = 0; attempt < 10; ++attempt) {
    if (SystemLock lock = try_lock(path)) return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return nullptr;
}

}  // namespace

WriterLock::WriterLock(std::filesystem::path path) : path_(std::move(path)) {
  const std::string name = path_.string();
  std::error_code ignored;
  created_ = !std::filesystem::exists(std::filesystem::symlink_status(path_, ignored));
  if (!std::ofstream(path_, std::ios::app | std::ios::binary)) {
    if (errno == ENOENT) throw InputError(fmt::format("cannot create '{}': its folder does not exist", name));
    throw FileError(fmt::format("cannot write '{}': {}", name, std::generic_category().message(errno)));
  }
  try {
    lock_ = lock_patiently(path_);
  } catch (const std::system_error& error) {
    remove_if_unused();
    throw FileError(fmt::format("cannot lock '{}': {}; save to a local disk, or mount it with locking", name,
                                error.code().message()));
  }
  if (!lock_) {
    throw FileBusy(fmt::format(
        "'{}' is in use by another process; let that end, or give each --part a file of its own", name));
  }
}

WriterLock::~WriterLock() { remove_if_unused(); }

void WriterLock::remove_if_unused() const {
  std::error_code ignored;
  if (created_ && std::filesystem::file_size(path_, ignored) == 0) std::filesystem::remove(path_, ignored);
}

}  // namespace queens::store
