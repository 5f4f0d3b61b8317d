// `queens watch` checks its arguments and hands over to queens-desktop, so that `queens` itself needs no Qt.
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include "cli/commands.hpp"
#include "common/lesson_arguments.hpp"

namespace queens::app {
namespace {

constexpr auto desktop_program = "queens-desktop";

struct WatchArguments {
  LessonArguments lesson;
  std::vector<std::string> words = {desktop_program};
  bool reads_a_file = false;  ///< Then only the app may read it: a pipe cannot be read twice.
};

[[noreturn]] void become_desktop(std::vector<std::string> words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  // The app that was built or installed beside this program comes before any other on the PATH.
  std::error_code unknown;
  const auto self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (!unknown) execv((self.parent_path() / desktop_program).string().c_str(), argv.data());
  execvp(desktop_program, argv.data());
  if (errno != ENOENT) throw std::system_error(errno, std::generic_category(), "cannot start queens-desktop");
  throw std::runtime_error(
      "queens-desktop is not installed (it is built when Qt 6 is found); `queens trace` shows the search in "
      "the "
      "terminal");
}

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
      all.reads_a_file = text == "-" || std::filesystem::exists(text, ignored);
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
