// What a C or C++ compiler is given for a program, on the command line and on the site.
//
// Each file begins with a #line, so that every line number that the compiler gives is the running one.
// Nothing that is added moves a line. The functions called `queens_...` are in toolchain/recorders/hooks.h.
#pragma once

#include <string>
#include <vector>

#include "recording/recording.hpp"

namespace queens::homework {

struct NativeBuild {
  std::vector<File> files;
  std::vector<std::string> units;  ///< The names of those to compile; they include the others.
  /// Options to try in turn, with the program's folder and recorders/include on the include path. If none
  /// works, the error to report is the first's.
  std::vector<std::vector<std::string>> dialects;
  bool uses_openmp = false;
};

enum class Hooks {
  without,
  checks,   ///< For a missing return.
  results,  ///< Also at each return of a number or a truth value.
};

/// A program with no main gets one, which takes the size as its argument. Throws as `caller_for` does.
NativeBuild native_build(const Program& program, Hooks hooks);

/// The first error among the messages of GCC, Clang or a linker; nothing if they have none. The student's
/// files are those whose paths begin with `folder`.
std::optional<Ending> first_error(std::string_view messages, std::string_view folder, const Program& program);

/// The warnings that matter, in plain words. `warning_options` asks for them.
std::vector<Warning> warnings_in(std::string_view messages, std::string_view folder, const Program& program);
std::vector<std::string> warning_options();

}  // namespace queens::homework
