// Submissions that are programs. They are marked by what they print, and the debugger explains a failure.
#pragma once

#include <optional>
#include <vector>

#include "mark/assignment.hpp"
#include "toolchain/run.hpp"

namespace queens::mark {

struct Running {
  toolchain::Options options = {.sandbox = true};
  /// Without it, a program is given the size.
  std::optional<std::string> input = {};
  /// Without any, a program that gives no answer for that size is tried again with the size.
  std::vector<std::string> arguments = {};
};

/// Throws InputError, with a sentence for the student, if the file is no program; and toolchain::MissingTool.
Mark judge_program(const Assignment& assignment, const std::filesystem::path& file, const Running& running);

}  // namespace queens::mark
