#pragma once

#include <span>

#include "solve/deadline.hpp"
#include "solve/remainder.hpp"

namespace queens {

/// Decides the remainder with CaDiCaL. `squares` are all that it allows, row by row. Gives up after
/// `max_conflicts`, unless that is negative.
Completion sat_search(const Remainder& remainder, std::span<const Square> squares, const Deadline& deadline,
                      int max_conflicts = -1);

}  // namespace queens
