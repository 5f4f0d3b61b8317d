#include "common/working.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <condition_variable>

#include "common/output.hpp"

namespace queens::app {
namespace {

std::atomic<Working*> newest_working = nullptr;

}  // namespace

std::string working_line(std::string_view activity, double seconds,
                         const std::optional<CountProgress>& progress, int columns) {
  const std::string spent = seconds < 120 ? fmt::format("{:.0f} s", seconds) : describe_duration(seconds);
  std::string line = fmt::format("{} ({})", activity, spent);
  if (progress) {
    constexpr int room_for_words = 32;  // " [] 100.0%, about 999 years left"
    const int width = std::min(columns - 1 - static_cast<int>(line.size()) - room_for_words, 30);
    const double fraction = std::clamp(progress->fraction, 0.0, 1.0);
    if (width > 0)
      line += fmt::format(" [{:-<{}}]", std::string(static_cast<std::size_t>(fraction * width), '#'), width);
    line += fmt::format(" {:.1f}%", std::floor(fraction * 1000) / 10);
    if (progress->seconds_left)
      line += fmt::format(", about {} left", describe_duration(std::ceil(*progress->seconds_left)));
  }
  return line.substr(0, columns - 1);
}

Working::Working(std::string activity)
    : outer_(newest_working.exchange(this)), activity_(std::move(activity)) {
  if (remarks_are_on_terminal())
    painter_ = std::jthread([this](const std::stop_token& ending) { keep_drawing(ending); });
}

Working::~Working() {
  painter_ = {};
  newest_working = outer_;
  erase_status();
}

void Working::say(std::string activity) {
  const std::scoped_lock lock(mutex_);
  activity_ = std::move(activity);
  progress_.reset();
}

void Working::show(const CountProgress& progress) {
  const std::scoped_lock lock(mutex_);
  progress_ = progress;
}

void Working::keep_drawing(const std::stop_token& ending) {
  using namespace std::chrono_literals;
  const auto shown_from = (outer_ != nullptr ? outer_->start_ : start_) + 750ms;
  std::condition_variable_any sleeper;
  while (!ending.stop_requested()) {
    std::unique_lock lock(mutex_);
    sleeper.wait_for(lock, ending, 250ms, [] { return false; });
    const auto now = std::chrono::steady_clock::now();
    if (ending.stop_requested() || newest_working != this || now < shown_from) continue;
    const std::string line = working_line(activity_, std::chrono::duration<double>(now - start_).count(),
                                          progress_, remark_columns());
    lock.unlock();
    draw_status(line);
  }
}

}  // namespace queens::app
