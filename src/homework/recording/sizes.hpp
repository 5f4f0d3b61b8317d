#pragma once

#include <set>

#include "recording/recording.hpp"
#include "recording/tracks.hpp"

namespace queens::homework {

/// The numbers in a program that could be the size of its board, the most trustworthy first.
struct SizeHints {
  std::set<int> given;     ///< In its input and its arguments.
  std::set<int> steady;    ///< In variables that keep one value while it searches.
  std::set<int> literals;  ///< In its source.
};

/// The search is taken to run between these steps.
SizeHints size_hints(const Recording& recording, const Tracks& tracks, Index from, Index to);

}  // namespace queens::homework
