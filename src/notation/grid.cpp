// One drawn board: its shape, and what its marks mean.
#include <fmt/format.h>

#include <algorithm>

#include "notation/notations.hpp"

namespace queens::notation {
namespace {

std::span<const Row> first_square(std::span<const Row> rows) {
  const auto width_of = [&](std::size_t i) { return rows[i].cells.size(); };
  const bool first_is_odd = rows.size() > 2 && width_of(0) > 1 && width_of(1) == width_of(2);
  const std::size_t size = width_of(first_is_odd ? 1 : 0);
  const std::span<const Row> square = rows.first(std::min(size, rows.size()));
  for (const Row& row : square) {
    if (row.cells.size() == size) continue;
    fail(row.line, fmt::format("has {} square{} where the others have {}", row.cells.size(),
                               row.cells.size() == 1 ? "" : "s", size));
  }

  // A board may have blank lines in it, but then it must not end in mid-paragraph.
  std::size_t height = square.size();
  if (std::ranges::any_of(square.subspan(1), &Row::after_gap) || rows.size() < 2 * size) {
    while (height < rows.size() && !rows[height].after_gap && width_of(height) == size) ++height;
  }
  if (height != size) {
    fail(rows[0].line, fmt::format("starts a grid of {} row{} and {} columns, but a board is square", height,
                                   height == 1 ? "" : "s", size));
  }
  return square;
}

std::vector<Square> squares_with(std::span<const Row> rows, Cell wanted) {
  std::vector<Square> squares;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows); ++column) {
      if (rows[row].cells[column] == wanted) squares.push_back({row, column});
    }
  }
  return squares;
}

/// As lists, these rows would be nearly all zeros, with no other number twice.
bool numbers_its_queens(std::span<const Row> square) {
  std::vector<bool> seen(square.size() + 1);
  for (const Row& row : square) {
    if (row.cells.size() != square.size()) return false;
    for (const Cell cell : row.cells) {
      if (cell < 0 || cell > std::ssize(square) || (cell > 0 && seen[cell])) return false;
      seen[cell] = true;
    }
  }
  return true;
}

}  // namespace

bool read_numbered_grids(std::span<const Row> rows, Reader& reader) {
  const std::size_t size = rows.front().cells.size();
  if (size < 3 || rows.size() % size != 0) return false;
  for (std::size_t first = 0; first < rows.size(); first += size) {
    if (!numbers_its_queens(rows.subspan(first, size))) return false;
  }
  reader.remark("The rows are read as a grid in which each number but 0 is a queen.");
  std::vector<Row> bits(rows.begin(), rows.end());
  for (Row& row : bits) std::ranges::replace_if(row.cells, [](Cell cell) { return cell > 1; }, 1);
  for (std::span<const Row> rest = bits; !rest.empty();) rest = rest.subspan(read_grid(rest, reader));
  return true;
}

std::size_t read_grid(std::span<const Row> all_rows, Reader& reader) {
  const std::span<const Row> rows = first_square(all_rows);
  const int line = rows[0].line;
  const auto count = [rows](Cell cell) {
    std::size_t total = 0;
    for (const Row& row : rows) total += std::ranges::count(row.cells, cell);
    return total;
  };
  for (const Row& row : rows) {
    const Cell highest = std::ranges::max(row.cells);
    if (highest > 1)
      fail(row.line, fmt::format("has {} in a grid, where a square is Q, a dot or *", highest));
  }
  if (count(mark::queen) > 0 && count(1) > 0)
    fail(line, "starts a grid with both Q and 1; use only one for the queens");

  Cell queen = count(1) > 0 ? 1 : mark::queen;
  if (count(queen) == 0 && count(mark::cross) + count(mark::nought) > 0) {
    queen = count(mark::cross) == rows.size() ? mark::cross : mark::nought;
    if (count(queen) != rows.size()) {
      fail(line,
           "starts a grid whose X or O could be queens or not; write Q for a queen and * for a blocked "
           "square");
    }
  }
  Board board{static_cast<int>(rows.size()), squares_with(rows, queen), squares_with(rows, mark::block)};

  if (queen != mark::cross && count(mark::cross) > 0) {
    if (count(queen) + count(mark::cross) + count(mark::block) == rows.size() * rows.size()) {
      reader.remark("X is read as an empty square; write * for a blocked one.");
    } else {
      reader.remark("X is read as a blocked square; write Q for a queen.");
      const std::vector<Square> crosses = squares_with(rows, mark::cross);
      board.blocked.insert(board.blocked.end(), crosses.begin(), crosses.end());
    }
  }
  if (board.queens.empty() && board.blocked.size() == rows.size() && rows.size() > 3) {
    reader.remark("* and # are read as blocked squares; write Q for a queen.");
  }
  reader.deliver(std::move(board), line);
  return rows.size();
}

}  // namespace queens::notation
