// Boards that only name their squares, and so leave the size open.
#include <fmt/format.h>

#include "board/geometry.hpp"
#include "notation/notations.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Squares = std::span<const NamedSquare>;
constexpr int usual_size = 8;

struct Extent {
  int lowest = huge_number;
  int highest = 0;
  int queens = 0;

  explicit Extent(Squares squares) {
    for (const NamedSquare& named : squares) {
      lowest = std::min({lowest, named.square.row, named.square.column});
      highest = std::max({highest, named.square.row, named.square.column});
      queens += named.is_blocked ? 0 : 1;
    }
  }
  int smallest_size(std::optional<int> base) const { return highest + (lowest == 0 || base == 0 ? 1 : 0); }
};

/// Whether the squares are a queen for each row of one board, even if gaps come between them.
bool is_one_full_board(Squares squares) {
  std::vector<int> rows;
  for (const NamedSquare& named : squares) {
    if (!named.is_blocked) rows.push_back(named.square.row);
  }
  sort_distinct(rows);
  const Extent extent(squares);
  return std::ssize(rows) == extent.queens && extent.queens == extent.smallest_size({});
}

int choose_size(const Extent& extent, Naming naming, Reader& reader) {
  if (const auto size = reader.stated_size ? reader.stated_size : reader.options().size) return *size;
  const int smallest = extent.smallest_size(naming == Naming::chess ? 1 : reader.options().base);
  const bool is_full = extent.queens == smallest && smallest >= 4;
  const int size = is_full ? smallest : std::max(smallest, usual_size);
  if (!is_full || (naming == Naming::chess && size < usual_size)) {
    reader.remark(fmt::format("The size is not stated, so {} is assumed; --size sets it.", size));
  }
  return size;
}

void read_board(Squares squares, Naming naming, Reader& reader) {
  const int line = squares.front().line;
  const Extent extent(squares);
  Board board{checked_size(choose_size(extent, naming, reader), line)};
  if (naming == Naming::chess && extent.highest > board.size) {
    fail(line, fmt::format("names a square that is off a board of size {}", board.size));
  }
  const int base =
      naming == Naming::chess ? 1 : reader.decide_base(extent.lowest, extent.highest, board.size, line);
  reader.counted_from_1 |= naming == Naming::pairs && base == 1;
  for (const NamedSquare& named : squares) {
    const auto [row, column] = named.square;
    const Square square{naming == Naming::chess ? board.size - row : row - base, column - base};
    (named.is_blocked ? board.blocked : board.queens).push_back(square);
  }
  sort_distinct(board.queens);
  if (std::ssize(board.queens) != extent.queens) {
    fail(line, "starts a board that names a queen twice; put a blank line between boards");
  }
  reader.deliver(std::move(board), line);
}

}  // namespace

void read_squares(Squares squares, Naming naming, Reader& reader) {
  const bool has_blocks = std::ranges::any_of(squares, &NamedSquare::is_blocked);
  const bool is_double_spaced = std::ranges::all_of(squares.subspan(1), &NamedSquare::after_gap);
  if (is_one_full_board(squares) || is_double_spaced || (has_blocks && reader.stated_size)) {
    return read_board(squares, naming, reader);
  }
  while (!squares.empty()) {
    const std::size_t length =
        std::ranges::find_if(squares.subspan(1), &NamedSquare::after_gap) - squares.begin();
    read_board(squares.first(length), naming, reader);
    squares = squares.subspan(length);
  }
}

}  // namespace queens::notation
