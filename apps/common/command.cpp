#include "common/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <new>
#include <optional>

#include "board/version.hpp"
#include "common/output.hpp"
#include "common/reference.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "notation/chess.hpp"
#include "notation/text.hpp"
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
  for (const Command& verb : command.subcommands)
    declare(*parser.add_subcommand(verb.name, verb.summary), verb);
}

/// The examples are not left to CLI11, whose newer versions reflow them.
std::string examples_for(const CLI::App& parser, const Command& command) {
  for (const Command& verb : command.subcommands) {
    const CLI::App& verb_parser = *parser.get_subcommand(verb.name);
    if (verb_parser.parsed()) return examples_for(verb_parser, verb);
  }
  std::string text = command.examples.empty() ? "" : "\nExamples:\n";
  for (const Example& example : command.examples) {
    text += fmt::format("  {}\n      {}\n", example.line, example.purpose);
  }
  return text;
}

template <class Named>
std::string names_of(const std::vector<Named>& items) {
  std::string names;
  for (const Named& item : items) names += (names.empty() ? "" : ", ") + item.name;
  return names;
}

[[noreturn]] void refuse_verb(const std::string& word, const Command& command) {
  throw InputError(fmt::format("unknown command {}; try {}", in_quotes(word), names_of(command.subcommands)));
}

/// Whether the shell may have cut the word from a board that had no quotes round it.
bool is_piece_of_board(std::string_view word, const Command& command) {
  if (std::ranges::find(command.options, "BOARD", &Option::name) == command.options.end()) return false;
  if (word.ends_with(',')) word.remove_suffix(1);
  return notation::made_of(word, "0123456789.,-_[]()Qq") || notation::parse_chess_square(word, 8);
}

void refuse_extras(const CLI::App& parser, const Command& command, const std::string& path) {
  for (const std::string& extra : parser.remaining()) {
    if (extra == "--") continue;
    if (extra.starts_with("-") && extra.size() > 1) {
      throw InputError(fmt::format("unknown option {}; see '{} --help'", in_quotes(extra), path));
    }
    if (!command.subcommands.empty()) refuse_verb(extra, command);
    const std::string advice = is_piece_of_board(extra, command)
                                   ? fmt::format("put a board in quotes, as in {} '1 3 0 2'", path)
                                   : fmt::format("see '{} --help'", path);
    throw InputError(fmt::format("one argument too many: {}; {}", in_quotes(extra), advice));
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

bool awaits_typing(const CLI::App& parser) {
  return input_is_terminal() && std::ranges::any_of(parser.get_options(), [](const CLI::Option* option) {
           return std::ranges::count(option->results(), "-") > 0;
         });
}

ExitStatus dispatch(const CLI::App& parser, const Command& command, const std::string& path) {
  if (!command.absence.empty()) throw std::runtime_error(command.absence);
  refuse_extras(parser, command, path);
  for (const Option& option : command.options) deliver(parser, option);
  for (const Command& verb : command.subcommands) {
    const CLI::App& verb_parser = *parser.get_subcommand(verb.name);
    if (verb_parser.parsed()) return dispatch(verb_parser, verb, path + " " + verb.name);
  }
  if (command.run) {
    // A program without verbs is a window, and one that reads what is typed is waiting, not working.
    std::optional<Working> working;
    if (parser.get_parent() != nullptr && !awaits_typing(parser)) working.emplace("Working");
    return command.run();
  }
  throw InputError(
      fmt::format("a command is needed: {}; see '{} --help'", names_of(command.subcommands), path));
}

/// Where a verb is expected, "help" stands for --help after the verbs that follow it.
std::vector<const char*> with_help_as_option(const Command& program, int argc, const char* const* argv) {
  std::vector<const char*> verbs(argv, argv + std::min(argc, 1));
  const Command* command = &program;
  bool wants_help = false;
  for (int i = 1; i < argc && !command->subcommands.empty() && argv[i][0] != '-'; ++i) {
    const std::string word = argv[i];
    const auto verb = std::ranges::find(command->subcommands, word, &Command::name);
    if (verb != command->subcommands.end()) {
      command = &*verb;
      verbs.push_back(argv[i]);
    } else if (word == "help") {
      wants_help = true;
    } else if (wants_help) {
      refuse_verb(word, *command);
    } else {
      break;
    }
  }
  if (!wants_help) return {argv, argv + argc};
  verbs.push_back("--help");
  return verbs;
}

ExitStatus parse_and_run(const Command& program, int argc, const char* const* argv) {
  CLI::App parser(program.summary, program.name);
  parser.allow_windows_style_options(false);  // Or /class/ann.txt would be an option there.
  parser.set_version_flag("--version", fmt::format("{} {}", program.name, program_version()));
  std::string reference;
  parser.add_option("--generate", reference, "Print the manual page, or the completion script for bash")
      ->check(CLI::IsMember({"manual", "bash"}).description(""))
      ->type_name("manual|bash");
  declare(parser, program);
  const std::vector<const char*> words = with_help_as_option(program, argc, argv);
  try {
    parser.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForVersion& version) {
    print_line(version.what());
    return ExitStatus::yes;
  } catch (const CLI::Success&) {
    const std::string help = parser.help();
    print_line(help.substr(0, help.find_last_not_of(" \n") + 1));
    print(examples_for(parser, program));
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
  reserve_standard_streams();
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
