#include "count/machine.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>
#endif

namespace queens::counting {
namespace {

int bound_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Version 2 writes "QUOTA PERIOD" or "max PERIOD". Version 1 has a file for each, and -1 for no quota.
std::optional<double> cores_of_group(const std::string& folder) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

// With no limit, version 2 writes "max" and version 1 a huge number.
std::optional<double> bytes_of_group(const std::string& folder) {
  for (const char* const file : {"/memory.max", "/memory.limit_in_bytes"}) {
    if (double bytes = 0; std::ifstream(folder + file) >> bytes && bytes > 0) return bytes;
  }
  return std::nullopt;
}

template <class Read>
std::optional<double> tightest_quota(const std::string& root, const std::string& controller,
                                     Read quota_of_group) {
#ifdef __EMSCRIPTEN__
  return std::nullopt;  // There are no files, and a stream would cost the site 30 KB.
#endif
  const std::string wanted = "," + controller + ",", unified = root + "/sys/fs/cgroup",
                    separate = unified + "/" + controller;
  std::optional<double> tightest;
  std::ifstream groups(root + "/proc/self/cgroup");
  // Each line is "NUMBER:CONTROLLERS:PATH", with no controllers in version 2.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(wanted) == std::string::npos) continue;
    // Every group above limits this one. In a container, its own group is mounted as the topmost.
    const std::string& top = controllers.empty() ? unified : separate;
    for (std::size_t end = path.size(); end != std::string::npos;
         end = end == 0 ? std::string::npos : path.rfind('/', end - 1)) {
      const std::optional<double> quota = quota_of_group(top + path.substr(0, end));
      if (quota && (!tightest || *quota < *tightest)) tightest = quota;
    }
  }
  return tightest;
}

// Nothing unless the variable holds a number above 0, which to Slurm means no limit.
std::optional<double> number_in(const char* variable) {
  const char* const text = std::getenv(variable);
  const long number = text == nullptr ? 0 : std::strtol(text, nullptr, 10);
  return number > 0 ? std::optional<double>(number) : std::nullopt;
}

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
std::optional<double> soft_limit(int resource) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return static_cast<double>(limit.rlim_cur);
}
#endif

// The program and its libraries count towards `ulimit -v`.
std::optional<double> addresses_left() {
#ifdef __linux__
  if (double pages = 0; soft_limit(RLIMIT_AS) && std::ifstream("/proc/self/statm") >> pages)
    return std::max(0.0, *soft_limit(RLIMIT_AS) - pages * static_cast<double>(sysconf(_SC_PAGESIZE)));
#endif
  return std::nullopt;
}

double installed_memory() {
#ifdef _WIN32
  if (MEMORYSTATUSEX status{sizeof status}; GlobalMemoryStatusEx(&status))
    return static_cast<double>(status.ullTotalPhys);
#elif !defined(__EMSCRIPTEN__)
  auto bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA})
    bytes = std::min(bytes, soft_limit(resource).value_or(bytes));
  if (bytes > 0) return bytes;
#endif
  return 4e9;
}

}  // namespace

std::string host_name() {
#ifdef _WIN32
  std::string name(256, '\0');
  if (auto length = static_cast<DWORD>(name.size());
      GetComputerNameExA(ComputerNameDnsHostname, name.data(), &length))
    return name.substr(0, length);
#else
  if (utsname names{}; uname(&names) >= 0) return names.nodename;
#endif
  return {};
}

std::optional<double> cpu_quota(const std::string& root) {
  return tightest_quota(root, "cpu", cores_of_group);
}

std::optional<double> memory_quota(const std::string& root) {
  return tightest_quota(root, "memory", bytes_of_group);
}

std::optional<double> slurm_cores() { return number_in("SLURM_CPUS_ON_NODE"); }

std::optional<double> slurm_memory() {
  constexpr double megabyte = 1 << 20;
  if (const auto for_node = number_in("SLURM_MEM_PER_NODE")) return *for_node * megabyte;
  const auto for_core = number_in("SLURM_MEM_PER_CPU");
  return for_core ? std::optional(*for_core * slurm_cores().value_or(1) * megabyte) : std::nullopt;
}

std::uint64_t usable_memory() {
  static const double all = installed_memory();
  static const double allowed = std::min({all, memory_quota().value_or(all), slurm_memory().value_or(all)});
  static const double bytes = std::min(0.75 * allowed, addresses_left().value_or(all));
  return static_cast<std::uint64_t>(bytes);
}

std::uint64_t memory_to_start_a_thread() {
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
  // glibc sets aside 64 MB of addresses for each thread's heap, and twice that while it aligns them.
  constexpr std::uint64_t stack = 8 << 20, heap = 128 << 20;
  if (soft_limit(RLIMIT_AS)) return stack + heap;
  if (soft_limit(RLIMIT_DATA)) return stack;
#endif
  return 0;
}

int usable_cores() {
  static const std::optional<double> quota = cpu_quota();
  const double cores = bound_cores();
  return static_cast<int>(std::min({cores, std::ceil(quota.value_or(cores)), slurm_cores().value_or(cores)}));
}

}  // namespace queens::counting
