// Squares as chess players name them: files from a at the left, ranks from 1 at the bottom.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "queens/board.hpp"

namespace queens::notation {

/// "b4" on a board of up to 26, and "ROW,COLUMN" on a larger one.
std::string square_name(Square square, int size);

/// The square that "b4" or "Qb4" names, in either case. It may be off the board.
std::optional<Square> parse_chess_square(std::string_view name, int size);

}  // namespace queens::notation
