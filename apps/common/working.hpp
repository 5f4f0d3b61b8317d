// The line on a terminal that shows that the program is working.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "queens/count.hpp"

namespace queens::app {

/// "Counting (12 s) [##------] 25.0%, about 36 s left". Narrower than `columns`, because a line that wraps
/// cannot be redrawn.
std::string working_line(std::string_view activity, double seconds,
                         const std::optional<CountProgress>& progress, int columns);

/// While one exists, and from a second after its start, a line on standard error names the activity and its
/// time so far. It appears only on a terminal, and makes way for all that output.hpp prints. Of several, the
/// newest is shown. Any thread may call the methods.
class Working {
 public:
  explicit Working(std::string activity);
  ~Working();
  Working(const Working&) = delete;
  Working& operator=(const Working&) = delete;

  /// Replaces the activity's words, and forgets its progress.
  void say(std::string activity);
  void show(const CountProgress& progress);

 private:
  void keep_drawing(const std::stop_token& ending);

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Working* const outer_;
  std::mutex mutex_;
  std::string activity_;
  std::optional<CountProgress> progress_;
  std::jthread painter_;
};

}  // namespace queens::app
