#include "common/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <functional>

#include "board/version.hpp"

namespace queens::app {
namespace {

constexpr std::string_view manual_ending = R"(.SH EXIT STATUS
.TP
.B 0
Yes. A count of 0 is an answer.
.TP
.B 1
A definite no: no solution, not a solution, results that differ.
.TP
.B 2
Bad arguments or input.
.TP
.B 3
No answer: a time limit, or a file that cannot be read or written.
.TP
.B 130
Interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, nothing is coloured.
.SH SEE ALSO
The pages in
.I share/doc/queens
under the installation's prefix.
)";

// Calls `visit` for a command and for all those below it, each with the words that name it.
void walk(const Command& command, const std::string& path,
          const std::function<void(const Command&, const std::string&)>& visit) {
  visit(command, path);
  for (const Command& verb : command.subcommands) walk(verb, path + " " + verb.name, visit);
}

// Text that roff prints as it stands, so that commands can be copied from the page.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '\n': escaped += "\n\\&"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

std::string synopsis(const Command& command, const std::string& path) {
  std::string text = fmt::format("\\fB{}\\fR", roff(path));
  if (!command.subcommands.empty()) text += " \\fICOMMAND\\fR";
  text += " [\\fIOPTIONS\\fR]";
  for (const Option& option : command.options) {
    if (option.is_positional())
      text += fmt::format(" \\fI{}\\fR{}", roff(option.name), option.repeatable ? "..." : "");
  }
  return text + "\n";
}

std::string options_and_examples(const Command& command) {
  std::string text;
  for (const Option& option : command.options) {
    const std::string value =
        option.choices.empty() ? option.value_name : fmt::format("{}", fmt::join(option.choices, "|"));
    text += option.is_positional()
                ? fmt::format(".TP\n\\fI{}\\fR\n", roff(option.name))
                : fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n", roff(option.name), roff(value));
    text += roff(option.help) + "\n";
  }
  if (!command.examples.empty()) text += ".PP\nExamples:\n";
  for (const Example& example : command.examples) {
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(example.line), roff(example.purpose));
  }
  return text;
}

// The arms of a `case` on "command path:previous word", which set what may come next.
std::string completion_cases(const Command& command, const std::string& path) {
  std::string cases;
  std::string options = "--help";
  for (const Option& option : command.options) {
    if (option.is_positional()) continue;
    options += " " + option.name;
    if (option.value_name.empty()) continue;
    cases += fmt::format(
        "    '{}:{}') {} ;;\n", path, option.name,
        option.value_name == "FILE" ? "files=1" : fmt::format("words='{}'", fmt::join(option.choices, " ")));
  }
  std::string verbs;
  for (const Command& verb : command.subcommands) verbs += verb.name + " ";
  return cases + fmt::format("    '{}:'*) options='{}' {} ;;\n", path, options,
                             verbs.empty() ? "files=1" : fmt::format("words='{}'", verbs));
}

}  // namespace

std::string manual_page(const Command& program) {
  std::string title = program.name;
  std::ranges::transform(title, title.begin(), [](unsigned char letter) { return std::toupper(letter); });
  std::string page =
      fmt::format(".TH {} 1 \"\" \"queens {}\"\n.nh\n.ad l\n.SH NAME\n{} \\- {}\n.SH SYNOPSIS\n{}", title,
                  program_version(), program.name, program.summary, synopsis(program, program.name));
  page += ".SH DESCRIPTION\nResults go to standard output, and remarks to standard error.\n" +
          options_and_examples(program);
  if (!program.subcommands.empty()) page += ".SH COMMANDS\n";
  walk(program, program.name, [&](const Command& command, const std::string& path) {
    if (&command == &program || !command.run) return;
    page += fmt::format(".SS {}{}.\n{}", synopsis(command, path), roff(command.summary),
                        options_and_examples(command));
  });
  return page + std::string(manual_ending);
}

std::string bash_completion(const Command& program) {
  std::vector<std::string> paths = {"' '"};  // A `case` needs a pattern, even for a program without verbs.
  std::string cases;
  walk(program, program.name, [&](const Command& command, const std::string& path) {
    for (const Command& verb : command.subcommands) paths.push_back(fmt::format("'{} {}'", path, verb.name));
    cases += completion_cases(command, path);
  });
  return fmt::format(R"(# shellcheck shell=bash
_{name}() {{
  local path={name} word words='' options='' files='' current=${{COMP_WORDS[COMP_CWORD]}}
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$path $word" in {paths}) path="$path $word" ;; esac
  done
  case "$path:${{COMP_WORDS[COMP_CWORD-1]}}" in
{cases}  esac
  if [[ $current == -* ]]; then words=$options files=''; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  if [[ $files ]]; then compopt -o default 2>/dev/null; fi
}}
complete -F _{name} {name}
)",
                     fmt::arg("name", program.name), fmt::arg("paths", fmt::join(paths, " | ")),
                     fmt::arg("cases", cases));
}

}  // namespace queens::app
