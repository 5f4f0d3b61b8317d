// Whether a board is a solution, and if not, why. The solvers share no code with this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "queens/board.hpp"

namespace queens {

enum class Line { row, column, falling_diagonal, rising_diagonal };

struct Attack {
  Square first;
  Square second;
  Line line = Line::row;

  friend bool operator==(const Attack&, const Attack&) = default;
};

/// How many faults of one kind there are, and the first few of them.
template <class Fault>
struct Faults {
  std::uint64_t total = 0;
  std::vector<Fault> examples = {};
};

struct CheckReport {
  Faults<Attack> attacks;    ///< Every two queens on a line are a pair, whatever stands between them.
  Faults<Square> forbidden;  ///< Queens on a blocked square or an excluded diagonal.
  Faults<int> empty_rows;

  /// No rule is broken so far, though rows may be empty.
  bool is_legal() const { return attacks.total == 0 && forbidden.total == 0; }
  bool is_solution() const { return is_legal() && empty_rows.total == 0; }
};

/// Takes time linear in the size. Throws InputError if anything lies off the board.
CheckReport check(const Board& board, std::size_t max_examples = 5);

/// Whether this is a solution that keeps the problem's pinned queens and avoids what it forbids.
bool completes(const Solution& solution, const Board& problem);

}  // namespace queens
