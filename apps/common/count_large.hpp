#pragma once

#include "common/count_arguments.hpp"

namespace queens::app {

/// `count` for a board too large for the counting engine, but with little of it left open.
ExitStatus count_large_board(const Board& board, const CountArguments& arguments);

}  // namespace queens::app
