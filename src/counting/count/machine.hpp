// The machine that this process runs on, and what it may use of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace queens::counting {

/// Empty if the system does not say.
std::string host_name();

/// The cores that it is bound to, or fewer if a container's quota or a Slurm job pays for fewer.
int usable_cores();

/// The tightest CPU quota of its Linux control groups, in cores. `root` stands before every path that is
/// read.
std::optional<double> cpu_quota(const std::string& root = "");
/// The tightest of their limits on memory, in bytes.
std::optional<double> memory_quota(const std::string& root = "");

/// The cores and the bytes that a Slurm job has on this machine. Slurm itself may not enforce them.
std::optional<double> slurm_cores();
std::optional<double> slurm_memory();

/// The bytes that a count may use unless it is told otherwise: three quarters of what the machine has, or its
/// container, its Slurm job or `ulimit` allows.
std::uint64_t usable_memory();
/// What `ulimit` charges for each thread after the first, although little of it is ever used.
std::uint64_t memory_to_start_a_thread();

}  // namespace queens::counting
