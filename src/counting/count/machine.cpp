#include "count/machine.hpp"

#include <algorithm>
#include <cmath>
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

double installed_memory() {
#ifdef _WIN32
  if (MEMORYSTATUSEX status{sizeof status}; GlobalMemoryStatusEx(&status))
    return static_cast<double>(status.ullTotalPhys);
#elif !defined(__EMSCRIPTEN__)
  auto bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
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

std::uint64_t usable_memory() {
  static const double bytes = std::min(installed_memory(), memory_quota().value_or(installed_memory()));
  return static_cast<std::uint64_t>(0.75 * bytes);
}

int usable_cores() {
  static const std::optional<double> quota = cpu_quota();
  const double cores = bound_cores();
  return static_cast<int>(std::min(cores, std::ceil(quota.value_or(cores))));
}

}  // namespace queens::counting
