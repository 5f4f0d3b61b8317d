#include "board/geometry.hpp"

#include <string>

namespace queens {

Board to_board(const Solution& solution) {
  Board board{static_cast<int>(solution.size())};
  board.queens.reserve(solution.size());
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
  return board;
}

void validate(const Board& board) {
  using std::to_string;
  const int size = board.size;
  if (size < 1 || size > max_board_size) {
    throw InputError("the size is " + to_string(size) + "; it must be from 1 to " +
                     to_string(max_board_size));
  }
  const auto require_on_board = [size](const std::vector<Square>& squares, const std::string& what) {
    for (const auto [row, column] : squares) {
      if (row >= 0 && row < size && column >= 0 && column < size) continue;
      throw InputError(what + " at " + to_string(row) + "," + to_string(column) +
                       " is off the board; rows and columns run from 0 to " + to_string(size - 1));
    }
  };
  require_on_board(board.queens, "the queen");
  require_on_board(board.blocked, "the blocked square");
  for (const Diagonal diagonal : board.excluded) {
    if (diagonal.index >= 0 && diagonal.index <= 2 * size - 2) continue;
    throw InputError("diagonal " + to_string(diagonal.index) + " is off the board; diagonals run from 0 to " +
                     to_string(2 * size - 2));
  }
}

std::vector<std::uint32_t> open_columns(const Board& board) {
  std::vector<std::uint32_t> open(board.size, ~0U >> (32 - board.size));
  const auto close_where = [&](auto is_closed) {
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        if (is_closed(Square{row, column})) open[row] &= ~(1U << column);
      }
    }
  };
  for (const Square square : board.blocked) open[square.row] &= ~(1U << square.column);
  for (const Square queen : board.queens) close_where([&](Square square) { return attack(queen, square); });
  for (const Diagonal diagonal : board.excluded) {
    const bool rising = diagonal.direction == Diagonal::Direction::rising;
    close_where([&](Square square) {
      return diagonal.index == (rising ? rising_index(square) : falling_index(square, board.size));
    });
  }
  return open;
}

}  // namespace queens
