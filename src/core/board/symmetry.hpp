// The eight ways to turn or flip a square board. Each maps solutions to solutions.
#pragma once

#include <array>
#include <vector>

#include "queens/board.hpp"

namespace queens {

/// Rotations are clockwise.
enum class Symmetry {
  identity,
  rotate_90,
  rotate_180,
  rotate_270,
  mirror_left_right,
  mirror_top_bottom,
  transpose,
  anti_transpose,
};

inline constexpr std::array all_symmetries = {
    Symmetry::identity,          Symmetry::rotate_90,         Symmetry::rotate_180, Symmetry::rotate_270,
    Symmetry::mirror_left_right, Symmetry::mirror_top_bottom, Symmetry::transpose,  Symmetry::anti_transpose};

constexpr Square transformed(Square square, Symmetry symmetry, int size) {
  const auto [row, column] = square;
  const int last = size - 1;
  switch (symmetry) {
    case Symmetry::identity: break;
    case Symmetry::rotate_90: return {column, last - row};
    case Symmetry::rotate_180: return {last - row, last - column};
    case Symmetry::rotate_270: return {last - column, row};
    case Symmetry::mirror_left_right: return {row, last - column};
    case Symmetry::mirror_top_bottom: return {last - row, column};
    case Symmetry::transpose: return {column, row};
    case Symmetry::anti_transpose: return {last - column, last - row};
  }
  return square;
}

/// The result's squares and diagonals are sorted.
Board transformed(Board board, Symmetry symmetry);

/// The solution must have one queen in each column.
Solution transformed(const Solution& solution, Symmetry symmetry);

/// The solution's distinct images, itself included, in lexicographic order: 1, 2, 4 or 8 of them.
std::vector<Solution> images(const Solution& solution);

/// Whether the solution is the lexicographically first of its images.
bool is_canonical(const Solution& solution);

}  // namespace queens
