// What the marks of a drawn board mean. The queen is Q, or else the mark that stands about once a row.
#include <fmt/format.h>

#include <map>

#include "notation/drawing.hpp"

namespace queens::notation {
namespace {

using Marks = std::map<Cell, std::vector<Square>>;

bool is_empty_mark(Cell cell) { return is_hole(cell) || cell == 0; }
bool is_block_mark(Cell cell) { return cell == mark('*') || cell == mark('#'); }

std::string name_of(Cell cell) {
  return cell >= none ? std::to_string(cell) : excerpt(std::string(1, static_cast<char>(-cell)));
}

/// Queens that each have their own number become Q.
void merge_numbered_queens(Marks& marks, Reader& reader) {
  const auto first = marks.upper_bound(0);
  if (std::distance(first, marks.end()) < 2 || marks.contains(mark('q'))) return;
  if (!std::all_of(first, marks.end(), [](const auto& entry) { return entry.second.size() == 1; })) return;
  for (auto entry = first; entry != marks.end(); ++entry) marks[mark('q')].push_back(entry->second[0]);
  marks.erase(marks.upper_bound(0), marks.end());
  reader.remark("The rows are read as a grid in which each number but 0 is a queen.");
}

/// `has_empties` says whether the board shows free squares, so that a star may block one.
std::optional<Cell> find_queen(const Marks& marks, int size, bool has_empties, int line,
                               const Reader& reader) {
  if (marks.contains(mark('q'))) return mark('q');
  std::vector<Cell> found;
  std::vector<Cell> last_resorts;
  for (const auto& [cell, squares] : marks) {
    if (!is_about_one_a_row(std::ssize(squares), size)) continue;
    if (!is_empty_mark(cell) && !is_block_mark(cell)) found.push_back(cell);
    const bool may_be_queen =
        is_block_mark(cell) ? reader.purpose().judges || !has_empties : cell == 0 && marks.size() == 2;
    if (may_be_queen && size >= 4) last_resorts.push_back(cell);
  }
  // Ones are queens however many there are, unless they are the background of another mark.
  if (found.empty() && marks.contains(1) && (last_resorts.empty() || marks.size() > 2)) return 1;
  if (found.empty()) found = last_resorts;
  if (found.size() > 1) {
    fail(line, fmt::format("starts a grid in which {} or {} could be the queens; write Q for a queen",
                           name_of(found[0]), name_of(found[1])));
  }
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

/// On all the free squares of one colour, and no other.
bool is_shading(const std::vector<Square>& squares, int size) {
  const auto colour = [](Square square) { return (square.row + square.column) % 2; };
  return size >= 4 && 2 * (std::ssize(squares) + size) >= size * size &&
         std::ranges::count(squares, colour(squares[0]), colour) == std::ssize(squares);
}

/// A wall of blocked squares round as many queens as fit inside it is a frame.
void drop_frame(Board& board) {
  const int inner = board.size - 2;
  const auto is_inside = [inner](Square square) {
    return std::min(square.row, square.column) > 0 && std::max(square.row, square.column) <= inner;
  };
  if (std::ssize(board.queens) != inner || std::ssize(board.blocked) != 4 * (inner + 1) ||
      std::ranges::any_of(board.blocked, is_inside))
    return;
  for (Square& queen : board.queens) queen = {queen.row - 1, queen.column - 1};
  board = {inner, std::move(board.queens)};
}

}  // namespace

Board read_marks(const Drawing& drawing, Reader& reader) {
  const Row& first = *drawing.rows[0];
  const std::vector<Cell> cells = drawing.squares();
  const int size = static_cast<int>(drawing.size);
  Marks marks;
  for (int i = 0; i < std::ssize(cells); ++i) marks[cells[i]].push_back({i / size, i % size});
  merge_numbered_queens(marks, reader);
  const bool has_empties = std::ranges::any_of(marks, [size](const auto& entry) {
    return (is_empty_mark(entry.first) || entry.first == mark('o')) &&
           (std::ssize(entry.second) != size || size < 4);
  });
  const std::optional<Cell> queen = find_queen(marks, size, has_empties, first.line, reader);
  Board board{size, queen ? marks[*queen] : std::vector<Square>()};
  // This program writes stars packed or framed, and reads those back as it wrote them.
  const bool stars_may_be_empty = queen && (reader.purpose().judges || queen != mark('q') ||
                                            (!first.is_packed && !first.is_framed && size > 1));

  for (const auto& [cell, squares] : marks) {
    if (cell == queen || is_empty_mark(cell)) continue;
    const bool is_background = queen && (!has_empties || is_shading(squares, size));
    if (cell == mark('*') ? is_background && stars_may_be_empty
                          : is_background && (cell == mark('#') || cell == mark('x')))
      continue;
    if (is_block_mark(cell) || (cell == mark('x') && queen)) {
      if (cell == mark('x')) reader.remark("X is read as a blocked square; write Q for a queen.");
      board.blocked.insert(board.blocked.end(), squares.begin(), squares.end());
    } else if (!queen) {
      fail(first.line, "starts a grid whose " + name_of(cell) +
                           " could be queens or not; write Q for a queen and * for a blocked square");
    } else if (cell != mark('o') && std::ssize(squares) <= size) {
      // A mark that is no commoner than the queens is no background.
      fail(drawing.rows[squares[0].row % drawing.rows.size()]->line,
           fmt::format("has {} in a grid, where a square is a queen, empty or blocked", name_of(cell)));
    }
  }
  if (queen && (reader.purpose().judges || !marks.contains(mark('*')))) drop_frame(board);
  if (!queen && std::ssize(board.blocked) == size && size > 3)
    reader.remark("* and # are read as blocked squares; write Q for a queen.");
  return board;
}

}  // namespace queens::notation
