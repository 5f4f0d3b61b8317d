// Recognisers of drawn boards, and of the rulers and rules round them.
#include <fmt/format.h>

#include <utility>

#include "board/geometry.hpp"
#include "notation/drawing.hpp"
#include "notation/limits.hpp"

namespace queens::notation {
namespace {

bool is_ellipsis(const Row& row) { return row.is_packed && row.cells == cells_of("..."); }

/// Rows of numbers and holes could also be lists. They are a grid if they have a 1 for each row, one number
/// on one background, or zeros and numbers that all differ. Rows that are all alike, such as "0 0 0 0" 92
/// times, are lists, unless there is exactly one square of them and they hold only bits or dots.
bool is_no_lists(const Drawing& drawing, Rows rows, const Reader& reader) {
  const std::vector<Cell> squares = drawing.squares();
  std::vector<Cell> kinds = squares;
  sort_distinct(kinds);
  const auto is_like_first = [&](const Row* row) { return row->cells == drawing.rows[0]->cells; };
  if (drawing.shape != Drawing::folded && std::ranges::all_of(drawing.rows, is_like_first)) {
    const Row* next = rows[drawing.taken];

    const bool goes_on = is_grid_like(next) && (!next->after_gap || drawing.gaps > 0);
    const bool is_empty = kinds.size() == 1 && kinds[0] != none && drawing.size > 1;
    return (is_empty || kinds == std::vector{0, 1}) && !reader.context.was_sparse_list && !goes_on;
  }
  const auto zeros = std::ranges::count(squares, 0);
  if (kinds.back() == 1 && std::cmp_equal(std::ranges::count(squares, 1), drawing.size)) return true;
  if (kinds.size() <= 2) return kinds.back() != 0 || std::cmp_equal(zeros, drawing.size);
  // Among holes, such numbers may be partial lists, unless solutions of just this size are expected.
  const bool is_background = kinds[0] == 0 || (is_hole(kinds[0]) && reader.purpose().expected_size ==
                                                                        static_cast<int>(drawing.size));
  return is_background &&
         std::ranges::count(squares, kinds[0]) + std::ssize(kinds) - 1 == std::ssize(squares);
}

/// Marks that make no square are an error, and so are three rows of bits that are not all alike.
bool is_meant_as_grid(const Drawing& drawing, bool is_drawn) {
  const Row& first = *drawing.rows[0];
  const bool has_second = drawing.rows.size() > 1 && drawing.rows[1]->cells.size() == first.cells.size();
  if (!has_second) return first.is_drawn && !is_ellipsis(first);
  const auto is_bits = [](const Row* row) {
    return row->cells.size() > 2 && row->highest <= 1 && std::ranges::min(row->cells) >= 0;
  };
  return is_drawn || (drawing.rows.size() > 2 && std::ranges::all_of(drawing.rows, is_bits) &&
                      drawing.rows[1]->cells != first.cells);
}

Claim claim_grid(Rows rows, const Reader& reader) {
  if (!is_grid_like(rows[0]) ||
      (reader.context.was_sparse_list && !rows.front().is_drawn && !rows.front().after_gap))
    return {};
  const Drawing drawing = find_drawing(rows, reader);
  if (drawing.taken == 0) return {};
  const bool is_drawn = reader.options().from == Notation::grid || rows.front().is_framed ||
                        std::ranges::any_of(drawing.rows, &Row::is_drawn);
  // A broken grid outweighs a list or a ruler, but no board of another kind.
  if (drawing.shape == Drawing::broken)
    return {is_meant_as_grid(drawing, is_drawn) ? drawing.taken : 0, least_cells - 1};
  if (drawing.size == 1) {  // One mark is a board in brackets, or alone where nothing larger is about.
    const bool is_followed =
        is_grid_like(rows[1]) && !rows[1]->is_rule && rows[1]->queen_place != rows.front().queen_place;
    const bool is_column = is_grid_like(rows[1]) && !rows[1]->after_gap && !rows[1]->is_rule;
    if (!rows.front().in_brackets && (reader.size_about() > 1 || is_followed || is_column)) return {};
  }
  return {is_drawn || is_no_lists(drawing, rows, reader) ? drawing.taken : 0, drawing.size};
}

[[noreturn]] void refuse_shape(const Drawing& drawing) {
  const auto width_of = [&](std::size_t i) { return drawing.rows[i]->cells.size(); };
  const std::size_t height = drawing.rows.size();
  const std::size_t width = width_of(height > 2 && width_of(1) == width_of(2) ? 1 : 0);
  for (std::size_t i = 0; i < height; ++i) {
    if (width_of(i) == width) continue;
    fail(drawing.rows[i]->line, fmt::format("has {} square{} where the others have {}", width_of(i),
                                            width_of(i) == 1 ? "" : "s", width));
  }
  fail(drawing.rows[0]->line, fmt::format("starts a grid of {} row{} and {} columns, but a board is square",
                                          height, height == 1 ? "" : "s", drawing.size));
}

/// A loop that stops one short draws the board that was set without its last row or column.
bool pad_to_size(Drawing& drawing, const Reader& reader) {
  const std::size_t size = reader.purpose().expected_size.value_or(0);
  const std::size_t width = drawing.rows[0]->cells.size() - drawing.left;
  const auto is_as_wide = [&](const Row* row) { return row->cells.size() == drawing.left + width; };
  if (drawing.rows.size() + width + 1 != 2 * size || std::max(drawing.rows.size(), width) != size ||
      !std::ranges::all_of(drawing.rows, is_as_wide))
    return false;
  drawing.size = size;
  return true;
}

void read_grid(Rows rows, std::size_t, Reader& reader) {
  Drawing drawing = find_drawing(rows, reader);
  if (drawing.shape == Drawing::broken && !pad_to_size(drawing, reader)) refuse_shape(drawing);
  if (drawing.shape == Drawing::cropped && rows.front().cells.size() > drawing.size)
    reader.remark("Empty rows and columns round the grid are left out.");
  reader.deliver(read_marks(drawing, reader), rows.front().line, Notation::grid);
}

/// With spaces for squares, only the places of the queens in their lines are left to go by. They must all
/// differ and be evenly spaced, with no mark beyond them. Empty if they are not.
Solution columns_by_place(Rows rows) {
  Solution places;
  int left = rows.front().queen_place;
  int right = 0;
  bool is_bare = true;
  std::size_t widest = 0;
  for (std::size_t i = 0; rows[i] != nullptr && rows[i]->queen_place >= 0 && i < max_drawn_size; ++i) {
    if (std::ranges::count(places, rows[i]->queen_place) > 0 ||
        (i > 1 && rows[i]->after_gap && !rows[1]->after_gap))
      break;
    places.push_back(rows[i]->queen_place);
    left = std::min(left, places.back());
    right = std::max(right, rows[i]->last_place);
    is_bare = is_bare && unpadded(rows[i]->cells).size() == 1;
    widest = std::max(widest, rows[i]->cells.size());
  }
  const int steps = static_cast<int>(places.size()) - 1;
  if (places.size() < std::max(least_cells, widest) || (right - left) % steps != 0 ||
      (right - left > steps && !is_bare))
    return {};
  const int step = (right - left) / steps;
  for (int& place : places) place = (place - left) % step == 0 ? (place - left) / step : none;
  return is_permutation(places) ? places : Solution();
}

Claim claim_spaced(Rows rows, const Reader& reader) {
  const std::size_t size = rows.front().queen_place < 0 ? 0 : columns_by_place(rows).size();
  return {size > 0 && claim_grid(rows, reader).explained != size ? size
                                                                 : 0};  // Else its marks show the same.
}

void read_spaced(Rows rows, std::size_t, Reader& reader) {
  reader.deliver(to_board(columns_by_place(rows)), rows.front().line, Notation::grid);
}

/// Numbers that count along the columns of a grid, above or below it, or above numbered lists.
Claim claim_ruler(Rows rows, const Reader& reader) {
  const auto counts_up = [](Cells cells) {
    return cells.size() >= 3 && std::ranges::is_sorted(cells) && is_permutation(cells);
  };
  // The board's own number may come first: "Solution 7   1 2 3 4".
  const bool has_counter = !counts_up(rows.front().cells);
  const Cells cells = Cells(rows.front().cells).subspan(has_counter ? 1 : 0);
  if (rows.front().kind != Row::plain || !counts_up(cells)) return {};
  constexpr Claim with_neighbour{1, 2};
  if (!has_counter && reader.context.last_notation == Notation::grid &&
      reader.context.last_size == std::ssize(cells))
    return with_neighbour;
  const std::size_t below = past_rules(rows);
  const Row* row = rows[below];
  if (row == nullptr || row->kind != Row::plain) return {};
  const bool heads_lists = !has_counter && row->cells.size() == cells.size() + 1 && row->cells[0] <= 1 &&
                           fits(Cells(row->cells).subspan(1)) && !is_grid_like(row);
  const bool heads_grid = claim_grid(rows.from(below), reader).rows > 0 &&
                          find_drawing(rows.from(below), reader).size == cells.size();
  return heads_lists || heads_grid ? with_neighbour : Claim();
}

void read_ruler(Rows, std::size_t, Reader& reader) { reader.context.has_ruler = true; }

Claim claim_decoration(Rows rows, const Reader&) {
  return {rows.front().is_rule || is_ellipsis(rows.front()) ? 1U : 0U, 0};
}

}  // namespace

const Recogniser drawn_grid{Notation::grid, claim_grid, read_grid};
const Recogniser spaced_grid{Notation::grid, claim_spaced, read_spaced};
const Recogniser ruler{std::nullopt, claim_ruler, read_ruler};
const Recogniser decoration{std::nullopt, claim_decoration, [](Rows, std::size_t, Reader&) {}};

}  // namespace queens::notation
