#pragma once

#include <string_view>

namespace queens::toolchain {

/// The text of a file in recorders/, which the build puts into the program.
std::string_view recorder_source(std::string_view name);

}  // namespace queens::toolchain
