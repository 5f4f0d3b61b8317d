// Counting solutions without listing them.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "queens/big_count.hpp"
#include "queens/board.hpp"

namespace queens {

inline constexpr int max_count_size = 32;

struct CountProgress {
  double fraction = 0;                 ///< Of the work, weighted by cost: 0 to 1.
  std::optional<double> seconds_left;  ///< Absent until there is enough to go by.
};

struct CountOptions {
  bool unique = false;  ///< Count rotations and reflections as one. Only for an empty board.
  int threads = 0;      ///< 0 uses every core.
  std::stop_token stop = {};
  /// Called as work finishes, up to ten times a second, from any counting thread but one call at a time.
  std::function<void(const CountProgress&)> on_progress = {};
};

/// The number of ways to complete the board, or nothing if stopped.
/// Throws InputError for a malformed board or one above max_count_size.
std::optional<BigCount> count(const Board& board, const CountOptions& options = {});

}  // namespace queens
