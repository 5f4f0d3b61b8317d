#include "toolchain/run.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "queens/board.hpp"
#include "recording/source/caller.hpp"
#include "recording/value.hpp"
#include "toolchain/recorders.hpp"
#include "toolchain/toolchains.hpp"

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;
using homework::Ending;
using homework::File;
using homework::Program;

constexpr std::size_t room_for_events = 64 << 20;

/// Data is also put where the program would find it if it were started in its own folder.
std::vector<File> working_files(const Program& program) {
  std::vector<File> files = program.data;
  const std::string own = fs::path(program.sources.at(0).name).remove_filename();
  for (const auto& [name, text] : program.data) {
    if (!own.empty() && name.starts_with(own)) files.push_back({name.substr(own.size()), text});
  }
  return files;
}

/// The text of the only file that the program wrote, if it wrote just one.
std::string written_file(const fs::path& folder, const std::vector<File>& given, std::size_t most_bytes) {
  std::vector<std::string> written;
  std::error_code unknown;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
    if (!is_regular_file(entry.symlink_status(unknown)) || entry.file_size(unknown) > most_bytes) continue;
    std::ostringstream text;
    text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    if (std::ranges::count(given, File{entry.path().filename(), text.str()}) == 0)
      written.push_back(text.str());
  }
  return written.size() == 1 && written[0].find('\0') == std::string::npos ? written[0] : "";
}

/// C++ says which exception it ends with, and C which assertion failed, only on its standard error.
void name_the_abort(std::string& events, std::string_view errors) {
  constexpr std::string_view aborted = "\"Aborted\"\n";
  const std::size_t thrown = errors.rfind("what():  ");
  const std::size_t start = thrown != errors.npos ? thrown + 9 : errors.rfind("Assertion `");
  if (!events.ends_with(aborted) || start == errors.npos) return;
  const std::string_view words = errors.substr(start, errors.find('\n', start) - start);
  events.replace(events.size() - aborted.size(), aborted.size(),
                 homework::json_string(words.substr(0, 300)) + "\n");
}

}  // namespace

struct BuiltProgram::State {
  State(Program source, Options options) : program(std::move(source)), workshop(std::move(options)) {
    std::vector<File> recorders;
    for (const auto& [name, text] : recorder_files())
      recorders.push_back({std::string(name), std::string(text)});
    write_files(workshop, "recorders/", recorders);
  }

  /// Returns a recording's text. With no steps, it has only the output and the ending.
  std::string run(const Given& given, const Limits& limits, std::uint32_t steps) {
    program.input = given.input;
    program.arguments = given.arguments;
    program.size = given.size;
    std::optional<Build>& built = builds.at(steps > 0 ? 1 : 0);
    if (!built) built = build(workshop, program, steps > 0);
    if (built->failure) return write_recording(program, "", "", *built->failure);

    const OpenFile events(workshop.path("events"));
    events.resize(room_for_events);
    const std::vector<File> files = working_files(program);
    std::error_code ignored;
    fs::remove_all(workshop.path("work"), ignored);
    fs::create_directory(workshop.path("work"));
    write_files(workshop, "work/", files);
    workshop.write("request", recorder_request(program));
    Finished finished = workshop.run(job_for(built->job, limits, steps));
    if (notation::trimmed(finished.output).empty())
      finished.output += written_file(workshop.path("work"), files, limits.output_bytes);
    return recording_of(finished, events.read(room_for_events, true), built->warnings);
  }

  Job job_for(Job job, const Limits& limits, std::uint32_t steps) const {
    job.words.insert(job.words.end(), program.arguments.begin(), program.arguments.end());
    if (caller_for(program)) job.words.push_back(std::to_string(size_to_call_with(program)));
    job.environment.insert(job.environment.end(), {"QUEENS_STEPS=" + std::to_string(steps),
                                                   "QUEENS_SECONDS=" + std::to_string(limits.seconds / 2)});
    const bool limits_itself = job.limits.memory_bytes == 0;
    job.limits = limits;
    if (limits_itself) job.limits.memory_bytes = 0;
    job.only_writable = workshop.path("events");
    job.input = program.input;
    if (!job.input.empty() && !job.input.ends_with('\n')) job.input += '\n';
    return job;
  }

  std::string recording_of(const Finished& finished, std::string events,
                           const std::vector<homework::Warning>& warnings) const {
    Ending ending{finished.how, 0, finished.message};
    const auto said = [&](std::string_view words) {
      return finished.errors.find(words) != std::string::npos;
    };
    if (said("heap out of memory")) {
      ending = {Ending::Kind::out_of_memory};
    } else if (events.empty() && (finished.status != 0 || finished.how == Ending::Kind::crashed)) {
      // A recorder would have written a step, or how it crashed.
      const std::string why = finished.errors.empty() ? "its variables may need more memory than it is given"
                                                      : finished.errors.substr(0, finished.errors.find('\n'));
      ending = {Ending::Kind::lacking, 0, "It could not be started: " + why + "."};
    }
    name_the_abort(events, finished.errors);
    std::string text = write_recording(program, events, finished.output, ending, warnings);
    try {
      homework::read_recording(text);
    } catch (const InputError&) {
      // A program that forks, or writes through a stray pointer, can spoil the events. Its output still
      // counts.
      text = write_recording(program, "s\n", finished.output, ending, warnings);
    }
    return text;
  }

  Program program;
  Workshop workshop;
  std::array<std::optional<Build>, 2> builds;  ///< Plain and recorded.
};

BuiltProgram::BuiltProgram(Program program, Options options)
    : state_(std::make_unique<State>(std::move(program), std::move(options))) {}

BuiltProgram::~BuiltProgram() = default;

Result BuiltProgram::run(const Given& given, const std::optional<Limits>& limits) {
  return homework::read_recording(state_->run(given, limits.value_or(state_->workshop.options().limits), 0));
}

std::string BuiltProgram::record(const Given& given, const std::optional<Limits>& limits) {
  const Limits now = limits.value_or(state_->workshop.options().limits);
  return state_->run(given, now, std::clamp<std::uint32_t>(now.steps, 1, homework::max_steps));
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
