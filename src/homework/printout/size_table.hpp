// A table with a line for each size, such as "7 40", "8 92", "9 352". Its lines would pass for boards.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "printout/statements.hpp"

namespace queens::homework {

struct SizeTable {
  std::vector<std::size_t> lines;  ///< Their indices.
  /// What it gives for the size that was set, and the index of that line.
  std::optional<std::pair<StatedNumber, std::size_t>> total;
};

/// The totals are the column that follows the published counts, or the second of two.
SizeTable find_size_table(std::span<const std::string_view> lines, int size);

}  // namespace queens::homework
