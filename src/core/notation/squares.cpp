// Recognisers of boards that only name their squares, and so may leave the size open.
#include <fmt/format.h>

#include <unordered_set>

#include "board/geometry.hpp"
#include "notation/chooser.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr int usual_size = 8;

bool is_two_numbers(const Row* row) {
  if (row == nullptr || row->kind > Row::block || row->number >= 0) return false;
  const Cells cells = unpadded(row->cells);
  return cells.size() == 2 && cells[0] >= 0 && cells[1] >= 0;
}
bool is_chess_square(const Row* row) { return row != nullptr && row->kind == Row::chess; }
Square square_of(const Row& row) { return {unpadded(row.cells)[0], unpadded(row.cells)[1]}; }

struct Extent {
  Square lowest{huge_number, huge_number};
  Square highest;
  int queens = 0;
  std::unordered_set<int> rows;

  void add(const Row& named) {
    const auto [row, column] = square_of(named);
    lowest = {std::min(lowest.row, row), std::min(lowest.column, column)};
    highest = {std::max(highest.row, row), std::max(highest.column, column)};
    if (named.kind == Row::block) return;
    ++queens;
    rows.insert(row);
  }
  int least() const { return std::min(lowest.row, lowest.column); }
  int most() const { return std::max(highest.row, highest.column); }
  bool has_row_twice() const { return std::ssize(rows) < queens; }
  bool has_every_row() const {
    return !has_row_twice() && lowest.row <= 1 && highest.row - lowest.row + 1 == queens && most() <= queens;
  }
};

/// A board ends where it has a queen in every row and the next, after a gap or on a new line, repeats one.
/// Failing that, it ends at the first gap, unless there is a gap after every square.
std::size_t count_squares(Rows rows, bool (*is_square)(const Row*), const Reader& reader) {
  // In a board that is not double-spaced. It bounds the looking ahead.
  constexpr std::size_t most_gaps = 1000;
  Extent extent;
  std::size_t first_gap = 0;
  std::size_t gaps = 0;
  std::size_t taken = 0;
  bool has_blocks = false;
  for (; is_square(rows[taken]); ++taken) {
    const Row& row = *rows[taken];
    const bool repeats = row.kind != Row::block && extent.rows.contains(square_of(row).row);
    const bool may_end = row.after_gap || (gaps == 0 && taken > 0 && row.line != rows[taken - 1]->line);
    if (repeats && may_end && extent.queens >= int{least_cells} && extent.has_every_row()) return taken;
    if (taken > 0 && row.after_gap && gaps++ == 0) first_gap = taken;
    has_blocks = has_blocks || (row.kind == Row::block && reader.context.stated_size);
    if (gaps > 0 && gaps < taken && !has_blocks && (repeats || extent.has_row_twice() || gaps > most_gaps))
      return first_gap;
    extent.add(row);
  }
  return gaps == 0 || gaps + 1 == taken || has_blocks || extent.has_every_row() ? taken : first_gap;
}

int choose_size(const Extent& extent, bool is_chess, Reader& reader) {
  if (const auto size = reader.context.stated_size ? reader.context.stated_size : reader.options().size)
    return *size;
  const int smallest =
      extent.most() + (!is_chess && (extent.least() == 0 || reader.options().base == 0) ? 1 : 0);
  const bool is_full = extent.queens == smallest && smallest >= int{least_cells};
  for (const std::optional<int> size : {reader.purpose().expected_size, reader.context.likely_size}) {
    if (!is_full && size >= smallest) return *size;
  }
  const int size = is_full ? smallest : std::max(smallest, usual_size);
  if (!is_full || (is_chess && size < usual_size))
    reader.remark(fmt::format("The size is not stated, so {} is assumed; --size sets it.", size));
  return size;
}

void read_squares(Rows rows, std::size_t count, Reader& reader) {
  const int line = rows.front().line;
  const bool is_chess = is_chess_square(rows[0]);
  Extent extent;
  for (std::size_t i = 0; i < count; ++i) extent.add(*rows[i]);
  // The names Q1 to Q8 may have values from 0, and Q0 to Q7 values from 1.
  int shift = 0;
  if (rows.front().kind == Row::keyed && extent.has_every_row() && extent.least() == 0 &&
      extent.most() == extent.queens)
    shift = std::min(extent.lowest.column, 1) - extent.lowest.row;
  extent.lowest.row += shift;
  extent.highest.row += shift;

  Board board{checked_size(choose_size(extent, is_chess, reader), line)};
  if (is_chess && extent.most() > board.size)
    fail(line, fmt::format("names a square that is off a board of size {}", board.size));
  const int base = is_chess ? 1 : reader.decide_base(extent.least(), extent.most(), board.size, line);
  for (std::size_t i = 0; i < count; ++i) {
    const auto [row, column] = square_of(*rows[i]);
    const Square square{is_chess ? board.size - row : row + shift - base, column - base};
    (rows[i]->kind == Row::block ? board.blocked : board.queens).push_back(square);
  }
  sort_distinct(board.queens);
  if (std::ssize(board.queens) != extent.queens)
    fail(line, "starts a board that names a queen twice; put a blank line between boards");
  reader.deliver(std::move(board), line, is_chess ? Notation::chess : Notation::pairs, base);
}

