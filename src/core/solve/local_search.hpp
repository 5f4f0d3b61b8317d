#pragma once

#include "board/random.hpp"
#include "solve/deadline.hpp"
#include "solve/remainder.hpp"

namespace queens {

/// One attempt at a random completion, with effort linear in the number of open rows. It nearly always
/// succeeds on a large, loose board. It says "impossible" only for a row or column with no square left.
Completion local_search(const Remainder& remainder, Random& random, const Deadline& deadline);

}  // namespace queens
