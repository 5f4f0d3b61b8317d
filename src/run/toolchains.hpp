// How each language is built, and started under its recorder.
#pragma once

#include <variant>

#include "run/workshop.hpp"

namespace queens::run {

/// Builds the program. The result is the job that runs it and writes events to the workshop's file `events`,
/// or else why there is none. With `steps` 0, only the ending is written. Throws MissingTool.
std::variant<Job, program::Ending> prepare(Workshop& workshop, const program::Program& program,
                                           std::uint32_t steps);

}  // namespace queens::run
