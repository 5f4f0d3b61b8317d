// A program's verbs and options as plain data. Parsing, --help, the manual page and shell completion all
// read the same description.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace queens::app {

enum class ExitStatus {
  yes = 0,
  no = 1,  ///< A definite no: no solution, not a solution, an audit mismatch.
  bad_input = 2,
  no_answer = 3,  ///< A time limit or an I/O failure.
  interrupted = 130,
};

struct Option {
  std::string name;        ///< "--limit", or "FILE" for a positional argument.
  std::string value_name;  ///< Shown in help; empty for a flag.
  std::string help;
  /// Receives each value as typed ("" for a flag). Throws InputError if it is no good.
  std::function<void(const std::string&)> accept;
  bool repeatable = false;
  std::vector<std::string> choices = {};  ///< If not empty, the only values allowed.

  bool is_positional() const { return !name.starts_with('-'); }
};

struct Example {
  std::string line;
  std::string purpose;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options = {};
  std::vector<Example> examples = {};
  std::function<ExitStatus()> run = {};  ///< Empty for a command that only groups others.
  std::vector<Command> subcommands = {};
  std::string absence = {};  ///< For a verb that this build lacks: the error, whatever the arguments.
};

/// Parses the arguments and runs the command that they name. An exception becomes one line on standard error:
/// InputError with status 2, any other with status 3. While a verb runs, a terminal shows that it is Working.
int run_program(const Command& program, int argc, const char* const* argv);

}  // namespace queens::app
