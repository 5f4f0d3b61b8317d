#include "count/machine.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <random>

namespace queens::counting {
namespace {

std::optional<double> quota_with(const std::map<std::string, std::string>& files) {
  const auto root =
      std::filesystem::temp_directory_path() / ("queens-groups-" + std::to_string(std::random_device()()));
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  const std::optional<double> quota = cpu_quota(root.string());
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

}  // namespace
}  // namespace queens::counting
