// Finding a program's board by how its variables behave. Every variable is read in every layout that fits its
// shape, and the reading that passes through the most positions without an attack wins.
#pragma once

#include <string>

#include "recording/recording.hpp"
#include "recording/search.hpp"
#include "recording/sizes.hpp"

namespace queens::homework {

struct Finding {
  Search search;
  /// Two queens stood together, or whole boards came and went. Otherwise it only has the shape of a board.
  bool is_sure = false;
  bool size_is_sure = false;
  int least_size = 0;  ///< What the queens that were placed need.
  SizeHints hints;
};

/// `variable`, unless it is empty, is the only one to consider. Throws InputError if that one holds no board.
Finding find_board(const Recording& recording, const std::string& variable = {});

}  // namespace queens::homework
