// The recogniser of drawn boards: which rows belong to one, and which of their cells are its squares.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "board/geometry.hpp"
#include "notation/chooser.hpp"
#include "notation/limits.hpp"

namespace queens::notation {
namespace {

using Cells = std::span<const Cell>;

/// Most of a grid's row is marks, zeros and ones, and most of a list is not.
bool is_grid_like(const Row* row) {
  if (row == nullptr || row->kind != Row::plain || (row->number >= 0 && row->cells.size() == 1)) return false;
  return row->is_drawn ||
         2 * std::ranges::count_if(row->cells, [](Cell cell) { return cell <= 1; }) > std::ssize(row->cells);
}

struct Drawing {
  std::vector<const Row*> rows;
  std::size_t taken = 0;
  std::size_t left = 0;  ///< Cells before the squares.
  std::size_t size = 0;
  bool has_labels = false;
  bool is_folded = false;  ///< All on one line.
  bool is_cropped = false;
  std::size_t inner_gaps = 0;
  std::size_t spacers = 0;  ///< Rules as wide as a row that were passed over.

  bool is_square() const {
    return rows.size() == size && std::ranges::all_of(rows, [&](const Row* row) {
             return row->cells.size() == rows[0]->cells.size();
           });
  }
  std::vector<Cell> squares() const {
    if (is_folded) return rows[0]->cells;
    std::vector<Cell> cells;
    for (const Row* row : rows) {
      for (std::size_t i = left; i < left + size; ++i)
        cells.push_back(i < row->cells.size() ? row->cells[i] : blank);
    }
    return cells;
  }
};

/// Numbers or letters that count up or down along an edge.
void find_labels(Drawing& drawing) {
  for (const bool is_left : {true, false}) {
    const auto edge = [&](int i) {
      return is_left ? drawing.rows[i]->cells.front() : drawing.rows[i]->cells.back();
    };
    if (drawing.size < 3 || std::abs(edge(1) - edge(0)) != 1 || edge(2) - edge(1) != edge(1) - edge(0))
      continue;
    if (std::min(edge(0), edge(2)) < 0 && !is_letter_mark(edge(1))) continue;
    drawing.has_labels = true;
    drawing.left += is_left ? 1 : 0;
    --drawing.size;
  }
}

/// The rows from the front, up to a square. A block that goes on, but not for a second board, is all taken,
/// which makes it no square.
Drawing gather(Rows rows, bool keeps_rules) {
  const Row& first = rows.front();
  Drawing drawing{.size = first.cells.size()};
  std::vector<const Row*> overhang;
  bool after_gap = false;
  for (std::size_t i = 0, passed = 0; is_grid_like(rows[i]) && overhang.size() < drawing.size; ++i) {
    const Row& row = *rows[i];
    const bool is_as_wide = row.cells.size() == first.cells.size();
    const bool is_full = drawing.rows.size() >= drawing.size;
    after_gap = i > 0 && (after_gap || row.after_gap);
    if (row.is_rule && !(keeps_rules && is_as_wide)) {
      if (is_full || ++passed > 3) break;
      drawing.spacers += is_as_wide ? 1 : 0;
      after_gap = true;
    } else if (is_full) {
      if (after_gap || !is_as_wide) break;
      overhang.push_back(&row);
    } else {
      drawing.inner_gaps += std::exchange(after_gap, false) ? 1 : 0;
      drawing.rows.push_back(&row);
      drawing.taken = i + 1;
      passed = 0;
      if (drawing.rows.size() == 3) find_labels(drawing);
    }
  }
  if (overhang.size() < drawing.size || drawing.inner_gaps > 0)
    drawing.rows.insert(drawing.rows.end(), overhang.begin(), overhang.end());
  const auto ends_blank = [](const Row* row) { return row->cells.back() == blank && !row->is_framed; };
  if (drawing.rows.size() + 1 == drawing.size && std::ranges::all_of(drawing.rows, ends_blank))
    --drawing.size;
  return drawing;
}

/// A spreadsheet adds empty rows and columns, and editors trim trailing tabs. The edges are then certain only
/// if there are as many rows as the marks span columns.
Drawing crop(Rows rows) {
  const Row& first = rows.front();
  Drawing drawing{.left = first.cells.size(), .is_cropped = true};
  std::size_t right = 0;
  for (std::size_t i = 0;
       is_grid_like(rows[i]) && !rows[i]->is_framed && !rows[i]->is_rule && i < max_drawn_size; ++i) {
    const Cells marks = unpadded(rows[i]->cells);
    const std::size_t start = marks.data() - rows[i]->cells.data();
    const bool is_inside = start >= drawing.left && start + marks.size() <= right;
    if (marks.size() > 1 || (is_inside && i >= 4 && i == right - drawing.left)) break;
    drawing.left = std::min(drawing.left, start);
    right = std::max(right, start + marks.size());
    drawing.rows.push_back(rows[i]);
  }
  drawing.taken = drawing.size = drawing.rows.size();
  return drawing.size >= 4 && drawing.size + drawing.left == right ? drawing : Drawing();
}

/// The side of the board, if the row is a whole one: a square number of cells, with about one queen a row.
std::size_t folded_size(const Row* row, const Reader& reader) {
  const auto size = static_cast<std::size_t>(std::sqrt(row->cells.size()));
  if (size < 4 || size * size != row->cells.size() || row->is_framed || row->is_rule) return 0;
  std::vector<Cell> marks = row->cells;
  std::erase_if(marks, [&](Cell cell) {
    return is_hole(cell) || cell == 0 || (cell == mark('*') && !reader.purpose().judges);
  });
  for (const Cell cell :
       marks.empty() ? std::vector<Cell>() : std::vector{std::ranges::min(marks), std::ranges::max(marks)}) {
    if (cell <= 1 && 4 * std::abs(std::ranges::count(marks, cell) - static_cast<std::ptrdiff_t>(size)) <=
                         static_cast<std::ptrdiff_t>(size))
      return size;
  }
  return 0;
}

/// Rules are decoration if the rows make a square without them, and are otherwise rows without a queen.
/// Between frames they are rows, unless the same few pad every row of a board that has a queen in each
/// column.
bool is_square_without_rules(const Drawing& drawing) {
  if (!drawing.is_square() || (drawing.inner_gaps != 0 && drawing.inner_gaps + 1 != drawing.size))
    return false;
  if (drawing.spacers == 0) return true;
  std::vector<Cell> columns;
  for (const Row* row : drawing.rows)
    columns.push_back(static_cast<Cell>(std::ranges::find(row->cells, mark('q')) - row->cells.begin()));
  return drawing.size >= 4 && drawing.spacers % (drawing.size - 1) == 0 &&
         drawing.spacers < 3 * (drawing.size - 1) && is_permutation(columns);
}

/// The first row after the front that is no rule, or the fourth.
std::size_t past_rules(Rows rows) {
  std::size_t below = 1;
  while (below < 4 && rows[below] != nullptr && rows[below]->is_rule) ++below;
  return below;
}

Drawing find_drawing(Rows rows, const Reader& reader) {
  const Row& first = rows.front();
  if (first.is_rule) {
    const Row* next = rows[1];
    const std::size_t below = past_rules(rows);
    const bool is_banner = !first.is_framed && is_grid_like(rows[below]) && !rows[below]->is_rule &&
                           is_square_without_rules(gather(rows.from(below), false));
    const bool may_be_row =
        first.cells[0] == blank || first.cells[0] == mark('*') || first.cells[0] == mark('#') ||
        !first.is_packed ||
        (is_grid_like(next) && !first.is_framed && next->cells.size() == first.cells.size());
    Drawing drawing = is_banner || !may_be_row ? Drawing() : gather(rows, true);
    const bool is_lone_sign = drawing.size == 1 && !first.is_framed &&
                              (first.cells[0] != mark('*') || reader.boards() > 0 || next != nullptr);
    return drawing.is_square() && !is_lone_sign ? drawing : Drawing();
  }
  if (const std::size_t size = folded_size(&first, reader); size > 0) {
    if (!is_grid_like(rows[1]) || rows[1]->cells.size() != first.cells.size() ||
        folded_size(rows[1], reader) > 0)
      return {.rows = {&first}, .taken = 1, .size = size, .is_folded = true};
  }
  Drawing drawing = gather(rows, false);
  if (!is_square_without_rules(drawing)) drawing = gather(rows, true);
  const Row* next = rows[drawing.taken];
  const bool is_exact =
      drawing.is_square() && drawing.inner_gaps == 0 && (!is_grid_like(next) || next->after_gap);
  Drawing cropped = is_exact ? Drawing() : crop(rows);
  return cropped.taken > 0 ? cropped : drawing;
}

/// Rows of numbers and holes could also be lists. They are a grid if they hold one number on one background,
/// or zeros and numbers that all differ. But like rows are lists, unless they are bits that stand apart.
bool prefers_grid(const Drawing& drawing, Rows rows, const Reader& reader) {
  const std::vector<Cell> squares = drawing.squares();
  std::vector<Cell> kinds = squares;
  sort_distinct(kinds);
  const auto is_like_first = [&](const Row* row) { return row->cells == drawing.rows[0]->cells; };
  if (!drawing.is_folded && std::ranges::all_of(drawing.rows, is_like_first)) {
    const Row* next = rows[drawing.taken];
    const bool is_empty = kinds.size() == 1 && kinds[0] != none && drawing.size > 1;
    const bool is_apart = (reader.boards() == 0 || reader.context.last_notation == Notation::grid) &&
                          (!is_grid_like(next) || (next->after_gap && drawing.inner_gaps == 0));
    return (is_empty || kinds == std::vector{0, 1}) && is_apart;
  }
  const auto zeros = std::ranges::count(squares, 0);
  if (kinds.back() == 1 && std::ranges::count(squares, 1) == std::ssize(drawing.rows)) return true;
  if (kinds.size() <= 2) return kinds.back() != 0 || zeros == std::ssize(drawing.rows);
  return kinds[0] == 0 && zeros + std::ssize(kinds) - 1 == std::ssize(squares);
}

Claim claim_grid(Rows rows, const Reader& reader) {
  if (!is_grid_like(rows[0])) return {};
  const Drawing drawing = find_drawing(rows, reader);
  if (drawing.taken == 0) return {};
  // One mark is a board only where nothing larger is about.
  if (drawing.is_square() && drawing.size == 1 &&
      (reader.context.last_size > 1 ||
       (is_grid_like(rows[1]) && !rows[1]->is_rule && rows[1]->queen_place != rows.front().queen_place)))
    return {};
  const bool is_told = reader.options().from == Notation::grid;
  const bool is_drawn =
      is_told || rows.front().is_framed || std::ranges::any_of(drawing.rows, &Row::is_drawn);
  if (drawing.is_folded || drawing.is_cropped || drawing.is_square())
    return {is_drawn || prefers_grid(drawing, rows, reader) ? drawing.taken : 0,
            std::max(drawing.taken, drawing.size + (is_drawn ? 1 : 0))};

  // Marks that make no square are an error, and so are three rows of bits that are not all alike.
  const Row& first = rows.front();
  const auto is_bits = [](const Row* row) {
    return row->cells.size() > 2 && std::ranges::min(row->cells) >= 0 && std::ranges::max(row->cells) <= 1;
  };
  const bool is_second_alike = drawing.rows.size() > 1 && drawing.rows[1]->cells.size() == first.cells.size();
  if (first.number >= 0 && !is_second_alike) return {};
  if (first.is_packed && first.cells == std::vector(3, mark('.')) && !is_second_alike) return {};
  const bool is_broken = is_told || first.is_drawn || (is_second_alike && is_drawn) ||
                         (drawing.rows.size() >= 3 && std::ranges::all_of(drawing.rows, is_bits) &&
                          drawing.rows[1]->cells != first.cells);
  return {is_broken ? drawing.taken : 0, 3};
}

[[noreturn]] void refuse_shape(const Drawing& drawing) {
  const auto width_of = [&](std::size_t i) { return drawing.rows[i]->cells.size(); };
  const std::size_t width = width_of(drawing.rows.size() > 2 && width_of(1) == width_of(2) ? 1 : 0);
  for (const Row* row : drawing.rows) {
    if (row->cells.size() == width) continue;
    fail(row->line, fmt::format("has {} square{} where the others have {}", row->cells.size(),
                                row->cells.size() == 1 ? "" : "s", width));
  }
  fail(drawing.rows[0]->line,
       fmt::format("starts a grid of {} row{} and {} columns, but a board is square", drawing.rows.size(),
                   drawing.rows.size() == 1 ? "" : "s", drawing.size));
}

void read_grid(Rows rows, std::size_t, Reader& reader) {
  const Drawing drawing = find_drawing(rows, reader);
  if (!drawing.is_folded && !drawing.is_cropped && !drawing.is_square()) refuse_shape(drawing);
  if (drawing.is_cropped && drawing.rows[0]->cells.size() > drawing.size)
    reader.remark("Empty rows and columns round the grid are left out.");
  Board board = read_marks(drawing.squares(), static_cast<int>(drawing.size), drawing.rows, reader);
  reader.deliver(std::move(board), rows.front().line, Notation::grid);
}

/// With spaces for squares, only the places of the queens in their lines are left to go by. They must be
/// evenly spaced and all differ, and no line may be wider than they are.
std::vector<Cell> columns_by_place(Rows rows) {
  std::vector<Cell> places;
  int left = rows.front().queen_place;
  int right = 0;
  bool is_bare = true;
  for (std::size_t i = 0; rows[i] != nullptr && rows[i]->queen_place >= 0 && i < max_drawn_size; ++i) {
    if (std::ranges::count(places, rows[i]->queen_place) > 0 ||
        (i > 1 && rows[i]->after_gap && !rows[1]->after_gap))
      break;
    places.push_back(rows[i]->queen_place);
    left = std::min(left, places.back());
    right = std::max(right, rows[i]->length - 1);
    is_bare = is_bare && rows[i]->cells.size() == 1;
  }
  const int step = places.size() < 4 ? 0 : (right - left) / static_cast<int>(places.size() - 1);
  if (step == 0 || (step > 1 && !is_bare)) return {};
  for (Cell& place : places) place = (place - left) % step == 0 ? (place - left) / step : none;
  return is_permutation(places) && right - left == step * (std::ssize(places) - 1) ? places
                                                                                   : std::vector<Cell>();
}

/// Numbers that count along the columns of a grid, above or below it, or of numbered lists.
Claim claim_ruler(Rows rows, const Reader& reader) {
  const Cells cells = rows.front().cells;
  if (rows.front().kind != Row::plain || cells.size() < 3 || cells[1] != cells[0] + 1 || cells[0] < 0 ||
      cells[0] > 1)
    return {};
  if (!std::ranges::is_sorted(cells) || !is_permutation(cells)) return {};
  if (reader.context.last_notation == Notation::grid && reader.context.last_size == std::ssize(cells))
    return {1, 2};
  const std::size_t below = past_rules(rows);
  const Row* row = rows[below];
  if (row == nullptr || row->kind != Row::plain) return {};
  const bool heads_lists = row->cells.size() == cells.size() + 1 && row->cells[0] <= 1 &&
                           is_permutation(Cells(row->cells).subspan(1)) &&
                           !(row->cells[0] == 0 && cells[0] == 0 && is_permutation(row->cells));
  const bool heads_grid = claim_grid(rows.from(below), reader).rows > 0 &&
                          find_drawing(rows.from(below), reader).size == cells.size();
  return {heads_lists || heads_grid ? 1U : 0U, 2};
}

Claim claim_decoration(Rows rows, const Reader&) {
  const Row& row = rows.front();
  return {row.is_rule || (row.is_packed && row.cells == std::vector(3, mark('.'))) ? 1U : 0U, 0};
}

}  // namespace

const Recogniser drawn_grid{Notation::grid, claim_grid, read_grid};
const Recogniser spaced_grid{Notation::grid,
                             [](Rows rows, const Reader&) {
                               return Claim{rows.front().queen_place < 0 ? 0 : columns_by_place(rows).size()};
                             },
                             [](Rows rows, std::size_t, Reader& reader) {
                               reader.deliver(to_board(columns_by_place(rows)), rows.front().line,
                                              Notation::grid);
                             }};
const Recogniser ruler{std::nullopt, claim_ruler,
                       [](Rows, std::size_t, Reader& reader) { reader.context.has_ruler = true; }};
const Recogniser decoration{std::nullopt, claim_decoration, [](Rows, std::size_t, Reader&) {}};

}  // namespace queens::notation