Claim claim_pairs(Rows rows, const Reader& reader) {
  const Row& first = rows.front();
  if (first.kind == Row::plain && first.cells.size() > 2 && first.cells.front() != blank &&
      first.cells.back() != blank)
    return {};
  const std::size_t count = count_squares(rows, is_two_numbers, reader);
  const bool is_list = count == 1 && first.kind == Row::plain && !reader.options().from &&
                       (first.cells.size() > 2 || (fits(first.cells) && !(reader.context.stated_size > 2)));
  return {is_list ? 0 : count};
}

bool is_list_name(const Row* row) { return row != nullptr && row->kind >= Row::init; }

/// CSPLib's instances (problems 79 and 80): n, and lists of pairs by name, each at most once.
Claim claim_instance(Rows rows, const Reader&) {
  if (rows.front().kind < Row::size) return {};
  unsigned seen = 0;
  std::size_t taken = 0;
  while (rows[taken] != nullptr && rows[taken]->kind >= Row::size && (seen & 1U << rows[taken]->kind) == 0) {
    seen |= 1U << rows[taken]->kind;
    const std::size_t first = ++taken;
    while (is_list_name(rows[first - 1]) && rows[taken] != nullptr && rows[taken]->in_brackets &&
           (taken == first || !rows[taken]->after_gap))
      ++taken;
  }
  return {seen == 1U << Row::size ? 0 : taken};
}

void read_instance(Rows rows, std::size_t count, Reader& reader) {
  std::optional<int> size = reader.options().size;
  for (std::size_t i = 0; i < count; ++i) {
    if (rows[i]->kind == Row::size) size = rows[i]->cells[0];
  }
  if (!size) fail(rows[count - 1]->line, "ends an instance that has no size; add a line such as n = 8");
  Board board{*size};
  Row::Kind list = Row::size;
  for (std::size_t i = 0; i < count; ++i) {
    const Row& row = *rows[i];
    if (row.kind >= Row::size) {
      list = row.kind;
      continue;
    }
    if (!is_two_numbers(&row)) fail(row.line, "has something where a pair of whole numbers should be");
    const auto [first, second] = square_of(row);
    const int base = list == Row::blocks ? 1 : 0;
    if (list == Row::diags) {
      if (second > 1) fail(row.line, fmt::format("has [{}, {}], but a kind is 0 or 1", first, second));
      board.excluded.push_back(
          {second == 1 ? Diagonal::Direction::rising : Diagonal::Direction::falling, first});
    } else if (std::min(first, second) < base || std::max(first, second) >= *size + base) {
      fail(row.line, fmt::format("has [{}, {}], but {} counts from {} to {}", first, second,
                                 base == 1 ? "blocks" : "init", base, *size + base - 1));
    } else {
      (base == 1 ? board.blocked : board.queens).push_back({first - base, second - base});
    }
  }
  reader.context.stated_size.reset();
  reader.deliver(std::move(board), rows[count - 1]->line, Notation::param);
}

}  // namespace

const Recogniser pairs_of_numbers{Notation::pairs, claim_pairs, read_squares};
const Recogniser chess_squares{
    Notation::chess,
    [](Rows rows, const Reader& reader) {
      return Claim{is_chess_square(rows[0]) ? count_squares(rows, is_chess_square, reader) : 0};
    },
    read_squares};
const Recogniser csplib_instance{Notation::param, claim_instance, read_instance};
const Recogniser stated_size{
    std::nullopt, [](Rows rows, const Reader&) { return Claim{rows.front().kind == Row::size ? 1U : 0U}; },
    [](Rows rows, std::size_t, Reader& reader) {
      reader.context.stated_size = rows.front().cells[0];
      reader.context.is_size_a_field = rows.front().in_brackets;
    }};

}  // namespace queens::notation
