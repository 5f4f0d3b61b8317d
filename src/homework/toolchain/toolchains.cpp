#include "toolchain/toolchains.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "recording/source/caller.hpp"
#include "recording/source/native.hpp"
#include "toolchain/layout.hpp"

namespace queens::toolchain {
namespace {

using homework::Ending;
using homework::Hooks;
using homework::Program;
using Words = std::vector<std::string>;

constexpr Limits build_limits{.seconds = 60, .memory_bytes = std::size_t{2} << 30};
/// A virtual machine reserves far more than it uses, so it is left to keep its own limit.
constexpr Limits own_memory_limit{.seconds = build_limits.seconds, .memory_bytes = 0};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string tool_for(const Workshop& workshop, const Program& program) {
  const homework::LanguageRow& row = row_of(program.language);
  return workshop.tool(std::string(row.tool), std::string(row.package));
}

std::string mebibytes(const Workshop& workshop) {
  return std::to_string(workshop.options().limits.memory_bytes >> 20);
}

Build failed(const Finished& compiler, const std::string& folder, const Program& program) {
  if (compiler.how == Ending::Kind::stopped) return {Ending{compiler.how}};
  const bool was_cut_off =
      compiler.how != Ending::Kind::exited && compiler.how != Ending::Kind::too_much_output;
  if (const auto error = homework::first_error(compiler.errors, folder, program); error && !was_cut_off)
    return {error};
  const std::string why = compiler.errors.empty() ? "it needs more time or memory than it is given"
                                                  : compiler.errors.substr(0, compiler.errors.find('\n'));
  return {Ending{Ending::Kind::lacking, 0, "The compiler itself failed: " + why + "."}};
}

Build build_python(Workshop& workshop, const Program& program, bool is_recorded) {
  return {.job = {{tool_for(workshop, program), is_recorded ? "-uB" : "-B",
                   workshop.path("recorders/recorder.py"), workshop.path("events"), workshop.path("request")},
                  {"PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1", "MPLBACKEND=agg",
                   "SDL_VIDEODRIVER=none", "PYGAME_HIDE_SUPPORT_PROMPT=1"}}};
}

Build build_javascript(Workshop& workshop, const Program& program, bool /*is_recorded*/) {
  const char* own_modules = workshop.options().sandbox ? nullptr : std::getenv("NODE_PATH");
  return {
      .job = {{tool_for(workshop, program), "--max-old-space-size=" + mebibytes(workshop),
               workshop.path("recorders/node.mjs"), workshop.path("events"), workshop.path("request")},
              {std::string("NODE_PATH=/usr/share/nodejs:").append(own_modules != nullptr ? own_modules : "")},
              {},
              own_memory_limit}};
}

Build build_java(Workshop& workshop, const Program& program, bool is_recorded) {
  // The runtime that belongs to the compiler, in case another comes first on the PATH.
  const auto compiler = std::filesystem::canonical(tool_for(workshop, program));
  const auto beside = compiler.parent_path() / "java";
  const Words java = {exists(beside) ? beside.string() : workshop.tool("java", "default-jdk-headless"),
                      "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.awt.headless=true",
                      "-Djava.io.tmpdir=" + workshop.path("work")};
  const std::string classes = workshop.path(is_recorded ? "recorded" : "plain");
  const std::string folder = workshop.path("sources/");
  const auto caller = homework::caller_for(program);
  Words words =
      java +
      Words{"-XX:TieredStopAtLevel=1",
            "-Xmx1g",
            workshop.path("recorders/Instrumenter.java"),
            workshop.path("recorders/Recorder.java"),
            classes,
            is_recorded ? "record" : "plain",
            caller ? std::string(caller->function.owner).append(".").append(caller->function.name) : ""};
  write_files(workshop, "sources/", program.sources);
  for (const homework::File& source : program.sources) words.push_back(folder + source.name);
  const Finished built = workshop.run({words, {}, {}, own_memory_limit});
  if (!built.succeeded()) return failed(built, folder, program);
  if (built.output.empty()) return {Ending{Ending::Kind::no_main}};
  return {.job = {java + Words{"-Xmx" + mebibytes(workshop) + "m", "-Xss8m", "-cp", classes,
                               "queens_recorder.Recorder", workshop.path("events"), built.output},
                  {},
                  {},
                  own_memory_limit}};
}

class GccBuild {
 public:
  GccBuild(Workshop& workshop, const Program& program, bool is_recorded)
      : workshop_(workshop),
        program_(program),
        is_recorded_(is_recorded),
        executable_(workshop.path(is_recorded ? "recorded" : "plain")),
        folder_(workshop.path("sources/")),
        common_{tool_for(workshop, program),
                "-pipe",
                "-fno-pie",
                "-fno-omit-frame-pointer",
                "-fdiagnostics-color=never",
                "-fno-diagnostics-show-caret"} {}

  Build run() {
    const Finished compiled = compile_somehow();
    if (!compiled.succeeded()) return failed(compiled, folder_, program_);
    if (const Finished linked = link(); !linked.succeeded()) return failed(linked, folder_, program_);
    if (access(executable_.c_str(), X_OK) != 0) {
      return {Ending{Ending::Kind::lacking, 0,
                     "The temporary folder does not let programs run. Set TMPDIR to one that does."}};
    }
    const std::string layout = workshop_.write(is_recorded_ ? "recorded.layout" : "plain.layout",
                                               describe_layout(executable_, folder_, program_));
    // With one thread the whole search is seen, unless the program asks for more.
    return {.job = {{executable_},
                    {"QUEENS_EVENTS=" + workshop_.path("events"), "QUEENS_LAYOUT=" + layout,
                     "OMP_NUM_THREADS=1"}},
            .warnings = is_recorded_ ? warnings(compiled) : std::vector<homework::Warning>()};
  }

