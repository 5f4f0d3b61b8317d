#include "common/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <new>

#include "board/version.hpp"
#include "common/output.hpp"
#include "common/reference.hpp"
#include "common/values.hpp"
#include "queens/board.hpp"

namespace queens::app {
namespace {

void declare_option(CLI::App& parser, const Option& option) {
  if (!option.is_positional() && option.value_name.empty()) {
    parser.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  const std::string choices = fmt::format("{}", fmt::join(option.choices, "|"));
  CLI::Option* declared = parser.add_option(option.name)->description(option.help);
  declared->type_name(choices.empty() ? option.value_name : choices);
  declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.is_positional() && option.repeatable) declared->expected(-1)->allow_extra_args();
}

void declare(CLI::App& parser, const Command& command) {
  parser.allow_extras();  // So that the message about them is ours.
  parser.require_subcommand(0, 1);
  for (const Option& option : command.options) declare_option(parser, option);
  std::string examples = command.examples.empty() ? "" : "Examples:";
  for (const Example& example : command.examples) {
    examples += fmt::format("\n  {}\n      {}", example.line, example.purpose);
  }
  parser.footer(examples);
  for (const Command& verb : command.subcommands)
    declare(*parser.add_subcommand(verb.name, verb.summary), verb);
}

template <class Named>
std::string names_of(const std::vector<Named>& items) {
  std::string names;
  for (const Named& item : items) names += (names.empty() ? "" : ", ") + item.name;
  return names;
}

void refuse_extras(const CLI::App& parser, const Command& command, const std::string& path) {
  for (const std::string& extra : parser.remaining()) {
    if (extra == "--") continue;
    if (extra.starts_with("-") && extra.size() > 1) {
      throw InputError(fmt::format("unknown option {}; see '{} --help'", in_quotes(extra), path));
    }
    if (command.subcommands.empty()) {
      throw InputError(fmt::format("one argument too many: {}; see '{} --help'", in_quotes(extra), path));
    }
    throw InputError(
        fmt::format("unknown command {}; try {}", in_quotes(extra), names_of(command.subcommands)));
  }
}

void deliver(const CLI::App& parser, const Option& option) {
  const auto& values = parser.get_option(option.name)->results();
  const bool is_flag = !option.is_positional() && option.value_name.empty();
  if (values.size() > 1 && !option.repeatable && !is_flag) {
    throw InputError(fmt::format("{} is given {} times; give it once", option.name, values.size()));
  }
  for (const std::string& value : values) {
    if (!option.choices.empty() && std::ranges::find(option.choices, value) == option.choices.end()) {
      throw InputError(fmt::format("{} must be one of {}, not {}", option.name,
                                   fmt::join(option.choices, ", "), in_quotes(value)));
    }
    option.accept(is_flag ? "" : value);
  }
}

ExitStatus dispatch(const CLI::App& parser, const Command& command, const std::string& path) {
  refuse_extras(parser, command, path);
  for (const Option& option : command.options) deliver(parser, option);
  for (const Command& verb : command.subcommands) {
    const CLI::App& verb_parser = *parser.get_subcommand(verb.name);
    if (verb_parser.parsed()) return dispatch(verb_parser, verb, path + " " + verb.name);
  }
  if (command.run) return command.run();
  throw InputError(
      fmt::format("a command is needed: {}; see '{} --help'", names_of(command.subcommands), path));
}

ExitStatus parse_and_run(const Command& program, int argc, const char* const* argv) {
  CLI::App parser(program.summary, program.name);
  parser.set_version_flag("--version", fmt::format("{} {}", program.name, program_version()));
  std::string reference;
  parser.add_option("--generate", reference, "Print the manual page, or the completion script for bash")
      ->check(CLI::IsMember({"manual", "bash"}).description(""))
      ->type_name("manual|bash");
  declare(parser, program);
  try {
    parser.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    print_line(version.what());
    return ExitStatus::yes;
  } catch (const CLI::Success&) {
    print(parser.help());
    return ExitStatus::yes;
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
  if (reference.empty()) return dispatch(parser, program, program.name);
  print(reference == "bash" ? bash_completion(program) : manual_page(program));
  return ExitStatus::yes;
}

}  // namespace

int run_program(const Command& program, int argc, const char* const* argv) {
  const auto fail = [&](std::string_view cause, ExitStatus status) {
    remark(fmt::format("{}: {}", program.name, on_one_line(cause)));
    return static_cast<int>(status);
  };
#ifdef SIGXFSZ
  std::signal(SIGXFSZ,
              SIG_IGN);  // A file past its size limit is then an error with a message, like a full disk.
#endif
  try {
    const ExitStatus status = parse_and_run(program, argc, argv);
    flush_output();
    return static_cast<int>(status);
  } catch (const ClosedPipe&) {
    return static_cast<int>(ExitStatus::yes);
  } catch (const InputError& error) {
    return fail(error.what(), ExitStatus::bad_input);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", ExitStatus::no_answer);
  } catch (const std::exception& error) {
    return fail(error.what(), ExitStatus::no_answer);
  }
}

}  // namespace queens::app
