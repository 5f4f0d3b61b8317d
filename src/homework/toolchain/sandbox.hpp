// What a process sees under bubblewrap: the system's tools, and its own scratch folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace queens::toolchain {

struct Sandbox {
  std::filesystem::path scratch;
  std::filesystem::path work;  ///< Within `scratch`. The process starts here.
  /// If this is empty, all of `scratch` can be changed. Otherwise only this file can, and `work` is a copy.
  std::filesystem::path only_writable;
  std::vector<std::filesystem::path> hidden;
  std::size_t room_bytes = 0;  ///< In each of `private_folders`.

  /// Those that are in memory, and end with the process.
  std::vector<std::filesystem::path> private_folders() const;

  /// bubblewrap's arguments to run `command`. It reports a signal as the status 128 + N, which a program may
  /// also just return; so if it was a signal, something is written to the descriptor 3.
  std::vector<std::string> arguments(const std::vector<std::string>& command) const;
};

}  // namespace queens::toolchain
