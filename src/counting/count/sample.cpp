#include "count/sample.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

namespace queens::counting {

std::uint64_t sampled_unit(const Plan& plan, std::uint64_t index) {
  // Multiples of the golden ratio fill an interval more evenly than any others.
  double seconds = std::fmod(0.3 + static_cast<double>(index) * std::numbers::phi, 1) * plan.seconds();
  for (const Band& band : plan.bands()) {
    const double units_in = seconds / band.seconds_per_unit;
    if (units_in < static_cast<double>(band.units.count))
      return band.units.first + static_cast<std::uint64_t>(std::max(0.0, units_in));
    seconds -= band.seconds_per_unit * static_cast<double>(band.units.count);
  }
  return plan.unit_count() - 1;
}

std::optional<TimedUnit> time_unit(const Plan& plan, UnitCounter& counter, std::uint64_t unit,
                                   const std::stop_token& stop) {
  const auto now = [] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  };
  const double start = now();
  counter.prepare(unit, stop);
  const double prepared = now();
  const std::optional<BigCount> count = counter.count(unit, stop);
  if (!count) return std::nullopt;
  return TimedUnit{unit, *count,
                   now() - prepared + (prepared - start) / static_cast<double>(plan.stretch_of(unit).count)};
}

Extrapolation extrapolate(const Plan& plan, const std::vector<TimedUnit>& sample) {
  // A unit's chance of being drawn goes with its band's cost, so that is divided out.
  const auto weighted = [&](const TimedUnit& timed, double seconds) {
    return seconds / plan.band_of(timed.unit).seconds_per_unit;
  };
  double measured = 0, guessed = 0, squares = 0;
  for (const TimedUnit& timed : sample) {
    measured += weighted(timed, timed.seconds);
    guessed += weighted(timed, plan.unit_seconds(timed.unit));
  }
  const double ratio = measured / guessed;
  for (const TimedUnit& timed : sample)
    squares += std::pow(weighted(timed, timed.seconds - ratio * plan.unit_seconds(timed.unit)), 2);
  return {plan.seconds() * ratio, plan.seconds() * 2 * std::sqrt(squares) / guessed};
}

}  // namespace queens::counting
