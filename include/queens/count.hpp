// Counting solutions without listing them.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "queens/big_count.hpp"
#include "queens/board.hpp"

namespace queens {

/// A larger board can be counted only if its pins and blocks leave at most max_count_size² squares open. Its
/// solutions are then listed on one thread, with no parts and no estimate.
inline constexpr int max_count_size = 32;

struct CountProgress {
  double fraction = 0;                 ///< Of the work, weighted by cost: 0 to 1.
  std::optional<double> seconds_left;  ///< Absent until there is enough to go by.
};

/// One of `count` shares of about equal cost. With one numbering, their subtotals add up to the whole.
struct CountPart {
  std::uint32_t number = 1;  ///< From 1.
  std::uint32_t count = 1;   ///< Up to a million.
};

struct CountOptions {
  bool unique = false;  ///< Count rotations and reflections as one. Only for an empty board.
  int threads = 0;      ///< 0 uses every core. The calling thread is one of them.
  std::stop_token stop = {};
  /// Called as work finishes, up to ten times a second, from any counting thread but one call at a time.
  std::function<void(const CountProgress&)> on_progress = {};
  CountPart part = {};
  std::optional<std::chrono::duration<double>> time_limit = {};
  /// For all threads together, in bytes. 0 means three quarters of what the machine, container or job has.
  std::uint64_t memory = 0;
  /// How the work is cut up, such as "colours-1"; see docs/counting.md. Empty chooses the fastest, except for
  /// a part, whose numbering never depends on the machine.
  std::string numbering = {};
};

/// The number of ways to complete the board, or a part's subtotal; nothing if stopped or out of time.
/// Throws InputError for a malformed board or one that is too large.
std::optional<BigCount> count(const Board& board, const CountOptions& options = {});

struct CountEstimate {
  double seconds = 0;
  double spread = 0;  ///< Two standard errors, in seconds.
  std::uint64_t units = 0;
  std::uint64_t sampled_units = 0;
};

/// How long `count` would take with these threads and this part, from timing a sample of its work. That takes
/// up to ten seconds, and some minutes from n = 26. Nothing if stopped or out of time.
std::optional<CountEstimate> estimate_count(const Board& board, const CountOptions& options = {});

}  // namespace queens
