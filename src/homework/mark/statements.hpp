// What an output says in words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "queens/big_count.hpp"

namespace queens::mark {

struct Statements {
  /// The last that it gives for this size: "Found 92 solutions", "Total: 92", "n = 8: 92", or just "92".
  std::optional<BigCount> total;
  /// One that it calls unique or fundamental.
  std::optional<BigCount> unique_total;
  std::size_t totals = 0;      ///< If there is one for each board, they are counters.
  bool may_be_board = false;   ///< The last may be a board's size, pair, entry or digits.
  bool says_none = false;      ///< "No solution"
  bool shows_address = false;  ///< Of an array, in place of its content.
  bool shows_empty_lists = false;
  std::string crash;  ///< The line that names it, as it was printed.
};

/// Throws InputError if the bytes are not text.
Statements find_statements(std::string_view output, int size);

}  // namespace queens::mark
