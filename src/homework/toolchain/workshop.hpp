// A scratch folder, and the processes that run in it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/run.hpp"

namespace queens::toolchain {

/// A file that stays open, so that it is still the same file whatever a program does to its name.
class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path, std::string_view content = {});
  /// One that has no name, and does not depend on room on the disk.
  static OpenFile in_memory(std::string_view content = {});
  ~OpenFile();
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  int descriptor() const { return descriptor_; }
  std::size_t size() const;
  void resize(std::size_t size) const;
  /// At most so many bytes from the start; with `to_first_zero`, only those before the first zero byte.
  std::string read(std::size_t most, bool to_first_zero = false) const;

 private:
  OpenFile(int descriptor, const std::string& name, std::string_view content);

  int descriptor_;
};

struct Job {
  std::vector<std::string> words;
  std::vector<std::string> environment = {};  ///< NAME=VALUE
  std::string input = {};
  Limits limits = {};  ///< With no memory named, it may reserve any amount, and use 2 GiB.
  /// For the user's own program. In the sandbox it can then change only this file for good, and it works in a
  /// copy of `work`: so it cannot fill the disk, and one run leaves nothing for the next.
  std::filesystem::path only_writable = {};
};

struct Finished {
  homework::Ending::Kind how = homework::Ending::Kind::exited;
  int status = 0;            ///< The exit status, or the signal if it crashed.
  std::string message = {};  ///< The signal's name, or the limit that it passed where `how` does not tell.
  std::string output = {};
  std::string errors = {};

  bool succeeded() const { return how == homework::Ending::Kind::exited && status == 0; }
};

class Workshop {
 public:
  explicit Workshop(Options options);
  ~Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  const Options& options() const { return options_; }
  std::string path(std::string_view name) const { return root_ / name; }
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;

  /// The program's path. Throws MissingTool.
  std::string tool(const std::string& name, std::string_view package) const;

  /// Runs the job in the folder `work`, then ends whatever it has started.
  Finished run(const Job& job);

 private:
  std::vector<std::string> environment(const Job& job) const;

  Options options_;
  std::filesystem::path root_;
};

}  // namespace queens::toolchain
