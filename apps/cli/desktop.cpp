#include "cli/desktop.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace queens::app {

void become_desktop(std::vector<std::string> arguments) {
  constexpr auto desktop_program = "queens-desktop";
  arguments.insert(arguments.begin(), desktop_program);
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& word : arguments) argv.push_back(word.data());
  argv.push_back(nullptr);

  // The app that was built or installed beside this program comes before any other on the PATH.
  std::error_code unknown;
  const auto self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (!unknown) execv((self.parent_path() / desktop_program).string().c_str(), argv.data());
  execvp(desktop_program, argv.data());
  if (errno != ENOENT) throw std::system_error(errno, std::generic_category(), "cannot start queens-desktop");
  throw std::runtime_error(
      "queens-desktop is not installed (it is built when Qt 6 is found); `queens trace` shows the search in "
      "the terminal");
}

}  // namespace queens::app
