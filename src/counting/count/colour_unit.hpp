// One work unit of the colour split: see families.hpp for where it comes from.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace queens::counting {

/// Some of the even, or of the odd, rows or columns: bit i stands for line 2i or 2i + 1.
using Lines = std::uint32_t;

constexpr int line_count(int size, int parity) { return (size + 1 - parity) / 2; }
constexpr Lines all_lines(int size, int parity) { return (Lines{1} << line_count(size, parity)) - 1; }

/// Whether black has at least half of the queens, if `queens` of them are on even rows.
constexpr bool black_is_dear(int size, int queens) { return 2 * (2 * queens - size % 2) >= size; }

enum class UnitKind {
  sets,       ///< Each set stands for itself.
  necklaces,  ///< Each stands for all of its rotations. The weights are then those of necklace.hpp.
  halves,     ///< Sets again, but just one of the columns that the dear colour's even rows use.
};

/// The lines of one parity that hold a queen on a black square.
struct LineSet {
  Lines black = 0;
  std::uint32_t rank = 0;    ///< Sets that a symmetry exchanges have the same rank.
  std::uint32_t weight = 1;  ///< How many mirror images this set stands for.
};

/// The solutions whose black queens use exactly `even_rows` and one set from each list. The lists are in
/// order of rank. A set that outranks `even_rows` is left to another unit, which counts those solutions'
/// images.
struct ColourUnit {
  LineSet even_rows;
  std::span<const LineSet> odd_rows, even_columns, odd_columns;
  bool half_turn = false;  ///< Whether a half turn exchanges the even and the odd rows.
  UnitKind kind = UnitKind::sets;
  /// A slice of a unit of necklaces has only a few rotations of each set of rows, and of columns.
  int first_turn = 0, row_turns = 16, column_turns = 16;

  std::span<const LineSet> kept(std::span<const LineSet> sets) const {
    return {sets.begin(), std::ranges::upper_bound(sets, even_rows.rank, {}, &LineSet::rank)};
  }
  bool ties(const LineSet& set) const { return set.rank == even_rows.rank; }

  /// A solution stands for as many as the weight of its rows times the weight of its columns.
  std::uint32_t row_weight(const LineSet& odd) const {
    return even_rows.weight * (half_turn && !ties(odd) ? 2 : 1);
  }
  std::uint32_t column_weight(const LineSet& even, const LineSet& odd) const {
    return even.weight * odd.weight * (ties(even) || ties(odd) ? 1 : 2);
  }
};

}  // namespace queens::counting
