// What a search is asked to do, in the form that its inner loop wants.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "queens/board.hpp"

namespace queens::lesson {

inline constexpr int max_size = 32;

/// A bit for each column of one row.
using Columns = std::uint32_t;

constexpr bool contains(Columns columns, int column) { return (columns >> column & 1) != 0; }

enum class Goal { first_solution, all_solutions };

/// Why a problem has no solution before any search.
struct Contradiction {
  enum class Kind { pins_attack, pin_blocked, row_blocked };
  Kind kind = Kind::pins_attack;
  Square square;
  Square other = {};
};

struct Problem {
  /// Throws InputError for a malformed board or one above max_size.
  explicit Problem(Board start, Goal wanted = Goal::first_solution, std::uint64_t random_seed = 1);

  int size() const { return board.size; }
  bool is_blocked(Square square) const { return !contains(unblocked[square.row], square.column); }
  bool is_pinned(int row) const { return contains(pinned_rows, row); }

  Board board;
  Goal goal;
  std::uint64_t seed;
  std::array<Columns, max_size> unblocked = {};  ///< Excluded diagonals count as blocked.
  std::uint32_t pinned_rows = 0;
  std::optional<Contradiction> contradiction;
};

}  // namespace queens::lesson
