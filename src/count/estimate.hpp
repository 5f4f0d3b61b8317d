#pragma once

#include "count/plan.hpp"

namespace queens::counting {

struct Estimate {
  double seconds = 0;
  double spread = 0;  ///< Two standard errors.
  std::uint64_t units = 0;
  std::uint64_t sampled_units = 0;
};

/// How long the whole plan would take on this many threads, from timing a fixed sample of its units.
/// Nothing if stopped.
std::optional<Estimate> estimate_time(const Plan& plan, int threads, const std::stop_token& stop);

}  // namespace queens::counting
