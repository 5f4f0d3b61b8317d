// Submissions that are programs. They are marked by what they print, and the debugger explains a failure.
#pragma once

#include "mark/marks.hpp"
#include "toolchain/run.hpp"

namespace queens::mark {

/// One mark for each test. The tests' limits on time and output replace those of `options`. Throws
/// toolchain::MissingTool.
std::vector<Mark> judge_program(const Assignment& assignment, const Submission& submission,
                                const toolchain::Options& options);

}  // namespace queens::mark
