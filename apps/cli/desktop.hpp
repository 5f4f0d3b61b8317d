#pragma once

#include <string>
#include <vector>

namespace queens::app {

/// Replaces this program with queens-desktop, so that `queens` itself needs no Qt.
[[noreturn]] void become_desktop(std::vector<std::string> arguments);

}  // namespace queens::app
