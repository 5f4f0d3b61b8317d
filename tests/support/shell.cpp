#include "support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace queens::test {
namespace {

namespace fs = std::filesystem;

void write_file(const fs::path& path, const std::string& content) {
  std::ofstream(path, std::ios::binary) << content;
}

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

/// scripts/test-windows names a folder whose `queens` starts the program for Windows.
std::string program_folder() {
  const char* other = std::getenv("QUEENS_PROGRAM_DIR");
  return other != nullptr ? other : QUEENS_PROGRAM_DIR;
}

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

}  // namespace

Shell::Shell() {
  std::string pattern = fs::temp_directory_path() / "queens-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  root_ = pattern;
  fs::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Shell::run(const std::string& command, const std::string& input) const {
  write_file(root_ / "in", input);
  const std::string script = "cd " + shell_word(root_ / "work") + " && PATH=" + shell_word(program_folder()) +
                             ":$PATH && (" + command + "\n) <../in >../out 2>../err";
  const int status =
      std::system(script.c_str());  // NOLINT(bugprone-command-processor): a shell is the point.
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(root_ / "out"),
          read_file(root_ / "err")};
}

void Shell::write(const std::string& name, const std::string& content) const {
  write_file(path(name), content);
}
std::string Shell::read(const std::string& name) const { return read_file(path(name)); }

Outcome run(const std::string& command, const std::string& input) { return Shell().run(command, input); }

::testing::AssertionResult refused(const Outcome& outcome, const std::string& cause, int status) {
  if (outcome.status == status && outcome.out.empty() && std::ranges::count(outcome.err, '\n') == 1 &&
      outcome.err.find(cause) != std::string::npos) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure()
         << "expected status " << status << " and one line with \"" << cause << "\", got status "
         << outcome.status << "\nout: " << outcome.out << "\nerr: " << outcome.err;
}

}  // namespace queens::test
