#include "common/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "common/output.hpp"

namespace queens::app {

void ProgressBar::show(const CountProgress& progress) {
  if (!remarks_are_on_terminal() || std::chrono::steady_clock::now() - start_ < std::chrono::seconds(1))
    return;
  constexpr int width = 30;
  const double fraction = std::clamp(progress.fraction, 0.0, 1.0);
  const int filled = static_cast<int>(fraction * width);
  std::string line = fmt::format("[{}{}] {:.1f}%", std::string(filled, '#'), std::string(width - filled, '-'),
                                 std::floor(fraction * 1000) / 10);
  if (progress.seconds_left)
    line += fmt::format(", about {} left", describe_duration(std::ceil(*progress.seconds_left)));
  drawn_width_ = std::max(drawn_width_, line.size());
  std::fputs(fmt::format("\r{:{}}", line, drawn_width_).c_str(), stderr);
}

void ProgressBar::erase() {
  if (drawn_width_ == 0) return;
  std::fputc('\r', stderr);
  for (; drawn_width_ > 0; --drawn_width_) std::fputc(' ', stderr);
  std::fputc('\r', stderr);
}

}  // namespace queens::app
