#pragma once

#include "solve/deadline.hpp"
#include "solve/remainder.hpp"

namespace queens {

/// Finds any completion or proves that there is none, with the tool that suits the problem.
Completion complete(const Remainder& remainder, const Deadline& deadline);

}  // namespace queens
