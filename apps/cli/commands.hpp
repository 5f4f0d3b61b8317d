// The verbs of `queens`, one file each.
#pragma once

#include "common/command.hpp"
#include "counting/verbs.hpp"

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
