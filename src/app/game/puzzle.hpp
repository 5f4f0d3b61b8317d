// Puzzles: a few pinned queens with exactly one completion, which reasoning alone can find.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "game/deduction.hpp"
#include "queens/board.hpp"

namespace queens::game {

/// A puzzle whose hardest step has this difficulty, and from which no queen can be spared. The same arguments
/// give the same puzzle everywhere. Nothing if the size has no such puzzle, as with some sizes below 6.
/// Throws InputError for a size that is not from 1 to max_game_size.
std::optional<Board> make_puzzle(int size, Difficulty difficulty, std::uint64_t seed);

/// The same on a board whose own pins and blocks stay. Here nothing only means that none was found, or none
/// before the stop. With no difficulty, it is medium if there is such a puzzle, else easy, else hard.
std::optional<Board> make_puzzle(const Board& frame, std::optional<Difficulty> difficulty, std::uint64_t seed,
                                 const std::stop_token& stop = {});

/// Whether make_puzzle could have made this board: it has a grade, and needs every queen for it.
bool is_puzzle(const Board& board);

}  // namespace queens::game
