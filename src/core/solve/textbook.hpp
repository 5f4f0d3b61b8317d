#pragma once

#include <optional>

#include "queens/board.hpp"

namespace queens {

/// The first solution that plain backtracking finds. Instant up to a size of about 15.
std::optional<Solution> textbook_solution(int size);

}  // namespace queens
