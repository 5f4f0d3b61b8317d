#pragma once

#include <filesystem>

#include "common/command.hpp"

namespace queens::app {

/// What `runs status` prints for one file.
ExitStatus print_status(const std::filesystem::path& path, bool json, bool names_file = false);

}  // namespace queens::app
