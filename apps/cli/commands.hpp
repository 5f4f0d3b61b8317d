// The verbs of `queens`, one file each. `count` and `runs` are in apps/counting.
#pragma once

#include "common/command.hpp"

namespace queens::app {

Command solve_command();
Command list_command();
Command check_command();
Command mark_command();
Command convert_command();
Command puzzle_command();
Command trace_command();
Command watch_command();
Command debug_command();

}  // namespace queens::app
