// One writer to a file, for as long as it lives.
//
// SQLite's own locks last for a transaction, which lets `runs status` read between saves but would let a
// second count in too. Where a lock does not reach another machine, Database::write notices the second
// writer.
#pragma once

#include <filesystem>

#include "store/system_lock.hpp"

namespace queens::store {

class WriterLock {
 public:
  /// Creates the file, empty, if there is none. Throws FileBusy if another writer has it, and FileError if it
  /// cannot be locked.
  explicit WriterLock(std::filesystem::path path);
  /// Removes the file if this lock created it and it is still empty.
  ~WriterLock();
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;

 private:
  void remove_if_unused() const;

  std::filesystem::path path_;
  bool created_ = false;
  SystemLock lock_;
};

}  // namespace queens::store
