#include "solve/cover.hpp"

#include <unordered_map>

namespace queens {

Cover::Cover(const Remainder& remainder) : rows(remainder.open_rows()), squares_on(2 * rows) {
  std::unordered_map<int, int> diagonal_numbers;
  const auto number_of = [&](int diagonal) {
    const auto [entry, is_new] = diagonal_numbers.try_emplace(diagonal, squares_on.size());
    if (is_new) squares_on.emplace_back();
    return entry->second;
  };
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < rows; ++j) {
      const Square square{remainder.rows()[i], remainder.columns()[j]};
      if (!remainder.allows(square)) continue;
      const Lines lines{i, rows + j, number_of(rising_index(square)),
                        number_of(-1 - falling_index(square, remainder.size()))};
      for (const int line : {lines.row, lines.column, lines.rising, lines.falling}) {
        squares_on[line].push_back(static_cast<int>(squares.size()));
      }
      squares.push_back(square);
      lines_of.push_back(lines);
    }
  }
}

int Cover::widest_line() const {
  std::size_t widest = 0;
  for (int line = 0; line < 2 * rows; ++line) widest = std::max(widest, squares_on[line].size());
  return static_cast<int>(widest);
}

// Each row in turn looks, breadth first, for a chain of rows that can each move over and end on a free
// column.
bool Cover::has_perfect_matching() const {
  constexpr int none = -1;
  std::vector<int> partner(2 * rows, none);
  for (int start = 0; start < rows; ++start) {
    std::vector<int> reached_from(2 * rows, none);
    std::vector<int> queue{start};
    int column = none;
    for (std::size_t next = 0; column == none; ++next) {
      if (next == queue.size()) return false;
      for (const int square : squares_on[queue[next]]) {
        const int reached = lines_of[square].column;
        if (reached_from[reached] != none) continue;
        reached_from[reached] = queue[next];
        if (partner[reached] == none) column = reached;
        if (partner[reached] != none) queue.push_back(partner[reached]);
      }
    }
    while (column != none) {
      const int row = partner[column] = reached_from[column];
      std::swap(column, partner[row]);
    }
  }
  return true;
}

}  // namespace queens
