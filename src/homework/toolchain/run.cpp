#include "toolchain/run.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "notation/unicode.hpp"
#include "queens/board.hpp"
#include "toolchain/toolchains.hpp"

namespace queens::toolchain {
namespace {

using homework::Ending;
using homework::Program;

constexpr std::size_t room_for_events = 64 << 20;

/// UTF-8 with plain line ends, however the editor saved it.
std::string clean_source(std::string_view bytes) {
  const std::string text = notation::to_utf8(bytes);
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

std::string run_and_record(const Program& program, const Options& options, std::uint32_t steps) {
  Workshop workshop(options);
  const OpenFile events(workshop.path("events"));
  events.resize(room_for_events);
  auto prepared = prepare(workshop, program, steps);
  if (const auto* failure = std::get_if<Ending>(&prepared)) return write_recording(program, "", "", *failure);

  Job& job = std::get<Job>(prepared);
  job.words.insert(job.words.end(), program.arguments.begin(), program.arguments.end());
  job.only_writable = workshop.path("events");
  job.input = program.input;
  if (!job.input.empty() && !job.input.ends_with('\n')) job.input += '\n';
  const Finished finished = workshop.run(job);
  const std::string written = events.read(room_for_events, true);
  const Ending ending{finished.how, 0, finished.message};
  if (written.empty() && finished.how == Ending::Kind::exited && finished.status != 0 &&
      !finished.errors.empty()) {
    throw std::runtime_error("the program could not be started: " +
                             finished.errors.substr(0, finished.errors.find('\n')));
  }
  if (finished.errors.find("std::bad_alloc") != std::string::npos) {
    return write_recording(program, written.substr(0, written.rfind("e crashed ")), finished.output,
                           {Ending::Kind::out_of_memory});
  }
  std::string text = write_recording(program, written, finished.output, ending);
  try {
    homework::read_recording(text);
  } catch (const InputError&) {
    // A program that forks, or writes through a stray pointer, can spoil the events. Its output still counts.
    text = write_recording(program, "s\n", finished.output, ending);
  }
  return text;
}

}  // namespace

Program load_program(const std::filesystem::path& file) {
  const std::string name = "'" + file.string() + "'";
  std::error_code unknown;
  if (is_directory(file, unknown)) throw InputError(name + " is a folder, not a program");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw InputError("cannot open " + name + ": " + std::generic_category().message(errno));
  const auto language = homework::language_of(file.filename().string());
  if (!language)
    throw InputError(name + " is not a program that can be run: its name must end in .py, .c, .cpp or .java");
  std::string bytes(homework::max_source_bytes + 1, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(stream.gcount());
  if (bytes.size() > homework::max_source_bytes)
    throw InputError(name + " is too long: a program may have 256 KiB");
  const std::string source = clean_source(bytes);
  if (source.find('\0') != std::string::npos) throw InputError(name + " is not text");
  return {*language, file.filename(), source};
}

Result run_plainly(const Program& program, const Options& options) {
  homework::Recording recording = homework::read_recording(run_and_record(program, options, 0));
  return {std::move(recording.output), recording.ending};
}

std::string record(const Program& program, const Options& options) {
  return run_and_record(program, options,
                        std::clamp<std::uint32_t>(options.limits.steps, 1, homework::max_steps));
}

std::optional<std::string> sandbox_fault() {
  try {
    Workshop workshop({.sandbox = true});
    const Finished trial = workshop.run({{workshop.tool("true", "coreutils")}});
    if (trial.succeeded()) return std::nullopt;
    if (std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").get() == '1')
      return "AppArmor blocks bubblewrap here; install the .deb of queens, or its profile as docs/marking.md "
             "shows";
    return "bubblewrap does not work here: " + trial.errors.substr(0, trial.errors.find('\n'));
  } catch (const MissingTool& missing) {
    return missing.what();
  }
}

}  // namespace queens::toolchain
