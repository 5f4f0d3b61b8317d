// One writer to a file, for as long as it lives.
//
// SQLite's own locks last for a transaction, which lets `runs status` read between saves but would let a
// second count in too. This lock is on a byte of the same file that SQLite never uses. It therefore holds
// under every name of the file, reaches other machines through NFS, and goes when its process dies, leaving
// nothing to clean up. Where the system has no such lock, Database::write notices a second writer instead.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace queens::store {

/// Whether some process holds the lock now, without taking it. Nothing if the system cannot tell.
std::optional<bool> has_writer(const std::filesystem::path& path);

class WriterLock {
 public:
  /// Creates the file, empty, if there is none. Throws FileBusy if another writer has it.
  explicit WriterLock(std::filesystem::path path);
  /// Removes the file if this lock created it and it is still empty.
  ~WriterLock();
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;

 private:
  std::filesystem::path path_;
  bool created_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace queens::store
