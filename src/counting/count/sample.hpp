// Choosing units to time, and working out the whole count's time from theirs.
#pragma once

#include "count/plan.hpp"

namespace queens::counting {

/// The index-th unit of a fixed sequence in which each band occurs in proportion to its cost. Any first part
/// of the sequence is spread evenly over the work.
std::uint64_t sampled_unit(const Plan& plan, std::uint64_t index);

/// Counts a unit, and times it with its fair share of what its stretch prepares.
struct TimedUnit {
  std::uint64_t unit = 0;
  BigCount count;
  double seconds = 0;
};
std::optional<TimedUnit> time_unit(const Plan& plan, UnitCounter& counter, std::uint64_t unit,
                                   const std::stop_token& stop);

struct Extrapolation {
  double seconds = 0;
  double spread = 0;  ///< Two standard errors.
};

/// The time for all units, from those of the first few of the sequence: the cost model's total, times how far
/// off the model was on the sample.
Extrapolation extrapolate(const Plan& plan, const std::vector<TimedUnit>& sample);

}  // namespace queens::counting
