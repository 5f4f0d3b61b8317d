#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "queens/count.hpp"

namespace queens::app {

/// Narrower than `columns`, because a line that wraps cannot be redrawn.
std::string progress_line(const CountProgress& progress, int columns);

/// A line on standard error that is redrawn in place. It appears only on a terminal, and only after a second.
class ProgressBar {
 public:
  ProgressBar() = default;
  ~ProgressBar() { erase(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(const CountProgress& progress);
  void erase();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t drawn_width_ = 0;
};

}  // namespace queens::app
