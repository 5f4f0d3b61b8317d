#pragma once

#include "diagnosis/mistakes.hpp"

namespace queens::homework {

/// For a solver whose first answer was right: that its second is not, and which variable carried something
/// over.
std::optional<Mistake> state_left_over(const Recording& recording);

}  // namespace queens::homework
