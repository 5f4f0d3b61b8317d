#pragma once

#include "count/plan.hpp"
#include "queens/count.hpp"

namespace queens::counting {

/// How long the whole plan would take on this many threads, from timing a fixed sample of its units.
/// Nothing if stopped.
std::optional<CountEstimate> estimate_time(const Plan& plan, int threads, const std::stop_token& stop,
                                           const std::function<void(const CountProgress&)>& on_progress = {});

}  // namespace queens::counting
