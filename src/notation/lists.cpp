// Rows of numbers: a list on each, one list spread over many, or a pair on each.
#include <utility>

#include "notation/notations.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Rows = std::vector<Row>;

bool is_number_cell(Cell cell) { return cell >= 0; }
bool fits(std::span<const Cell> cells) { return std::ranges::max(cells) <= std::ssize(cells); }

/// Rules and empty spreadsheet rows only separate.
void drop_fillers(Rows& rows) {
  const auto is_filler = [](const Row& row) {
    return std::ranges::all_of(row.cells, [](Cell cell) { return cell < mark::dot; });
  };
  for (std::size_t i = 1; i < rows.size(); ++i) rows[i].after_gap |= is_filler(rows[i - 1]);
  std::erase_if(rows, is_filler);
}

/// Empty fields round a whole list are padding, and a lone dash in front is a bullet. Among other holes, they
/// are empty rows.
void trim(Row& row, std::size_t row_count, Reader& reader) {
  std::vector<Cell>& cells = row.cells;
  const auto first = std::ranges::find_if(cells, [](Cell cell) { return cell >= mark::dot; });
  const auto last = std::ranges::find_if(cells.rbegin(), cells.rend(), [](Cell cell) {
                      return cell != mark::blank;
                    }).base();
  const std::span<const Cell> core(first, last);
  const bool has_holes = std::ranges::any_of(core, [](Cell cell) { return cell < mark::dot; });
  const bool is_whole = fits(core) && (core.size() >= 4 || core.size() + 1 == cells.size());
  if (has_holes || (!is_whole && (row_count == 1 || core.size() > 2))) return;
  if (std::ranges::count(cells, mark::dash) > 1) return;
  if (cells.front() == mark::blank)
    reader.remark("Empty fields before a list are skipped; write . for an empty row.");
  cells.erase(last, cells.end());
  cells.erase(cells.begin(), first);
}

/// A table from pandas numbers its rows and columns.
void drop_table_labels(Rows& rows) {
  if (rows.size() < 2) return;
  const std::vector<Cell>& heading = rows.front().cells;
  if (heading.front() != mark::blank || heading.size() != rows[1].cells.size() || rows[1].cells.front() != 0)
    return;
  for (int i = 1; i < std::ssize(heading); ++i) {
    if (heading[i] != i - 1) return;
  }
  rows.erase(rows.begin());
  for (Row& row : rows) row.cells.erase(row.cells.begin());
  std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
}

/// 15863724 is eight numbers, unless the numbers round it are of other lengths.
void spread_digits(Rows& rows) {
  const std::size_t length = rows.back().digits.size();
  if (length < 4 || length > 10) return;
  const auto others =
      std::ranges::count_if(rows, [&](const Row& row) { return row.digits.size() != length; });
  if (others > (rows.front().digits.size() == length ? 0 : 1)) return;
  for (Row& row : rows) {
    if (row.digits.size() != length) continue;
    row.cells.clear();
    for (const char digit : row.digits) row.cells.push_back(digit - '0');
  }
}

/// Contest answers put the size first, or the number of solutions first or last.
void drop_counts(Rows& rows, Reader& reader) {
  const auto is_single = [](const Row& row) { return row.cells.size() == 1; };
  const auto lists = std::ssize(rows) - std::ranges::count_if(rows, is_single);
  if (lists == 0) return;
  if (is_single(rows.back()) && rows.back().cells[0] == lists) rows.pop_back();
  if (!is_single(rows.front()) || is_single(rows[1])) return;
  const Cell number = rows.front().cells[0];
  if (rows[1].cells.size() == 2 && number > 2) {
    reader.stated_size = checked_size(number, rows.front().line);
  } else if (number != lists && number != std::ssize(rows[1].cells)) {
    fail(rows.front().line, "has a lone number that is neither the size nor the number of lists below it");
  }
  rows.erase(rows.begin());
}

