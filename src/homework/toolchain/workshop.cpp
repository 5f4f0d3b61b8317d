#include "toolchain/workshop.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <system_error>
#include <thread>
#include <utility>

#include "toolchain/sandbox.hpp"
#include "toolchain/usage.hpp"

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;
using How = homework::Ending::Kind;

constexpr auto system_path = "/usr/local/bin:/usr/bin:/bin";
constexpr rlim_t largest_file = 96 << 20;  // Above a recorder's events, and above any output.
constexpr std::size_t most_stored_bytes = 64 << 20;
constexpr std::size_t most_stored_files = 10'000;

[[noreturn]] void fail(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::string find_tool(const std::string& name, std::string_view package, const char* search_path) {
  std::istringstream folders(search_path != nullptr ? search_path : system_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path(folder) / name;
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  throw MissingTool((name + " is not installed; on Debian and Ubuntu its package is ").append(package));
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Runs between fork and exec in a program with threads, so it makes system calls and nothing else.
[[noreturn]] void become(char** words, char** environment, const char* folder,
                         const std::array<int, 4>& streams, const Limits& limits) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // So that an orphan is still found below it.
  for (int stream = 0; stream < 4; ++stream) dup2(streams[stream], stream);
  close_range(4, ~0U, 0);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  const auto limit = [](auto resource, rlim_t soft, rlim_t hard) {
    const rlimit both{soft, hard};
    setrlimit(resource, &both);
  };
  const auto seconds = static_cast<rlim_t>(std::ceil(limits.seconds));
  limit(RLIMIT_CPU, seconds + 1, seconds + 2);
  limit(RLIMIT_CORE, 0, 0);
  limit(RLIMIT_FSIZE, largest_file, largest_file);
  if (limits.memory_bytes > 0) limit(RLIMIT_DATA, limits.memory_bytes, limits.memory_bytes);
  if (chdir(folder) == 0) execve(words[0], words, environment);
  _exit(127);
}

/// Leaves the child unreaped, so that its number still names its group.
bool has_ended(pid_t child) {
  siginfo_t about{};
  return waitid(P_PID, child, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

/// Ends the child and all that it has started, and returns its status.
int end_all(pid_t child) {
  kill(-child, SIGSTOP);  // They start no more while they are being listed.
  for (const pid_t process : usage_of(child, SIZE_MAX).processes) kill(process, SIGKILL);
  kill(-child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

Finished cut_short(How how, std::string what) { return {.how = how, .message = std::move(what)}; }

Finished wrote_too_much() {
  return cut_short(How::too_much_output, "It writes more than " + std::to_string(most_stored_bytes >> 20) +
                                             " MiB of files, or more than " +
                                             std::to_string(most_stored_files) + " of them");
}

Finished ended_by(int signal) {
  if (signal == SIGXCPU) return {.how = How::out_of_time};
  if (signal == SIGXFSZ) return wrote_too_much();
  if (signal == SIGKILL) return cut_short(How::lacking, "The system killed it, perhaps for want of memory.");
  const char* const name = sigdescr_np(signal);
  return {.how = How::crashed, .status = signal, .message = name != nullptr ? name : "A signal"};
}

/// Holds a program and all that it starts to the limits. Time in the queue for a processor counts against
/// none of them, so that a busy machine changes no result.
class Warden {
 public:
  Warden(pid_t child, const Limits& limits, fs::path folder, std::optional<Sandbox> sandbox)
      : child_(child), limits_(limits), folder_(std::move(folder)), sandbox_(std::move(sandbox)) {}

  /// The limit that it has passed, if any.
  std::optional<Finished> look() {
    const Clock::time_point now = Clock::now();
    if (now - last_look_ < between_looks) return std::nullopt;
    // After a long gap, as when we were suspended, nothing is known of the time between.
    const Seconds passed = std::min<Seconds>(now - std::exchange(last_look_, now), 5 * between_looks);
    const Usage usage = usage_of(child_, most_threads_);
    watched_ += passed;
    if (!usage.is_working) waited_ += passed;

    if (usage.threads > most_threads_) {
      return cut_short(How::out_of_memory,
                       "It starts more than " + std::to_string(most_threads_) + " processes or threads");
    }
    if (usage.memory_bytes > limits_.memory_bytes &&
        exact_memory_bytes(usage.processes) > limits_.memory_bytes)
      return Finished{.how = How::out_of_memory};
    if (stores_too_much(usage)) return wrote_too_much();
    if (usage.seconds > limits_.seconds || waited_.count() > 3 * limits_.seconds)
      return Finished{.how = How::out_of_time};
    if (watched_.count() > 60 + 30 * limits_.seconds)
      return cut_short(How::lacking, "This machine is too busy to give it its time.");
    return std::nullopt;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  static constexpr std::chrono::milliseconds between_looks{20};

  bool stores_too_much(const Usage& usage) const {
    const auto is_full = [](const Stored& stored) {
      return stored.files > most_stored_files || stored.bytes >= most_stored_bytes;
    };
    if (!sandbox_) return is_full(stored_in_folder(folder_, most_stored_files));
    // The first two are bubblewrap's own, which see our files until they have set the sandbox up.
    if (usage.processes.size() < 3) return false;
    const std::string root = "/proc/" + std::to_string(usage.processes[2]) + "/root";
    return std::ranges::any_of(sandbox_->private_folders(), [&](const fs::path& folder) {
      return is_full(stored_in_file_system(root + folder.string()));
    });
  }

  pid_t child_;
  Limits limits_;
  fs::path folder_;
  std::optional<Sandbox> sandbox_;
  /// A pool has a worker for each processor, and the same program must pass on a large machine.
  std::size_t most_threads_ = 256 + 2 * std::size_t{std::thread::hardware_concurrency()};
  Clock::time_point last_look_ = Clock::now();
  Seconds watched_{};
  Seconds waited_{};
};

void open_up(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) open_up(entry->path());
  }
}

}  // namespace

OpenFile::OpenFile(const fs::path& path, std::string_view content)
    : OpenFile(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600), path, content) {
}

OpenFile OpenFile::in_memory(std::string_view content) {
  return {memfd_create("stream", MFD_CLOEXEC), "a program's stream", content};
}

OpenFile::OpenFile(int descriptor, const std::string& name, std::string_view content)
    : descriptor_(descriptor) {
  if (descriptor_ < 0) fail("cannot write " + name);
  if (pwrite(descriptor_, content.data(), content.size(), 0) != static_cast<ssize_t>(content.size())) {
    close(descriptor_);
    fail("cannot write " + name);
  }
}

OpenFile::~OpenFile() { close(descriptor_); }

std::size_t OpenFile::size() const {
  struct stat about{};
  return fstat(descriptor_, &about) == 0 ? about.st_size : 0;
}

void OpenFile::resize(std::size_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("cannot make room for the recording");
}

std::string OpenFile::read(std::size_t most, bool to_first_zero) const {
  std::string text;
  std::vector<char> block(1 << 16);
  while (text.size() < most) {
    const ssize_t count = pread(descriptor_, block.data(), std::min(block.size(), most - text.size()),
                                static_cast<off_t>(text.size()));
    if (count <= 0) break;
    const std::string_view part(block.data(), count);
    const std::size_t zero = to_first_zero ? part.find('\0') : std::string_view::npos;
    text += part.substr(0, zero);
    if (zero != std::string_view::npos) break;
  }
  return text;
}

Workshop::Workshop(Options options) : options_(std::move(options)) {
  std::string name = fs::absolute(fs::temp_directory_path()) / "queens-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail("cannot make a scratch folder");
  root_ = name;
  fs::create_directory(root_ / "work");
}

Workshop::~Workshop() {
  open_up(root_);
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string Workshop::write(std::string_view name, std::string_view content) const {
  const OpenFile file(path(name), content);
  return path(name);
}

std::string Workshop::tool(const std::string& name, std::string_view package) const {
  return find_tool(name, package, options_.sandbox ? system_path : std::getenv("PATH"));
}

std::vector<std::string> Workshop::environment(const Job& job) const {
  std::vector<std::string> all = job.environment;
  all.insert(all.end(), {"TMPDIR=" + path("work"), "LC_ALL=C.UTF-8", "LANGUAGE="});
  all.emplace_back("OMP_WAIT_POLICY=passive");  // A thread that spins uses more time on a busy machine.
  if (options_.sandbox) {
    all.insert(all.end(), {std::string("PATH=").append(system_path), "HOME=" + path("work")});
    return all;
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string_view name = setting.substr(0, setting.find('=') + 1);
    if (std::ranges::none_of(all, [&](const std::string& own) { return own.starts_with(name); })) {
      all.emplace_back(setting);
    }
  }
  return all;
}

Finished Workshop::run(const Job& job) {
  const OpenFile input = OpenFile::in_memory(job.input);
  const OpenFile output = OpenFile::in_memory();
  const OpenFile errors = OpenFile::in_memory();
  const OpenFile signal_report = OpenFile::in_memory();
  const std::string folder = path("work");
  std::optional<Sandbox> sandbox;
  std::vector<std::string> words = job.words;
  if (options_.sandbox) {
    sandbox = {root_, folder, job.only_writable, options_.hidden, most_stored_bytes};
    words = sandbox->arguments(job.words);
    words.insert(words.begin(), find_tool("bwrap", "bubblewrap", std::getenv("PATH")));
  }
  std::vector<std::string> settings = environment(job);
  std::vector<char*> word_pointers = pointers_to(words);
  std::vector<char*> setting_pointers = pointers_to(settings);

  const pid_t child = fork();
  if (child < 0) fail("cannot start " + job.words.front());
  if (child == 0) {
    become(word_pointers.data(), setting_pointers.data(), folder.c_str(),
           {input.descriptor(), output.descriptor(), errors.descriptor(), signal_report.descriptor()},
           job.limits);
  }

  // A virtual machine keeps the limit for its heap, and needs room for itself beside that.
  Limits whole = job.limits;
  if (whole.memory_bytes == 0)
    whole.memory_bytes = 2 * std::max(options_.limits.memory_bytes, Limits{}.memory_bytes);
  Warden warden(child, whole, folder, sandbox);
  const auto floods = [&] { return std::max(output.size(), errors.size()) > job.limits.output_bytes; };
  std::optional<Finished> cut_off;
  while (!cut_off && !has_ended(child)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    cut_off = warden.look();
    if (floods()) cut_off = {.how = How::too_much_output};
    if (options_.stop.stop_requested()) cut_off = {.how = How::stopped};
  }
  const int status = end_all(child);

  Finished finished{.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)};
  const bool is_reported = sandbox && WIFEXITED(status) && finished.status > 128 && signal_report.size() > 0;
  if (is_reported) finished.status -= 128;
  if (cut_off) {
    finished = *cut_off;
  } else if (floods()) {
    finished.how = How::too_much_output;
  } else if (is_reported || WIFSIGNALED(status)) {
    finished = ended_by(finished.status);
  }
  finished.output = output.read(job.limits.output_bytes);
  finished.errors = errors.read(1 << 16);
  return finished;
}

}  // namespace queens::toolchain
