#include "toolchain/toolchains.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "toolchain/layout.hpp"
#include "toolchain/recorders.hpp"

namespace queens::toolchain {
namespace {

using homework::Ending;
using homework::Program;
using Prepared = std::variant<Job, Ending>;
using Words = std::vector<std::string>;

constexpr Limits build_limits{.seconds = 60, .memory_bytes = std::size_t{2} << 30};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string unpack(const Workshop& workshop, std::string_view name) {
  return workshop.write(name, recorder_source(name));
}

std::string tool_for(const Workshop& workshop, const Program& program) {
  const homework::LanguageRow& row = row_of(program.language);
  return workshop.tool(std::string(row.tool), std::string(row.package));
}

std::string recorded_seconds(const Workshop& workshop) {
  return std::to_string(workshop.options().limits.seconds / 2);
}

/// The first error in a compiler's messages, with the first line of `source` that they name.
Ending build_failure(const Finished& build, const std::string& source) {
  if (build.how == Ending::Kind::stopped || build.how == Ending::Kind::out_of_time) return {build.how};
  if (build.errors.find("undefined reference to `main'") != std::string::npos) return {Ending::Kind::no_main};
  Ending ending{Ending::Kind::not_built};
  std::istringstream lines(build.errors);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t named = line.find(source + ":");
    if (named != std::string::npos) {
      const long number = std::strtol(line.c_str() + named + source.size() + 1, nullptr, 10);
      if (number > 0) ending.line = static_cast<int>(number);
    }
    const std::size_t error = line.find("error: ");
    const std::size_t start = error != std::string::npos ? error + 7 : line.find("undefined reference");
    if (start == std::string::npos) continue;
    ending.message = line.substr(start, 300);
    return ending;
  }
  throw std::runtime_error("the compiler failed: " + build.errors.substr(0, build.errors.find('\n')));
}

Prepared prepare_python(Workshop& workshop, const Program& program, std::uint32_t steps) {
  Job job{{tool_for(workshop, program), "-uB", unpack(workshop, "recorder.py"), workshop.path("events"),
           std::to_string(steps), recorded_seconds(workshop),
           workshop.write("work/program.py", program.sources[0].text)},
          {"PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1", "MPLBACKEND=agg"}};
  if (const auto& folder = workshop.options().folder; !folder.empty()) {
    // After the standard library, which a neighbour called random.py would otherwise hide from the recorder.
    job.environment.push_back("QUEENS_FOLDER=" + folder.string());
  }
  job.limits = workshop.options().limits;
  return job;
}

Prepared prepare_java(Workshop& workshop, const Program& program, std::uint32_t steps) {
  // The runtime that belongs to the compiler, in case another comes first on the PATH.
  const auto compiler = std::filesystem::canonical(tool_for(workshop, program));
  const auto beside = compiler.parent_path() / "java";
  const Words java = {exists(beside) ? beside.string() : workshop.tool("java", "default-jdk-headless"),
                      "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.awt.headless=true",
                      "-Djava.io.tmpdir=" + workshop.path("work")};
  const std::string source = workshop.write("work/Program.java", program.sources[0].text);
  Job build{java + Words{"-XX:TieredStopAtLevel=1", "-Xmx1g", unpack(workshop, "Instrumenter.java"), source,
                         unpack(workshop, "Recorder.java"), workshop.path("classes"),
                         steps > 0 ? "record" : "plain"}};
  if (const auto& folder = workshop.options().folder; !folder.empty()) {
    build.environment = {"QUEENS_FOLDER=" + folder.string()};
  }
  // The virtual machine reserves far more than it uses, so it is left to keep its own limit.
  build.limits = {.seconds = build_limits.seconds, .memory_bytes = 0};
  const Finished built = workshop.run(build);
  if (!built.succeeded()) return build_failure(built, source);
  if (built.output.empty()) return Ending{Ending::Kind::no_main};

  Job job{.limits = workshop.options().limits};
  job.words = java + Words{"-Xmx" + std::to_string(job.limits.memory_bytes >> 20) + "m",
                           "-Xss8m",
                           "-cp",
                           workshop.path("classes"),
                           "queens_recorder.Recorder",
                           workshop.path("events"),
                           std::to_string(steps),
                           recorded_seconds(workshop),
                           built.output};
  job.limits.memory_bytes = 0;
  return job;
}

/// The engines of <random> are templates, so the linker has no call to wrap. They are compiled only if used.
bool has_random_engine(const std::string& object_file) {
  std::ostringstream bytes;
  bytes << std::ifstream(object_file, std::ios::binary).rdbuf();
  return bytes.view().find("_ZNSt23mersenne_twister_engine") != std::string::npos ||
         bytes.view().find("_ZNSt26linear_congruential_engine") != std::string::npos;
}

Prepared prepare_native(Workshop& workshop, const Program& program, std::uint32_t steps) {
  const homework::LanguageRow& row = row_of(program.language);
  const std::string compiler = tool_for(workshop, program);
  const std::string source = workshop.write(
      "work/program" + std::string(row.suffixes.substr(0, row.suffixes.find(' '))), program.sources[0].text);
  const std::string executable = workshop.path("program");
  const Words common = {
      compiler, "-w", "-pipe", "-fno-pie", "-fno-omit-frame-pointer", "-fdiagnostics-color=never"};
  Words compile = common + Words{"-O0", "-g", "-c", source, "-o", executable + ".o"};
  if (const auto& folder = workshop.options().folder; !folder.empty())
    compile = compile + Words{"-iquote", folder};
  if (steps > 0) {
    compile = compile + Words{"-finstrument-functions", "-fsanitize=kernel-address",
                              "-fsanitize-coverage=trace-pc,trace-cmp"};
  }
  // The error to report is the first standard's.
  std::optional<Finished> failure;
  for (std::string_view standards = row.standards; !standards.empty();) {
    const std::string standard(notation::take_word(standards, " "));
    const Finished built = workshop.run({compile + Words{standard}, {}, {}, build_limits});
    failure = built.succeeded() ? std::optional<Finished>() : failure.value_or(built);
    if (!failure || built.how != Ending::Kind::exited) break;
  }
  if (failure) return build_failure(*failure, source);

  // A global called `open` or `clock` must not take the place of the function that the recorder calls.
  workshop.run(
      {{workshop.tool("objcopy", "binutils"), "--wildcard", "-L", "!main", "-L", "[a-z]*", executable + ".o"},
       {},
       {},
       build_limits});
  for (const char* header : {"libstdcxx.h", "steps.h", "values.h"}) unpack(workshop, header);
  const Words link = {"-O1",
                      "-no-pie",
                      "-pthread",
                      "-Wl,--wrap=malloc,--wrap=calloc,--wrap=_Znam",
                      "-Wl,--wrap=rand,--wrap=random,--wrap=lrand48,--wrap=drand48",
                      has_random_engine(executable + ".o") ? "-DHAS_ENGINE=true" : "-DHAS_ENGINE=false",
                      executable + ".o",
                      "-xc",
                      unpack(workshop, "recorder.c"),
                      "-lm",
                      "-o",
                      executable};
  const Finished built = workshop.run({common + link, {}, {}, build_limits});
  if (!built.succeeded()) return build_failure(built, source);
  return Job{
      .words = {executable},
      .environment = {"QUEENS_EVENTS=" + workshop.path("events"), "QUEENS_STEPS=" + std::to_string(steps),
                      "QUEENS_SECONDS=" + recorded_seconds(workshop),
                      "QUEENS_LAYOUT=" +
                          workshop.write("layout", steps > 0 ? describe_layout(executable, source) : "")},
      .limits = workshop.options().limits};
}

}  // namespace

Prepared prepare(Workshop& workshop, const Program& program, std::uint32_t steps) {
  constexpr std::array builders = {prepare_python, prepare_native, prepare_java,
                                   prepare_python};  // In the order of Toolchain.
  const auto build = builders.at(static_cast<std::size_t>(row_of(program.language).toolchain));
  Prepared prepared = build(workshop, program, steps);
  // An error is the program's own only if it is still there without our additions.
  const Ending* failure = std::get_if<Ending>(&prepared);
  if (steps > 0 && failure != nullptr && failure->kind == Ending::Kind::not_built)
    return build(workshop, program, 0);
  return prepared;
}

}  // namespace queens::toolchain