void read_pairs(const Rows& rows, bool column_comes_first, Reader& reader) {
  std::vector<NamedSquare> squares;
  squares.reserve(rows.size());
  for (const Row& row : rows) {
    if (row.cells.size() != 2 || !std::ranges::all_of(row.cells, is_number_cell)) {
      fail(row.line, "is not a row and a column, as the pairs round it are");
    }
    Square square{row.cells[0], row.cells[1]};
    if (column_comes_first && !row.is_pair) std::swap(square.row, square.column);
    squares.push_back({square, row.line, row.after_gap, row.is_blocked});
  }
  read_squares(squares, Naming::pairs, reader);
}

/// Lists that run over many lines: one for each paragraph if each makes sense alone, or else one in all.
void read_wrapped(const Rows& rows, Reader& reader) {
  Rows paragraphs;
  std::vector<Cell> whole;
  for (const Row& row : rows) {
    if (paragraphs.empty() || row.after_gap) paragraphs.push_back({.line = row.line});
    paragraphs.back().cells.insert(paragraphs.back().cells.end(), row.cells.begin(), row.cells.end());
    whole.insert(whole.end(), row.cells.begin(), row.cells.end());
  }
  if (!std::ranges::all_of(paragraphs,
                           [](const Row& row) { return row.cells.size() >= 4 && fits(row.cells); })) {
    return read_list(whole, rows.front().line, reader);
  }
  for (const Row& paragraph : paragraphs) read_list(paragraph.cells, paragraph.line, reader);
}

/// Rows that each hold numbers too large for them, and no number twice.
bool is_wrapped(const Rows& rows) {
  if (std::ranges::all_of(rows, [](const Row& row) { return row.cells.size() == 1; })) return true;
  if (std::ranges::all_of(rows, [](const Row& row) { return fits(row.cells); })) return false;
  std::vector<Cell> numbers;
  for (const Row& row : rows) std::ranges::copy_if(row.cells, std::back_inserter(numbers), is_number_cell);
  std::ranges::sort(numbers);
  return std::ranges::adjacent_find(numbers) == numbers.end();
}

}  // namespace

void read_list(std::span<const Cell> cells, int line, Reader& reader) {
  Board board{checked_size(static_cast<int>(cells.size()), line)};
  int lowest = huge_number;
  int highest = -1;
  std::size_t queens = 0;
  for (const Cell cell : cells) {
    if (is_drawn(cell)) fail(line, "mixes numbers with the marks of a grid");
    if (cell < 0) continue;
    lowest = std::min(lowest, cell);
    highest = std::max(highest, cell);
    ++queens;
  }
  const int base = queens == 0 ? 0 : reader.decide_base(lowest, highest, board.size, line);
  reader.counted_from_1 |= base == 1;
  board.queens.reserve(queens);
  for (int row = 0; row < board.size; ++row) {
    if (cells[row] >= 0) board.queens.push_back({row, cells[row] - base});
  }
  reader.deliver(std::move(board), line, "; pad the list with a . for each empty row");
}

void read_numbers(Rows rows, bool column_comes_first, Reader& reader) {
  drop_table_labels(rows);
  drop_fillers(rows);
  if (rows.empty()) return;
  for (Row& row : rows) trim(row, rows.size(), reader);
  spread_digits(rows);
  drop_counts(rows, reader);
  if (read_numbered_grids(rows, reader)) return;

  const auto twos = std::ranges::count_if(rows, [](const Row& row) {
    return row.cells.size() == 2 && std::ranges::all_of(row.cells, is_number_cell);
  });
  const bool is_table_of_pairs =
      2 * twos > std::ssize(rows) && (twos > 1 || !fits(rows.front().cells) || reader.stated_size > 2);
  if (is_table_of_pairs || std::ranges::any_of(rows, &Row::is_pair))
    return read_pairs(rows, column_comes_first, reader);
  if (is_wrapped(rows)) return read_wrapped(rows, reader);
  for (const Row& row : rows) {
    if (row.cells.size() != rows.front().cells.size()) reader.remark("The lists are not all of one size.");
    read_list(row.cells, row.line, reader);
  }
}

}  // namespace queens::notation
