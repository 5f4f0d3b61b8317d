// How counts and their progress are put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/output.hpp"
#include "queens/big_count.hpp"
#include "queens/board.hpp"

namespace queens::app {

inline std::string batches(std::uint64_t number) { return quantity(number, "batch", "batches"); }

/// Rounded down, so that "100%" means all; with as many digits as it takes to tell a little from none.
std::string percentage(double fraction);

struct Comparison {
  std::optional<bool> agrees;  ///< Absent if nothing is published.
  std::string words;           ///< What follows "The count ".
};

/// `all` is the number of all solutions, not of the distinct ones.
Comparison compare_with_published(const Board& problem, BigCount all);

}  // namespace queens::app
