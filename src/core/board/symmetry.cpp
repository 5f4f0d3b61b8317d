#include "board/symmetry.hpp"

#include <algorithm>

#include "board/geometry.hpp"

namespace queens {
namespace {

/// Follows two squares of the diagonal. The second may be off the board, which does no harm.
Diagonal transformed(Diagonal diagonal, Symmetry symmetry, int size) {
  using enum Diagonal::Direction;
  const bool rises = diagonal.direction == rising;
  const Square start{diagonal.index, rises ? 0 : size - 1};
  const Square first = transformed(start, symmetry, size);
  const Square second = transformed(Square{start.row + 1, start.column + (rises ? -1 : 1)}, symmetry, size);
  if (rising_index(first) == rising_index(second)) return {rising, rising_index(first)};
  return {falling, falling_index(first, size)};
}

}  // namespace

Board transformed(Board board, Symmetry symmetry) {
  for (Square& square : board.queens) square = transformed(square, symmetry, board.size);
  for (Square& square : board.blocked) square = transformed(square, symmetry, board.size);
  for (Diagonal& diagonal : board.excluded) diagonal = transformed(diagonal, symmetry, board.size);
  normalise(board);
  return board;
}

Solution transformed(const Solution& solution, Symmetry symmetry) {
  const int size = static_cast<int>(solution.size());
  Solution image(size);
  for (int row = 0; row < size; ++row) {
    const Square square = transformed(Square{row, solution[row]}, symmetry, size);
    image[square.row] = square.column;
  }
  return image;
}

std::vector<Solution> images(const Solution& solution) {
  std::vector<Solution> all;
  all.reserve(all_symmetries.size());
  for (const Symmetry symmetry : all_symmetries) all.push_back(transformed(solution, symmetry));
  sort_distinct(all);
  return all;
}

bool is_canonical(const Solution& solution) {
  return std::ranges::none_of(all_symmetries,
                              [&](Symmetry symmetry) { return transformed(solution, symmetry) < solution; });
}

}  // namespace queens
