// How `solve` says why there is no solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/faults.hpp"

namespace queens::app {

/// "b4 (4,1)", so that it can be found in any notation.
std::string describe(Square square, int size);

/// What follows "no solution" if the pinned queens already break a rule.
std::optional<std::string> describe_clash(const Board& problem);

/// What follows it otherwise. `culprits` is the result of `blame`.
std::string describe_blame(const std::optional<std::vector<Square>>& culprits, const Board& problem);

}  // namespace queens::app
