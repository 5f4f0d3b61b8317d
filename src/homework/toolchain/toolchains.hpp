// How each language is built, and started under its recorder.
#pragma once

#include <variant>

#include "toolchain/workshop.hpp"

namespace queens::toolchain {

/// Builds the program. The result is the job that runs it and writes events to the workshop's file `events`,
/// or else why there is none. With `steps` 0, only the ending is written. Throws MissingTool.
std::variant<Job, homework::Ending> prepare(Workshop& workshop, const homework::Program& program,
                                            std::uint32_t steps);

}  // namespace queens::toolchain
