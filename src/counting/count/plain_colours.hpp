// Counts a unit of the colour split by plain backtracking through each colour, which is how the programs that
// hold the records count. It shares no code with the kernel, so it serves as its check, and as the
// benchmark's baseline.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "count/colour_unit.hpp"
#include "queens/big_count.hpp"

namespace queens::counting {

/// `open` has a bit for each column that each row may use. Nothing if stopped.
std::optional<BigCount> count_plainly(const std::vector<std::uint32_t>& open, const ColourUnit& unit,
                                      const std::stop_token& stop);

}  // namespace queens::counting
