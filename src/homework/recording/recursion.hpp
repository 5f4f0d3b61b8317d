#pragma once

#include <vector>

#include "recording/recording.hpp"
#include "recording/tracks.hpp"

namespace queens::homework {

/// The calls of the function that searches by calling itself.
struct Recursion {
  Index function = none;     ///< `none` if the search is a loop.
  std::vector<Index> owner;  ///< For each frame, the innermost call of that function around it, or 0.
  std::vector<int> depth;    ///< For each frame, how many calls of it are open.
};

/// Whether each function, by its name's number, is ever called while a call of it is open.
std::vector<bool> recursive_functions(const Recording& recording);

/// The recursive function within which the track changes most often.
Recursion recursion_of(const Recording& recording, const std::vector<bool>& recursive, const Track& track);

}  // namespace queens::homework
