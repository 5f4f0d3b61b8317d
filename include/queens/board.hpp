// Squares, boards and solutions. Rows and columns count from 0, with row 0 at the top.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <vector>

namespace queens {

/// Thrown for a board or an argument that makes no sense or is past a limit. The message is one line.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr int max_board_size = 100'000'000;

struct Square {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
};

/// One of the 2 × size − 1 diagonals in either direction.
struct Diagonal {
  enum class Direction {
    falling,  ///< ╲: row − column + size − 1 == index
    rising,   ///< ╱: row + column == index
  };
  Direction direction = Direction::falling;
  int index = 0;

  friend auto operator<=>(const Diagonal&, const Diagonal&) = default;
};

/// A position to check, or a problem to complete: its queens are then pinned, and no queen may be added on a
/// blocked square or an excluded diagonal. `Board{8}` is the classic puzzle.
struct Board {
  int size = 8;
  std::vector<Square> queens = {};
  std::vector<Square> blocked = {};
  std::vector<Diagonal> excluded = {};

  friend bool operator==(const Board&, const Board&) = default;
};

/// The column of each row's queen.
using Solution = std::vector<int>;

/// The board that has the solution's queens and nothing else.
Board to_board(const Solution& solution);

}  // namespace queens

template <>
struct std::hash<queens::Square> {
  std::size_t operator()(queens::Square square) const noexcept {
    const std::uint64_t mixed =
        (static_cast<std::uint64_t>(square.row) << 32 | static_cast<std::uint32_t>(square.column)) *
        0x9E37'79B9'7F4A'7C15;
    return static_cast<std::size_t>(mixed ^ mixed >> 32);
  }
};
