// Checks the fast method against the plain one on small slices of a count's units. A saved count has no
// results so small, so this says nothing of the machines that made it; but it can be done at any size.
#pragma once

#include "count/job.hpp"
#include "count/plan.hpp"
#include "queens/count.hpp"

namespace queens::audit {

/// A guess at one slice's time on one core.
double slice_seconds(const counting::Job& job);

/// Each seed chooses a unit, by cost, and a slice of it. There are fewer slices than seeds only after a stop.
std::vector<counting::Slice> count_slices(const counting::Plan& plan, const std::vector<std::uint64_t>& seeds,
                                          int threads, const std::stop_token& stop,
                                          const std::function<void(const CountProgress&)>& on_progress);

}  // namespace queens::audit
