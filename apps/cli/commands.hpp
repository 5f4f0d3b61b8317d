// The verbs of `queens`, one file each.
#pragma once

#include "common/command.hpp"

namespace queens::app {

Command count_command();

}  // namespace queens::app
