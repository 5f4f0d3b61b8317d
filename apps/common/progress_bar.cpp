#include "common/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "common/output.hpp"

namespace queens::app {

std::string progress_line(const CountProgress& progress, int columns) {
  constexpr int room_for_words = 31;  // "[] 100.0%, about 999 years left"
  const int width = std::clamp(columns - 1 - room_for_words, 0, 30);
  const double fraction = std::clamp(progress.fraction, 0.0, 1.0);
  const int filled = static_cast<int>(fraction * width);
  std::string line = width == 0 ? "" : fmt::format("[{:-<{}}] ", std::string(filled, '#'), width);
  line += fmt::format("{:.1f}%", std::floor(fraction * 1000) / 10);
  if (progress.seconds_left)
    line += fmt::format(", about {} left", describe_duration(std::ceil(*progress.seconds_left)));
  return line.substr(0, columns - 1);
}

void ProgressBar::show(const CountProgress& progress) {
  if (!remarks_are_on_terminal() || std::chrono::steady_clock::now() - start_ < std::chrono::seconds(1))
    return;
  const int columns = remark_columns();
  const std::string line = progress_line(progress, columns);
  drawn_width_ = std::clamp<std::size_t>(drawn_width_, line.size(), columns - 1);
  std::fputs(fmt::format("\r{:{}}", line, drawn_width_).c_str(), stderr);
}

void ProgressBar::erase() {
  if (drawn_width_ == 0) return;
  std::fputc('\r', stderr);
  for (; drawn_width_ > 0; --drawn_width_) std::fputc(' ', stderr);
  std::fputc('\r', stderr);
}

}  // namespace queens::app
