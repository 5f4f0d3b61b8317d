#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace queens::toolchain {

/// The name and the text of each file in recorders/, which the build puts into the program.
std::vector<std::pair<std::string_view, std::string_view>> recorder_files();

}  // namespace queens::toolchain
