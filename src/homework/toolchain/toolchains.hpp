// How each language is built, and started under its recorder.
#pragma once

#include "toolchain/workshop.hpp"

namespace queens::toolchain {

struct Build {
  std::optional<homework::Ending> failure = {};
  /// Starts the recorder. Its last argument is followed by the program's own.
  Job job = {};
  std::vector<homework::Warning> warnings = {};
};

/// Where the job finds what changes from run to run: `request` has the text of `recorder_request`, and
/// `events` is where it writes. The environment has QUEENS_STEPS and QUEENS_SECONDS, the most to record.
/// Throws MissingTool.
Build build(Workshop& workshop, const homework::Program& program, bool is_recorded);

/// Writes these into that folder of the workshop.
void write_files(const Workshop& workshop, const std::string& folder,
                 const std::vector<homework::File>& files);

}  // namespace queens::toolchain
