// The problem that a program was set: the classic puzzle, or one with pinned queens and blocked squares.
#pragma once

#include <optional>
#include <vector>

#include "queens/board.hpp"
#include "recording/recording.hpp"

namespace queens::homework {

/// The one that the user stated, or else the grid that the program was given as its input.
std::optional<Board> problem_set(const Recording& recording);

/// The ways in which that may be meant, since a star or a 1 may be a queen or a block. A program that is
/// right for any of them is right, and otherwise it is held to the first. Size 0 stands for the classic
/// puzzle.
std::vector<Board> possible_problems(const Recording& recording);

}  // namespace queens::homework
