#pragma once

#include <string>

#include "recording/source/program.hpp"

namespace queens::toolchain {

/// Where a built C or C++ program keeps its variables, their types, and which addresses belong to which line
/// of the sources in `folder`: its debugging information, boiled down to the tables that recorders/recorder.c
/// reads. Empty if the program has none.
std::string describe_layout(const std::string& executable, const std::string& folder,
                            const homework::Program& program);

}  // namespace queens::toolchain
