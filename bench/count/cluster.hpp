#pragma once

#include "count/plan.hpp"

namespace queens::app {

/// Plays out a count on many cores, with the cost model's times.
void print_cluster_projection(int size, const counting::Plan& plan);

}  // namespace queens::app
