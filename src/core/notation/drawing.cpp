#include "notation/drawing.hpp"

#include <cmath>
#include <utility>

#include "notation/limits.hpp"

namespace queens::notation {
namespace {

/// One after another, as a frame and the padding on both sides of it.
constexpr std::size_t most_rules = 3;

/// Leaves out numbers or letters that count up or down along an edge. It takes three rows to see that.
void find_labels(Drawing& drawing) {
  for (const bool is_left : {true, false}) {
    const auto edge = [&](int i) {
      return is_left ? drawing.rows[i]->cells.front() : drawing.rows[i]->cells.back();
    };
    const bool counts = std::abs(edge(1) - edge(0)) == 1 && edge(2) - edge(1) == edge(1) - edge(0);
    if (!counts || (std::min(edge(0), edge(2)) < 0 && !is_letter_mark(edge(1)))) continue;
    drawing.left += is_left ? 1 : 0;
    --drawing.size;
  }
}

/// Adds the rows that go on without a gap, if they are too few for a second board. It is then no square.
void add_overhang(Rows rows, Drawing& drawing) {
  std::size_t more = 0;
  const auto goes_on = [&](const Row* row) {
    return is_grid_like(row) && !row->after_gap && !row->is_rule &&
           row->cells.size() == drawing.rows[0]->cells.size();
  };
  while (more < drawing.size && goes_on(rows[drawing.taken + more])) ++more;
  // After a board that lacks its last row, the gap is the start of the next.
  if (more > 0 && drawing.size > 2 && drawing.gaps == 1 && drawing.rows.back()->after_gap) {
    drawing.rows.pop_back();
    --drawing.taken;
    return;
  }
  // Rows without a queen may follow, as the start of the next board.
  const Row* next = rows[drawing.taken + more];
  if (drawing.gaps == 0 && (more == drawing.size || (next != nullptr && next->is_rule && !next->after_gap)))
    return;
  for (std::size_t i = 0; i < more; ++i) drawing.rows.push_back(rows[drawing.taken + i]);
  drawing.taken += more;
}

/// The rows from the front, up to a square. A rule that is as wide as they are is one of them if
/// `keeps_rules`.
Drawing gather(Rows rows, bool keeps_rules) {
  const std::size_t width = rows.front().cells.size();
  Drawing drawing{.size = width};
  for (std::size_t i = 0;
       drawing.rows.size() < drawing.size && is_grid_like(rows[i]) && i <= drawing.taken + most_rules; ++i) {
    if (rows[i]->is_rule && !(keeps_rules && rows[i]->cells.size() == width)) continue;
    drawing.gaps += i > 0 && (rows[i]->after_gap || i > drawing.taken) ? 1 : 0;
    drawing.rows.push_back(rows[i]);
    drawing.taken = i + 1;
    if (drawing.rows.size() == 3) find_labels(drawing);
  }
  if (drawing.rows.size() == drawing.size) add_overhang(rows, drawing);
  const auto ends_in_separator = [](const Row* row) { return row->cells.back() == blank && !row->is_framed; };
  if (drawing.rows.size() + 1 == drawing.size && std::ranges::all_of(drawing.rows, ends_in_separator))
    --drawing.size;
  const auto is_as_wide = [width](const Row* row) { return row->cells.size() == width; };
  if (drawing.rows.size() == drawing.size && std::ranges::all_of(drawing.rows, is_as_wide))
    drawing.shape = Drawing::square;
  return drawing;
}

/// A rule as wide as the rows is a row without a queen, unless the others have a queen in each column, and
/// the rules either come evenly, as when squares are drawn three lines high, or are a spreadsheet's after a
/// title.
Drawing gather(Rows rows) {
  Drawing drawing = gather(rows, false);
  if (drawing.taken == drawing.rows.size() && drawing.shape == Drawing::square) return drawing;
  std::vector<Cell> columns;
  columns.reserve(drawing.rows.size());
  for (const Row* row : drawing.rows)
    columns.push_back(static_cast<Cell>(std::ranges::find(row->cells, mark('q')) - row->cells.begin()));
  std::size_t rules = 0;
  for (std::size_t i = 0; i < drawing.taken; ++i) {
    const bool follows_title = rows[i]->after_gap && !rows[i]->is_framed && unpadded(rows[i]->cells).empty();
    rules += rows[i]->is_rule && !follows_title ? 1 : 0;
  }
  const bool is_padded = drawing.shape == Drawing::square && drawing.size >= least_cells &&
                         rules % (drawing.size - 1) == 0 && rules / (drawing.size - 1) < most_rules &&
                         is_permutation(columns);
  return is_padded ? drawing : gather(rows, true);
}

/// A spreadsheet adds empty rows and columns, and editors trim trailing tabs. The edges are then certain only
/// if there are as many rows as their marks span columns.
Drawing crop(Rows rows) {
  Drawing drawing{.shape = Drawing::cropped, .left = rows.front().cells.size()};
  std::size_t right = 0;
  std::size_t widest = 0;
  for (std::size_t i = 0;
       i < max_drawn_size && is_grid_like(rows[i]) && !rows[i]->is_framed && !rows[i]->is_rule; ++i) {
    const Cells marks = unpadded(rows[i]->cells);
    const std::size_t column = marks.data() - rows[i]->cells.data();
    const bool is_whole = i >= least_cells && i == right - drawing.left;
    widest = std::max(widest, rows[i]->cells.size());
    if (marks.size() > 1 || i >= widest || (is_whole && column >= drawing.left && column < right)) break;
    drawing.left = std::min(drawing.left, column);
    right = std::max(right, column + 1);
    drawing.rows.push_back(rows[i]);
  }
  drawing.taken = drawing.size = drawing.rows.size();
  return drawing.size >= least_cells && drawing.size + drawing.left == right ? drawing : Drawing();
}

/// The side of the board, if the row is a whole one: a square number of cells, with about one queen a row.
std::size_t folded_size(const Row& row, const Reader& reader) {
  const auto size = static_cast<std::ptrdiff_t>(std::sqrt(row.cells.size()));
  if (std::cmp_less(size, least_cells) || size * size != std::ssize(row.cells) || row.is_framed ||
      row.highest > 1)
    return 0;
  std::vector<Cell> marks = row.cells;
  std::erase_if(marks, [&](Cell cell) {
    return is_hole(cell) || cell == 0 || (cell == mark('*') && !reader.purpose().judges);
  });
  const auto is_queen = [&](Cell cell) { return is_about_one_a_row(std::ranges::count(marks, cell), size); };
  return !marks.empty() && (is_queen(std::ranges::min(marks)) || is_queen(std::ranges::max(marks))) ? size
                                                                                                    : 0;
}

/// A rule is a board's first row if that makes a square, and the rows below it make none without it.
Drawing from_rule(Rows rows, const Reader& reader) {
  const Row& first = rows.front();
  const std::size_t below = past_rules(rows);
  if (is_grid_like(rows[below]) && !rows[below]->is_rule) {
    const Drawing without = gather(rows.from(below));
    const bool is_even = (without.gaps == 0 || without.gaps + 1 == without.size) &&
                         std::ranges::none_of(without.rows, &Row::is_rule);
    // Between frames, a rule is a row unless rules pad every row.
    if (without.shape == Drawing::square && is_even && (!first.is_framed || without.taken > without.size))
      return {};
  }
  const Drawing drawing = gather(rows, true);
  const bool is_blocked = first.cells[0] == mark('*') || first.cells[0] == mark('#');
  const bool is_all_rules = std::ranges::all_of(drawing.rows, &Row::is_rule);
  const bool is_ornament =
      !first.is_framed && (drawing.size == 1 ? !is_blocked || reader.boards() > 0 || rows[1] != nullptr
                                             : is_all_rules && first.is_packed && !is_blocked);
  return drawing.shape == Drawing::square && !is_ornament ? drawing : Drawing();
}

}  // namespace

std::vector<Cell> Drawing::squares() const {
  if (shape == folded) return rows[0]->cells;
  std::vector<Cell> cells;
  for (const Row* row : rows) {
    for (std::size_t i = left; i < left + size; ++i)
      cells.push_back(i < row->cells.size() ? row->cells[i] : blank);
  }
  cells.resize(size * size, blank);
  return cells;
}

bool is_grid_like(const Row* row) {
  if (row == nullptr || row->kind != Row::plain || (row->number >= 0 && row->cells.size() == 1)) return false;
  const auto is_background = [row](Cell cell) { return cell == 1 || cell == row->highest; };
  return row->is_drawn ||
         (row->cells.size() >= least_cells && std::ranges::all_of(row->cells, is_background) &&
          std::ranges::count(row->cells, 1) == 1) ||
         2 * std::ranges::count_if(row->cells, [](Cell cell) { return cell <= 1; }) > std::ssize(row->cells);
}

std::size_t past_rules(Rows rows) {
  std::size_t below = 1;
  while (below <= most_rules && rows[below] != nullptr && rows[below]->is_rule) ++below;
  return below;
}

Drawing find_drawing(Rows rows, const Reader& reader) {
  const Row& first = rows.front();
  if (first.is_rule) return from_rule(rows, reader);
  const std::size_t size = folded_size(first, reader);
  if (size > 0 && (!is_grid_like(rows[1]) || rows[1]->cells.size() != first.cells.size() ||
                   folded_size(*rows[1], reader) > 0))
    return {Drawing::folded, {&first}, 1, size};
  const Drawing drawing = gather(rows);
  const Row* next = rows[drawing.taken];
  const bool stands_apart =
      drawing.shape == Drawing::square && drawing.gaps == 0 && (!is_grid_like(next) || next->after_gap);
  const Drawing cropped = stands_apart ? Drawing() : crop(rows);
  return cropped.taken > 0 ? cropped : drawing;
}

}  // namespace queens::notation
