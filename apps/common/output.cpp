#include "common/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace queens::app {
namespace {

[[noreturn]] void throw_write_error() {
#ifdef _WIN32
  if (errno == EINVAL) errno = EPIPE;  // Which is how its C library reports a pipe that has no reader.
#endif
  if (errno == EPIPE) throw ClosedPipe();
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// What the status line and the other output must know of each other.
struct Screen {
  std::mutex mutex;
  std::size_t status_width = 0;
  bool has_printed = false;  ///< Since the status was last due.
  bool is_within_line = false;

  void wipe() {
    if (status_width > 0)
      std::fputs(fmt::format("\r{:{}}\r", "", std::exchange(status_width, 0)).c_str(), stderr);
  }
} screen;

bool runs_in_background() {
#ifdef _WIN32
  return false;
#else
  const pid_t foreground = tcgetpgrp(STDERR_FILENO);
  return foreground > 0 && foreground != getpgrp();
#endif
}

}  // namespace

void reserve_standard_streams() {
#ifdef _WIN32
  // As text, a pipe's UTF-16 would be mangled, and what is written would differ from other systems'.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (isatty(fileno(stream)) == 0) _setmode(fileno(stream), _O_BINARY);
  }
#else
  // A new descriptor is the lowest free one. Opened the wrong way round, it fails as a closed one does.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) != -1) continue;
    if (open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream &&
        open("/", O_RDONLY) != stream) {
      std::_Exit(3);
    }
  }
#endif
}

void print(std::string_view text) {
  if (text.empty()) return;
  static const bool shares_screen = output_is_terminal();
  // Held while a full pipe blocks, so that the status does not scribble over a pager.
  const std::scoped_lock lock(screen.mutex);
  if (shares_screen) {
    screen.wipe();
    screen.has_printed = true;
    screen.is_within_line = text.back() != '\n';
  }
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throw_write_error();
}

void print_line(std::string_view line) {
  print(line);
  print("\n");
}

void flush_output() {
  const std::scoped_lock lock(screen.mutex);
  screen.wipe();
  if (std::fflush(stdout) != 0) throw_write_error();
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write to standard output");
}

void remark(std::string_view line) {
  const std::scoped_lock lock(screen.mutex);
  screen.wipe();
  std::fflush(stdout);
  std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

void draw_status(std::string_view line) {
  const std::scoped_lock lock(screen.mutex);
  if (std::exchange(screen.has_printed, false) || runs_in_background()) return;
  if (std::exchange(screen.is_within_line, false)) {
    std::fflush(stdout);
    std::fputc('\n', stderr);
  }
  screen.status_width =
      std::max(std::min<std::size_t>(screen.status_width, remark_columns() - 1), line.size());
  std::fputs(fmt::format("\r{:{}}\r", line, screen.status_width).c_str(), stderr);
}

void erase_status() {
  const std::scoped_lock lock(screen.mutex);
  screen.wipe();
}

bool input_is_terminal() { return isatty(fileno(stdin)) != 0; }
bool output_is_terminal() { return isatty(fileno(stdout)) != 0; }
bool remarks_are_on_terminal() { return isatty(fileno(stderr)) != 0; }
bool colour_is_welcome() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

int remark_columns() {
#ifdef TIOCGWINSZ
  if (winsize size{}; ioctl(fileno(stderr), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
#endif
  return 80;
}

}  // namespace queens::app
