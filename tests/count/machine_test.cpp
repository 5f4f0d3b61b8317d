#include "count/machine.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

namespace queens::counting {
namespace {

std::optional<double> quota_with(const std::map<std::string, std::string>& files,
                                 decltype(&cpu_quota) read = cpu_quota) {
  const auto root =
      std::filesystem::temp_directory_path() / ("queens-groups-" + std::to_string(std::random_device()()));
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  const std::optional<double> quota = read(root.string());
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CpuQuota, IsAbsentWithoutALimit) {
  EXPECT_FALSE(quota_with({}));
  EXPECT_FALSE(quota_with({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "max 100000"}}));
  EXPECT_FALSE(quota_with({{"proc/self/cgroup", "3:cpu:/"},
                           {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1"},
                           {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000"}}));
}

TEST(CpuQuota, IsTheTightestOnTheWayUp) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "150000 100000"}}), 1.5);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/pod/job/step"},
                        {"sys/fs/cgroup/pod/cpu.max", "200000 100000"},
                        {"sys/fs/cgroup/pod/job/cpu.max", "800000 100000"},
                        {"sys/fs/cgroup/pod/job/step/cpu.max", "max 100000"}}),
            2);
}

TEST(CpuQuota, IsFoundInAContainerWithVersion1) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc\n0::/"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000"}}),
            0.5);
}

TEST(MemoryQuota, IsTheTightestInEitherVersion) {
  EXPECT_FALSE(quota_with({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/memory.max", "max"}}, memory_quota));
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/pod/job"},
                        {"sys/fs/cgroup/pod/memory.max", "4294967296"},
                        {"sys/fs/cgroup/pod/job/memory.max", "max"}},
                       memory_quota),
            4294967296);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "4:cpu:/\n3:memory:/docker/abc"},
                        {"sys/fs/cgroup/memory/memory.limit_in_bytes", "536870912"}},
                       memory_quota),
            536870912);
}

#ifndef _WIN32
TEST(Slurm, GivesItsAllocationByNodeOrByCore) {
  const std::map<const char*, const char*> job = {
      {"SLURM_CPUS_ON_NODE", "1"}, {"SLURM_MEM_PER_CPU", "300"}, {"SLURM_MEM_PER_NODE", "0"}};
  for (const auto& [name, value] : job) setenv(name, value, 1);
  EXPECT_EQ(usable_cores(), 1);
  setenv("SLURM_CPUS_ON_NODE", "4", 1);
  EXPECT_EQ(slurm_memory(), 1200 << 20);
  setenv("SLURM_MEM_PER_NODE", "500", 1);
  EXPECT_EQ(slurm_memory(), 500 << 20);
  for (const auto& [name, value] : job) unsetenv(name);
  EXPECT_FALSE(slurm_memory());
}
#endif

}  // namespace
}  // namespace queens::counting
