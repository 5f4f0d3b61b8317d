// Errors that are no fault of the program.
#pragma once

#include "recording/recording.hpp"

namespace queens::homework {

/// A crash or a compiler's error becomes `lacking` if it comes from what this machine does not have.
Ending with_lack_named(Ending ending, const Program& program);

}  // namespace queens::homework
