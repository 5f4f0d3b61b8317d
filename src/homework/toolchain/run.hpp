// Building and running a user's program, with the user's own tools and under limits.
// Everything here may be called from several threads at once, and leaves no process or file behind.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>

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
  /// Where the program's own modules and headers are. Not used in the sandbox.
  std::filesystem::path folder = {};
  std::stop_token stop = {};
  /// Kept out of the sandbox's sight, even if they lie among the system's files.
  std::vector<std::filesystem::path> hidden = {};
};

/// A compiler or an interpreter is not installed. The message names it and its package.
class MissingTool : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads a source file, and runs nothing. Throws InputError if it is unreadable, too long or in another
/// language.
homework::Program load_program(const std::filesystem::path& file);

struct Result {
  std::string output;
  homework::Ending ending;
};

/// Runs the program at full speed, for its output. Throws MissingTool.
Result run_plainly(const homework::Program& program, const Options& options = {});

/// Runs the program, and returns a recording's text, which `read_recording` accepts. Throws MissingTool.
std::string record(const homework::Program& program, const Options& options = {});

/// Why the sandbox cannot be used on this machine, in one line; nothing if it can.
std::optional<std::string> sandbox_fault();

}  // namespace queens::toolchain
