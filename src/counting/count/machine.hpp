// The machine that this process runs on, and what it may use of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace queens::counting {

/// Empty if the system does not say.
std::string host_name();

/// The cores that it is bound to, or fewer if a container's quota pays for fewer.
int usable_cores();

/// The tightest CPU quota of its Linux control groups, in cores. `root` stands before every path that is
/// read.
std::optional<double> cpu_quota(const std::string& root = "");
/// The tightest of their limits on memory, in bytes.
std::optional<double> memory_quota(const std::string& root = "");

/// The bytes that a count may use unless it is told otherwise: three quarters of what the machine has, or its
/// container or `ulimit` allows.
std::uint64_t usable_memory();

}  // namespace queens::counting
