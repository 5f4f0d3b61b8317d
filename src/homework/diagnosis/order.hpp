// The order in which a search takes the board: line by line, which are rows or columns, and each from one
// end.
#pragma once

#include "recording/search.hpp"

namespace queens::homework {

struct Order {
  explicit Order(const Search& search);

  int size = 0;
  bool by_column = false;
  bool lines_backwards = false;
  bool squares_backwards = false;

  /// The square's column, or its row if the lines are columns.
  int across(Square square) const { return by_column ? square.row : square.column; }
  /// Which of the lines it is on, and which square of it, each counted in the order of the search.
  int level(Square square) const { return turned(by_column ? square.column : square.row, lines_backwards); }
  int place(Square square) const { return turned(across(square), squares_backwards); }
  Square square(int level, int place) const {
    const Square upright{turned(level, lines_backwards), turned(place, squares_backwards)};
    return by_column ? Square{upright.column, upright.row} : upright;
  }
  int turned(int index, bool backwards) const { return backwards ? size - 1 - index : index; }
};

inline Order::Order(const Search& search) : size(search.size) {
  int lead = 0;
  for (const Node& node : search.nodes) {
    if (node.depth == 0) continue;
    const auto is_turn = [&](int line) { return line == node.depth - 1 || line == size - node.depth; };
    lead += (is_turn(node.square.column) ? 1 : 0) - (is_turn(node.square.row) ? 1 : 0);
  }
  by_column = lead > 0;
  if (search.nodes.size() == 1) return;
  const Square first = search.nodes[1].square;
  lines_backwards = level(first) == size - 1;
  squares_backwards = place(first) >= size - 2 && size > 3;
}

}  // namespace queens::homework
