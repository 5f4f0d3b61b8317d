#pragma once

#include <string>
#include <vector>

#include "queens/board.hpp"

namespace queens::notation {

/// The board as SVG, with a line between queens that attack each other, a ring round each that breaks a rule,
/// and a dashed ring on each of `lost_pins`. Rows and columns are labelled from 0, as a check names them.
std::string fault_picture(const Board& board, const std::vector<Square>& lost_pins);

}  // namespace queens::notation
