#include "toolchain/usage.hpp"

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

/// Empty if the process has gone.
std::string read_proc(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

/// A file `stat`, whose fields are numbered as in proc(5).
class Stat {
 public:
  enum Field {
    state = 3,
    user_time = 14,
    system_time,
    childrens_user_time,
    childrens_system_time,
    threads = 20
  };

  explicit Stat(const fs::path& folder) {
    const std::string text = read_proc(folder / "stat");
    std::istringstream rest(text.substr(text.rfind(')') + 1));  // The name before it may hold anything.
    fields_.assign(std::istream_iterator<std::string>(rest), {});
    fields_.resize(threads);
  }

  const std::string& text(Field field) const { return fields_[field - state]; }
  std::size_t number(Field field) const { return std::strtoul(text(field).c_str(), nullptr, 10); }

 private:
  std::vector<std::string> fields_;
};

/// The sum of lines such as "RssAnon: 12 kB".
std::size_t bytes_named(const std::string& text, std::initializer_list<std::string_view> names) {
  std::size_t kilobytes = 0;
  for (const std::string_view name : names) {
    if (const std::size_t at = text.find(name); at != std::string::npos)
      kilobytes += std::strtoul(text.c_str() + at + name.size(), nullptr, 10);
  }
  return kilobytes << 10;
}

std::size_t resident_bytes(pid_t process) {
  return bytes_named(read_proc(folder_of(process) / "status"), {"\nRssAnon:", "\nRssShmem:", "\nVmSwap:"});
}

}  // namespace

Usage usage_of(pid_t first, std::size_t most_threads) {
  Usage usage{.processes = {first}, .threads = 1};
  std::size_t ticks = 0;
  for (std::size_t next = 0; next < usage.processes.size() && usage.threads <= most_threads; ++next) {
    const fs::path folder = folder_of(usage.processes[next]);
    const Stat stat(folder);
    for (const Stat::Field field :
         {Stat::user_time, Stat::system_time, Stat::childrens_user_time, Stat::childrens_system_time})
      ticks += stat.number(field);
    usage.threads += std::max<std::size_t>(stat.number(Stat::threads), 1) - 1;
    usage.memory_bytes += resident_bytes(usage.processes[next]);
    std::error_code gone;
    for (fs::directory_iterator thread(folder / "task", gone), end;
         !gone && thread != end && usage.threads <= most_threads; thread.increment(gone)) {
      usage.is_working = usage.is_working || Stat(*thread).text(Stat::state).find_first_of("RD") == 0;
      std::istringstream children(read_proc(thread->path() / "children"));
      for (pid_t child = 0; children >> child; ++usage.threads) usage.processes.push_back(child);
    }
  }
  usage.seconds = static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  return usage;
}

std::size_t exact_memory_bytes(const std::vector<pid_t>& processes) {
  std::size_t bytes = 0;
  for (const pid_t process : processes) {
    const std::string shares = read_proc(folder_of(process) / "smaps_rollup");  // A process may forbid this.
    bytes += shares.empty() ? resident_bytes(process)
                            : bytes_named(shares, {"\nPss_Anon:", "\nPss_Shmem:", "\nSwapPss:"});
  }
  return bytes;
}

Stored stored_in_folder(const fs::path& folder, std::size_t most_files) {
  constexpr std::size_t block_bytes = 512;
  Stored stored;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, gone),
       end;
       !gone && entry != end && stored.files <= most_files; entry.increment(gone)) {
    ++stored.files;
    if (struct stat about{}; lstat(entry->path().c_str(), &about) == 0)
      stored.bytes += about.st_blocks * block_bytes;
  }
  return stored;
}

Stored stored_in_file_system(const fs::path& folder) {
  struct statvfs about{};
  if (statvfs(folder.c_str(), &about) != 0) return {};
  return {about.f_files - about.f_ffree, (about.f_blocks - about.f_bfree) * about.f_frsize};
}

}  // namespace queens::toolchain