 private:
  Finished compile(Hooks hooks, std::size_t dialect, const Words& options) {
    native_ = homework::native_build(program_, hooks);
    write_files(workshop_, "sources/", native_.files);
    Words words = common_ + native_.dialects.at(dialect) + options + homework::warning_options() +
                  Words{"-O0", "-g", "-iquote", folder_, "-idirafter", workshop_.path("recorders/include")};
    if (native_.uses_openmp) words.emplace_back("-fopenmp");
    for (const std::string& unit : native_.units) {
      const bool is_c =
          homework::language_of(unit) == homework::Language::c && program_.language == homework::Language::c;
      words = words + Words{is_c ? "-xc" : "-xc++", folder_ + unit};
    }
    return workshop_.run({words, {}, {}, build_limits});
  }

  /// Into one object file. An error is the program's own only if it is still there without our hooks.
  Finished compile_somehow() {
    Words checked = {"-r",
                     "-nostdlib",
                     "-Wl,-d",
                     "-o",
                     executable_ + ".o",
                     "-fsanitize=bounds-strict",
                     "-D_GLIBCXX_ASSERTIONS"};
    if (is_recorded_) {
      checked = checked + Words{"-finstrument-functions", "-fsanitize=kernel-address",
                                "--param=asan-globals=1", "-fsanitize-coverage=trace-pc,trace-cmp"};
    }
    const Hooks hooks = is_recorded_ ? Hooks::results : Hooks::checks;
    do {
      Finished built = compile(hooks, dialect_, checked);
      if (built.succeeded() || built.how == Ending::Kind::stopped) return built;
    } while (++dialect_ < native_.dialects.size());
    return compile(Hooks::without, dialect_ = 0, checked);
  }

  /// GCC's hooks make it warn of a missing return that cannot happen, and hide an ignored `at[0] == 1;`. So
  /// where either is likely, it is asked again without them.
  std::vector<homework::Warning> warnings(const Finished& compiled) {
    std::vector<homework::Warning> found = homework::warnings_in(compiled.errors, folder_, program_);
    bool may_hide_one = false;
    std::istringstream lines(program_.text());
    for (std::string line; std::getline(lines, line);) {
      const std::size_t comparison = line.find("==");
      may_hide_one =
          may_hide_one || (comparison == line.find_first_of("=(") &&
                           line.find(';', comparison) != line.npos && line.find("return") == line.npos);
    }
    if (found.empty() && !may_hide_one) return found;
    const Finished again =
        compile(Hooks::without, dialect_,
                found.empty() ? Words{"-fsyntax-only"} : Words{"-r", "-nostdlib", "-o", executable_ + ".o"});
    return homework::warnings_in(again.errors, folder_, program_);
  }

  /// The engines of <random> are templates, so the linker has no call to wrap. They are compiled only if
  /// used.
  bool has_random_engine() const {
    std::ostringstream bytes;
    bytes << std::ifstream(executable_ + ".o", std::ios::binary).rdbuf();
    return bytes.view().find("_ZNSt23mersenne_twister_engine") != std::string::npos ||
           bytes.view().find("_ZNSt26linear_congruential_engine") != std::string::npos;
  }

  Finished link() {
    // A global called `open` or `clock` must not take the place of the function that the recorder calls.
    const Words hide = {workshop_.tool("objcopy", "binutils"),
                        "--wildcard",
                        "-L",
                        "!main",
                        "-L",
                        "[a-z]*",
                        executable_ + ".o"};
    workshop_.run({hide, {}, {}, build_limits});
    Words words = common_ + Words{"-w",
                                  "-O1",
                                  "-no-pie",
                                  "-pthread",
                                  "-Wl,--wrap=malloc,--wrap=calloc,--wrap=_Znam",
                                  "-Wl,--wrap=rand,--wrap=random,--wrap=lrand48,--wrap=drand48",
                                  "-Wl,--wrap=system,--wrap=sleep,--wrap=usleep,--wrap=nanosleep",
                                  has_random_engine() ? "-DHAS_ENGINE=true" : "-DHAS_ENGINE=false",
                                  executable_ + ".o",
                                  "-xc",
                                  workshop_.path("recorders/recorder.c"),
                                  "-lm",
                                  "-o",
                                  executable_};
    if (native_.uses_openmp) words.emplace_back("-fopenmp");
    return workshop_.run({words, {}, {}, build_limits});
  }

  Workshop& workshop_;
  const Program& program_;
  bool is_recorded_;
  std::string executable_;
  std::string folder_;
  Words common_;
  homework::NativeBuild native_;
  std::size_t dialect_ = 0;
};

Build build_native(Workshop& workshop, const Program& program, bool is_recorded) {
  return GccBuild(workshop, program, is_recorded).run();
}

}  // namespace

void write_files(const Workshop& workshop, const std::string& folder,
                 const std::vector<homework::File>& files) {
  for (const auto& [name, text] : files) {
    const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == "..")
      throw std::runtime_error("'" + name + "' is not within the program's folder");
    create_directories(std::filesystem::path(workshop.path(folder + path.string())).parent_path());
    workshop.write(folder + path.string(), text);
  }
}

Build build(Workshop& workshop, const Program& program, bool is_recorded) {
  constexpr std::array builders = {build_python, build_native, build_java,
                                   build_javascript};  // As in Toolchain.
  return builders.at(static_cast<std::size_t>(row_of(program.language).toolchain))(workshop, program,
                                                                                   is_recorded);
}

}  // namespace queens::toolchain
