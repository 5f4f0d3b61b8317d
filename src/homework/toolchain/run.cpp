#include "toolchain/run.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "queens/board.hpp"
#include "toolchain/toolchains.hpp"

namespace queens::toolchain {
namespace {

using homework::Ending;
using homework::Program;

constexpr std::size_t room_for_events = 64 << 20;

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
  std::string bytes(16 << 20, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(stream.gcount());
  if (!homework::language_of(file.filename().string()))
    throw InputError(name + " is not a program that can be run: its name must end in .py, .c, .cpp or .java");
  return homework::program_from({{file.filename(), bytes}});
}

struct BuiltProgram::State {
  Program program;
  Options options;

  std::string run(const Given& given, const std::optional<Limits>& limits, bool recorded) {
    program.input = given.input;
    program.arguments = given.arguments;
    program.size = given.size;
    Options now = options;
    now.limits = limits.value_or(options.limits);
    return run_and_record(program, now,
                          recorded ? std::clamp<std::uint32_t>(now.limits.steps, 1, homework::max_steps) : 0);
  }
};

BuiltProgram::BuiltProgram(Program program, Options options)
    : state_(new State{std::move(program), std::move(options)}) {}

BuiltProgram::~BuiltProgram() = default;

Result BuiltProgram::run(const Given& given, const std::optional<Limits>& limits) {
  return homework::read_recording(state_->run(given, limits, false));
}

std::string BuiltProgram::record(const Given& given, const std::optional<Limits>& limits) {
  return state_->run(given, limits, true);
}

Result run_plainly(const Program& program, const Options& options) {
  return BuiltProgram(program, options).run({program.input, program.arguments, program.size});
}

std::string record(const Program& program, const Options& options) {
  return BuiltProgram(program, options).record({program.input, program.arguments, program.size});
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
