// A program's manual page and shell completion, made from the same description as its --help.
#pragma once

#include <string>

#include "common/command.hpp"

namespace queens::app {

std::string manual_page(const Command& program);
std::string bash_completion(const Command& program);

}  // namespace queens::app
