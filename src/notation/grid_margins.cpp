// Boards that are drawn: peeling off rules, labels and a spreadsheet's padding.
#include <set>
#include <utility>

#include "notation/limits.hpp"
#include "notation/notations.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Rows = std::vector<Row>;

bool has(const Row& row, Cell cell) { return std::ranges::find(row.cells, cell) != row.cells.end(); }
bool is_all(const Row& row, Cell cell) {
  return std::ranges::count(row.cells, cell) == std::ssize(row.cells);
}
bool is_blank(const Row& row) { return is_all(row, mark::blank); }

/// 0 1 2 3 or 1 2 3 4, above or below the board.
bool is_column_labels(const Row& row) {
  Cell previous = mark::blank;
  for (const Cell cell : row.cells) {
    if (cell == mark::blank) continue;
    if (previous == mark::blank ? cell != 0 && cell != 1 : cell != previous + 1) return false;
    previous = cell;
  }
  return previous >= 2;
}

/// Leaves out column labels and numbers on a line of their own, and spreads 0100 into cells.
Rows without_headings(const Rows& rows) {
  Rows kept;
  bool after_gap = false;
  for (const Row& row : rows) {
    const bool is_bits = row.digits.size() >= 3 && made_of(row.digits, "01");
    if (!is_bits && (!row.digits.empty() || is_column_labels(row))) {
      after_gap = true;
      continue;
    }
    kept.push_back(row);
    kept.back().after_gap |= std::exchange(after_gap, false);
    if (!is_bits) continue;
    kept.back().cells.clear();
    for (const char digit : row.digits) kept.back().cells.push_back(digit - '0');
  }
  return kept;
}

/// A line of dashes, stars or separators is a row only if the board is that wide and, stars aside, draws its
/// empty squares that way.
void drop_rules(Rows& rows) {
  const auto is_plain = [](const Row& row) {
    return is_all(row, mark::dash) || is_all(row, mark::block) || is_blank(row);
  };
  std::set<std::pair<std::size_t, Cell>> row_kinds;
  for (const Row& row : rows) {
    if (is_plain(row)) continue;
    for (const Cell cell : {mark::dash, mark::blank, mark::block}) {
      if (cell == mark::block || has(row, cell)) row_kinds.emplace(row.cells.size(), cell);
    }
    const auto is_occupied = [](Cell cell) { return cell == mark::queen || cell == mark::block; };
    if (std::ranges::all_of(row.cells, is_occupied)) row_kinds.emplace(row.cells.size(), mark::blank);
  }
  if (row_kinds.empty()) {  // A board with nothing on it, or only decoration.
    std::erase_if(rows, [](const Row& row) { return is_all(row, mark::dash); });
    if (!rows.empty() && rows.size() % rows.front().cells.size() != 0) rows.clear();
    return;
  }
  std::erase_if(rows, [&](const Row& row) {
    return is_plain(row) && !row_kinds.contains({row.cells.size(), row.cells.front()});
  });
}

/// Numbers that count up or down along the left or the right edge.
void drop_row_labels(Rows& rows) {
  for (const bool left : {true, false}) {
    const auto edge = [left](const Row& row) { return left ? row.cells.front() : row.cells.back(); };
    if (rows.size() < 3 ||
        std::ranges::any_of(rows, [&](const Row& row) { return row.cells.size() < 2 || edge(row) < 0; })) {
      continue;
    }
    const int step = edge(rows[1]) - edge(rows[0]);
    if (std::abs(step) != 1 || edge(rows[2]) - edge(rows[1]) != step) continue;
    for (Row& row : rows) row.cells.erase(left ? row.cells.begin() : row.cells.end() - 1);
  }
}

/// Spreadsheets add empty rows and columns, and editors trim trailing tabs. The board's edges are then only
/// certain if it is full, or if every row merely ends in a separator.
void crop_padding(Rows& rows, Reader& reader) {
  if (std::ranges::none_of(rows, [](const Row& row) { return has(row, mark::blank); })) return;
  const auto is_marked = [](Cell cell) { return cell != mark::blank; };
  std::ptrdiff_t left = std::ssize(rows.front().cells);
  std::ptrdiff_t right = 0;
  std::ptrdiff_t marked_rows = 0;
  for (const Row& row : rows) {
    if (is_blank(row)) continue;
    ++marked_rows;
    left = std::min(left, std::ranges::find_if(row.cells, is_marked) - row.cells.begin());
    right = std::max(
        right, row.cells.rend() - std::ranges::find_if(row.cells.rbegin(), row.cells.rend(), is_marked));
  }
  const auto all_as_wide_as = [&](std::size_t width) {
    return std::ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == width; });
  };
  if (marked_rows == 0 || all_as_wide_as(rows.size())) return;
  if (all_as_wide_as(rows.size() + 1) && right <= std::ssize(rows)) {
    for (Row& row : rows) row.cells.pop_back();
    reader.remark("The grid's empty last column is left out.");
    return;
  }
  const std::size_t width = rows.front().cells.size();
  const bool is_whole_boards = rows.size() % width == 0 && all_as_wide_as(width);
  if (is_whole_boards || right - left < 4 || marked_rows % (right - left) != 0 ||
      marked_rows * right > std::ptrdiff_t{max_text_bytes})
    return;
  if (std::erase_if(rows, is_blank) > 0 || left > 0 || std::cmp_less(right, width)) {
    reader.remark("Empty rows and columns round the grid are left out.");
  }
  for (Row& row : rows) {
    row.cells.resize(right, mark::blank);
    row.cells.erase(row.cells.begin(), row.cells.begin() + left);
  }
}

}  // namespace

bool read_grids(const Rows& all_rows, Reader& reader) {
  if (std::ranges::any_of(all_rows, &Row::is_pair)) return false;
  Rows rows = without_headings(all_rows);
  drop_rules(rows);
  drop_row_labels(rows);
  if (rows.empty()) return false;
  const bool is_drawing = std::ranges::any_of(
      rows, [](const Row& row) { return row.is_packed || std::ranges::any_of(row.cells, is_drawn); });
  const bool is_bits =
      std::ranges::all_of(rows, [](const Row& row) { return std::ranges::max(row.cells) <= 1; });
  if (!is_drawing && !is_bits) return false;

  // Without marks, a row or two of dots, zeros and ones is a list, and so is a column of them.
  const std::size_t width = rows.front().cells.size();
  const bool is_square = rows.size() == width && (width > 1 || is_blank(rows.front()));
  const bool is_column = std::ranges::all_of(rows, [](const Row& row) { return row.cells.size() <= 2; });
  const bool has_other_numbers = std::ranges::count_if(all_rows, [](const Row& row) {
                                   return !row.digits.empty();
                                 }) > 2 * std::ssize(rows);
  if (!is_drawing && (has_other_numbers || (!is_square && (rows.size() < 3 || is_column)))) return false;

  crop_padding(rows, reader);
  for (std::span<const Row> rest = rows; !rest.empty();) rest = rest.subspan(read_grid(rest, reader));
  return true;
}

}  // namespace queens::notation
