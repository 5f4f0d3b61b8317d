// What stands for `debug` and `mark` in a build that leaves them out.
#include "cli/commands.hpp"

namespace queens::app {
namespace {

Command left_out(const std::string& name, const std::string& instead) {
  return {
      .name = name,
      .summary = "Left out of this build: it needs Linux",
      .absence = name + " is left out of this build, because it needs Linux (WSL on Windows); " + instead};
}

}  // namespace

Command debug_command() { return left_out("debug", "the site debugs Python in any browser"); }
Command mark_command() { return left_out("mark", "'queens check FILE' checks one output"); }

}  // namespace queens::app
