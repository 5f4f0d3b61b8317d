// Building and running a user's program, with the user's own tools and under limits.
// Everything here may be called from several threads at once, and leaves no process or file behind.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "recording/recording.hpp"

namespace queens::toolchain {

struct Limits {
  double seconds = 10;  ///< Of processor time, building apart. A program may also sleep three times as long.
  std::size_t memory_bytes = std::size_t{1} << 30;
  std::size_t output_bytes = 4 << 20;
  /// After this many steps, or half of the time, the program runs on without being recorded.
  std::uint32_t steps = 1'000'000;
};

struct Options {
  Limits limits = {};
  /// Under bubblewrap: no network, no sight of the user's files, and nothing writable but a scratch folder.
  bool sandbox = false;
  std::stop_token stop = {};
  /// Kept out of the sandbox's sight, even if they lie among the system's files.
  std::vector<std::filesystem::path> hidden = {};
};

/// A compiler or an interpreter is not installed. The message names it and its package.
class MissingTool : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads the program in a folder, or the one that a file starts, with what it needs from beside it. Runs
/// nothing. Throws InputError if it is unreadable, too long or in another language.
homework::Program load_program(const std::filesystem::path& path);

/// What one run is given, in place of the program's members of the same names.
struct Given {
  std::string input = {};
  std::vector<std::string> arguments = {};
  int size = 0;
};

/// A recording without steps.
using Result = homework::Recording;

/// A program that is built when it is first needed, and then runs many times, one run after another. Each run
/// has a fresh folder with the program's files. Both kinds of run throw MissingTool.
class BuiltProgram {
 public:
  explicit BuiltProgram(homework::Program program, Options options = {});
  ~BuiltProgram();
  BuiltProgram(const BuiltProgram&) = delete;
  BuiltProgram& operator=(const BuiltProgram&) = delete;

  /// At full speed, for its output. `limits` replace those of the options.
  Result run(const Given& given, const std::optional<Limits>& limits = {});
  /// Returns a recording's text, which `read_recording` accepts.
  std::string record(const Given& given, const std::optional<Limits>& limits = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Builds the program for one run, with its own input, arguments and size.
Result run_plainly(const homework::Program& program, const Options& options = {});
std::string record(const homework::Program& program, const Options& options = {});

/// Why the sandbox cannot be used on this machine, in one line; nothing if it can.
std::optional<std::string> sandbox_fault();

}  // namespace queens::toolchain
