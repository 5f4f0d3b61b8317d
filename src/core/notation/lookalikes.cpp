// Recognisers of rows that look like lists, and are something else.
#include <utility>

#include "board/geometry.hpp"
#include "notation/drawing.hpp"
#include "notation/limits.hpp"

namespace queens::notation {
namespace {

bool is_numbers(const Row* row, std::size_t width) {
  return row != nullptr && row->kind == Row::plain && !row->is_drawn && row->cells.size() == width;
}

/// The slots up to the last that is not 0.
std::size_t slots_in_use(const Row& row) {
  return std::ranges::find_if(row.cells.rbegin(), row.cells.rend(), [](Cell cell) { return cell > 0; })
             .base() -
         row.cells.begin();
}

/// The array of a search, printed as it goes, and much longer than the drawn board that is its result.
Claim claim_padded(Rows rows, const Reader& reader) {
  const std::size_t width = rows.front().cells.size();
  const auto is_padded = [&](const Row* row) {
    return is_numbers(row, width) && slots_in_use(*row) + 2 < width;
  };
  if (width <= least_cells + 2 || std::cmp_equal(width, reader.context.last_size) || reader.options().from)
    return {};
  std::size_t count = 0;
  std::size_t most_used = 0;
  for (; count < max_rows / 2 && is_padded(rows[count]); ++count)
    most_used = std::max(most_used, slots_in_use(*rows[count]));
  if (count == 0) return {};
  const bool is_followed = is_grid_like(rows[count]) && rows[count]->is_drawn;
  const std::size_t size = is_followed                                      ? rows[count]->cells.size()
                           : reader.context.last_notation == Notation::grid ? reader.context.last_size
                                                                            : 0;
  return {size >= least_cells && size + 2 < width && most_used <= size + 1 ? count : 0, count + width};
}

void read_padded(Rows, std::size_t, Reader& reader) {
  reader.remark(
      "Lists that are padded with zeros, beside smaller drawings, are taken for a trace and skipped.");
}

/// As many colours as rows, each in one piece, and some of them wider than a square.
Claim claim_regions(Rows rows, const Reader& reader) {
  constexpr std::size_t largest = 32;
  const Row& first = rows.front();
  const std::size_t size = first.cells.size();
  if (size < least_cells || size > largest || (reader.boards() > 0 && !first.after_gap) ||
      reader.purpose().expected_size || reader.options().from || !is_numbers(&first, size) ||
      is_permutation(first.cells))
    return {};
  std::vector<Cell> cells;
  for (std::size_t row = 0; row < size; ++row) {
    if (!is_numbers(rows[row], size) || (row > 0 && rows[row]->after_gap)) return {};
    cells.insert(cells.end(), rows[row]->cells.begin(), rows[row]->cells.end());
  }
  std::vector<Cell> colours = cells;
  sort_distinct(colours);
  if (colours.size() != size || colours[0] < 0 || (is_numbers(rows[size], size) && !rows[size]->after_gap))
    return {};
  std::size_t pieces = 0;
  const auto erase_piece = [&](const auto& self, std::size_t row, std::size_t column, Cell colour) -> void {
    if (row >= size || column >= size || cells[row * size + column] != colour) return;
    cells[row * size + column] = none;
    for (const int step : {-1, 1}) {
      self(self, row + step, column, colour);
      self(self, row, column + step, colour);
    }
  };
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != none) ++pieces, erase_piece(erase_piece, i / size, i % size, cells[i]);
  }
  return {pieces == size ? size : 0, size + 1};
}

[[noreturn]] void refuse_regions(Rows rows, std::size_t, Reader&) {
  fail(rows.front().line,
       "starts a map of coloured regions, but only the classic puzzle is served; if these are lists, say "
       "--from "
       "list");
}

}  // namespace

const Recogniser padded_arrays{std::nullopt, claim_padded, read_padded};
const Recogniser region_map{std::nullopt, claim_regions, refuse_regions};

}  // namespace queens::notation
