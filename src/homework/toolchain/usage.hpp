// What a program uses, as a whole. The kernel's own limits hold for each process by itself, and control
// groups are not open to every user, so this is read from /proc while the program runs.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <vector>

namespace queens::toolchain {

struct Usage {
  std::vector<pid_t> processes;  ///< Parents before their children.
  std::size_t threads = 0;
  double seconds = 0;            ///< Of processor time, with that of the children that have ended.
  std::size_t memory_bytes = 0;  ///< A page that processes share counts for each of them.
  bool is_working = false;       ///< A thread is running, or would be if the processor or the disk were free.
};

/// Of this process and all below it. Stops looking once there are more than `most_threads`.
Usage usage_of(pid_t first, std::size_t most_threads);

/// Their memory, with each page counted once. Slower than `usage_of`.
std::size_t exact_memory_bytes(const std::vector<pid_t>& processes);

struct Stored {
  std::size_t files = 0;
  std::size_t bytes = 0;
};

/// What a folder holds. Stops looking once there are more than `most_files`.
Stored stored_in_folder(const std::filesystem::path& folder, std::size_t most_files);
/// What the whole file system of this folder holds.
Stored stored_in_file_system(const std::filesystem::path& folder);

}  // namespace queens::toolchain
