#include "common/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace queens::app {
namespace {

[[noreturn]] void throw_write_error() {
  if (errno == EPIPE) throw ClosedPipe();
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throw_write_error();
}

void print_line(std::string_view line) {
  print(line);
  print("\n");
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw_write_error();
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write to standard output");
}

void remark(std::string_view line) {
  std::fflush(stdout);
  std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

bool output_is_terminal() { return isatty(fileno(stdout)) != 0; }
bool remarks_are_on_terminal() { return isatty(fileno(stderr)) != 0; }
bool colour_is_welcome() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

int remark_columns() {
#ifdef TIOCGWINSZ
  if (winsize size{}; ioctl(fileno(stderr), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
#endif
  return 80;
}

std::string quantity(std::uint64_t number, std::string_view noun, std::string_view plural) {
  if (number == 1) return fmt::format("1 {}", noun);
  return plural.empty() ? fmt::format("{} {}s", number, noun) : fmt::format("{} {}", number, plural);
}

}  // namespace queens::app
