// `queens watch` checks its arguments and hands over to queens-desktop.
#include <filesystem>
#include <memory>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/desktop.hpp"
#include "common/lesson_arguments.hpp"
#include "common/path.hpp"

namespace queens::app {
namespace {

struct WatchArguments {
  LessonArguments lesson;
  std::vector<std::string> words;
  bool reads_a_file = false;  ///< Then only the app may read it: a pipe cannot be read twice.
};

}  // namespace

Command watch_command() {
  auto arguments = std::make_shared<WatchArguments>();
  std::vector<Option> options = arguments->lesson.window_options();
  for (Option& option : options) {
    option.accept = [&all = *arguments, original = option](const std::string& text) {
      original.accept(text);
      if (original.name.starts_with('-')) {
        all.words.push_back(original.value_name.empty() ? original.name : original.name + "=" + text);
        return;
      }
      all.words.push_back(text);
      std::error_code ignored;
      all.reads_a_file = text == "-" || std::filesystem::exists(path_named(text), ignored);
    };
  }
  return {.name = "watch",
          .summary = "Open the desktop app on a problem",
          .options = std::move(options),
          .examples = {{"queens watch 6", "see the textbook search, forwards and backwards"},
                       {"queens watch 12 --compare fewest", "race two algorithms"},
                       {"queens watch 8 --page play", "place the queens yourself"}},
          .run = [arguments]() -> ExitStatus {
            if (!arguments->reads_a_file) arguments->lesson.lesson();
            require_display();
            become_desktop(arguments->words);
          }};
}

}  // namespace queens::app
