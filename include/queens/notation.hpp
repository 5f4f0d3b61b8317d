// Boards as text: reading what people write, and writing what people and programs read.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board.hpp"

namespace queens {

/// What can be read. `svg` is a picture that this library wrote; `dimacs` is its clauses, or a model of them.
enum class Notation { list, pairs, grid, chess, fen, param, json, svg, dimacs };

/// What the text itself may leave open.
struct ReadOptions {
  std::optional<int> base = {};       ///< Whether lists and pairs count from 0 or from 1.
  std::optional<int> size = {};       ///< For notations that only name squares.
  bool transpose = false;             ///< Swap rows and columns.
  std::optional<int> diagonals = {};  ///< Keep only this many of the excluded diagonals, from the first.
  std::optional<Notation> from = {};  ///< Read only this notation.
};

struct Reading {
  std::vector<Board> boards;         ///< At least one. Squares and diagonals are sorted.
  std::vector<std::string> remarks;  ///< Choices that were made and that the user should hear of.
};

/// Recognises the notation and the encoding from the bytes. Throws InputError, naming the line.
Reading read_boards(std::string_view text, const ReadOptions& options = {});

/// The same, but hands over one board at a time, so that the text may be of any length.
/// Returns the remarks.
std::vector<std::string> read_boards(std::istream& input, const std::function<void(Board)>& on_board,
                                     const ReadOptions& options = {});

enum class Format { list, grid, dots, chess, fen, json, svg, dimacs };

/// Writes whole lines. Throws InputError, with nothing written, if the format cannot hold the board.
void write_board(std::ostream& output, const Board& board, Format format);
std::string to_text(const Board& board, Format format);

}  // namespace queens
