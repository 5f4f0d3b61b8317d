// The baseline for boards with excluded diagonals: backtracking on bit masks, from the top row down.
// Usage: row_by_row DIAGONALS < FILE. The status is 0 if there is a solution and 1 if there is none.
#include <cstdint>
#include <iostream>
#include <string>

#include "board/geometry.hpp"
#include "queens/notation.hpp"

namespace {

using Mask = std::uint32_t;

bool search(const Mask* open, const Mask* end, Mask columns, Mask falling, Mask rising) {
  if (open == end) return true;
  for (Mask free = *open & ~(columns | falling | rising); free != 0; free &= free - 1) {
    const Mask queen = free & -free;
    if (search(open + 1, end, columns | queen, (falling | queen) << 1, (rising | queen) >> 1)) return true;
  }
  return false;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw queens::InputError("usage: row_by_row DIAGONALS < FILE");
  queens::Board board;
  queens::read_boards(std::cin, [&](queens::Board read) { board = std::move(read); },
                      {.diagonals = std::stoi(argv[1])});
  if (board.size > 32) throw queens::InputError("the size must be at most 32");
  const std::vector<Mask> open = queens::open_columns(board);
  return search(open.data(), open.data() + open.size(), 0, 0, 0) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
