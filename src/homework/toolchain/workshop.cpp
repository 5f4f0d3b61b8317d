#include "toolchain/workshop.hpp"

#include <fcntl.h>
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
#include <sstream>
#include <system_error>
#include <thread>

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;
using How = homework::Ending::Kind;

constexpr auto system_path = "/usr/local/bin:/usr/bin:/bin";
constexpr rlim_t largest_file = 96 << 20;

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
                         const std::array<int, 3>& streams, const Limits& limits) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
  close_range(3, ~0U, 0);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  const auto limit = [](auto resource, rlim_t soft, rlim_t hard) {
    const rlimit both{soft, hard};
    setrlimit(resource, &both);
  };
  const auto seconds = static_cast<rlim_t>(std::ceil(limits.seconds));
  limit(RLIMIT_CPU, seconds, seconds + 1);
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

void open_up(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) open_up(entry->path());
  }
}

}  // namespace

OpenFile::OpenFile(const fs::path& path, std::string_view content)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600)) {
  if (descriptor_ < 0) fail("cannot write " + path.string());
  if (pwrite(descriptor_, content.data(), content.size(), 0) != static_cast<ssize_t>(content.size())) {
    close(descriptor_);
    fail("cannot write " + path.string());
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
  if (options_.sandbox) options_.folder.clear();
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

std::vector<std::string> Workshop::sandbox_words() const {
  std::vector<std::string> words = {find_tool("bwrap", "bubblewrap", std::getenv("PATH")), "--unshare-all",
                                    "--die-with-parent", "--cap-drop", "ALL"};
  for (const char* folder : {"/usr", "/bin", "/lib", "/lib64", "/etc", "/opt"}) {
    words.insert(words.end(), {"--ro-bind-try", folder, folder});
  }
  words.insert(words.end(),
               {"--dev", "/dev", "--proc", "/proc", "--bind", root_, root_, "--chdir", path("work")});
  for (const char* folder : {"/", "/dev", "/proc"}) words.insert(words.end(), {"--remount-ro", folder});
  words.emplace_back("--");
  return words;
}

std::vector<std::string> Workshop::environment(const Job& job) const {
  std::vector<std::string> all = job.environment;
  all.insert(all.end(), {"TMPDIR=" + path("work"), "LC_ALL=C.UTF-8", "LANGUAGE="});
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
  const std::string number = std::to_string(++jobs_);
  const OpenFile input(path("input" + number), job.input);
  const OpenFile output(path("output" + number));
  const OpenFile errors(path("errors" + number));
  std::vector<std::string> words = options_.sandbox ? sandbox_words() : std::vector<std::string>{};
  words.insert(words.end(), job.words.begin(), job.words.end());
  std::vector<std::string> settings = environment(job);
  std::vector<char*> word_pointers = pointers_to(words);
  std::vector<char*> setting_pointers = pointers_to(settings);
  const std::string folder = path("work");

  const pid_t child = fork();
  if (child < 0) fail("cannot start " + job.words.front());
  if (child == 0) {
    become(word_pointers.data(), setting_pointers.data(), folder.c_str(),
           {input.descriptor(), output.descriptor(), errors.descriptor()}, job.limits);
  }

  Finished finished;
  const auto floods = [&] { return std::max(output.size(), errors.size()) > job.limits.output_bytes; };
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(3 * job.limits.seconds);
  while (finished.how == How::exited && !has_ended(child)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    if (floods()) finished.how = How::too_much_output;
    if (std::chrono::steady_clock::now() > deadline) finished.how = How::out_of_time;
    if (options_.stop.stop_requested()) finished.how = How::stopped;
  }
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;

  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  // bubblewrap reports a signal as a shell does.
  const auto died_of = [&](int signal) {
    return WIFSIGNALED(status) ? finished.status == signal
                               : options_.sandbox && finished.status == 128 + signal;
  };
  if (finished.how == How::exited) {
    if (WIFSIGNALED(status)) finished.how = How::crashed;
    if (died_of(SIGXCPU) || died_of(SIGKILL)) finished.how = How::out_of_time;
    if (died_of(SIGXFSZ) || floods()) finished.how = How::too_much_output;
  }
  finished.output = output.read(job.limits.output_bytes);
  finished.errors = errors.read(1 << 16);
  return finished;
}

}  // namespace queens::toolchain
