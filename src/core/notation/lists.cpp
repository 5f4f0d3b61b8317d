// Recognisers of lists, which give each row's column, and of the numbers that stand round them.

#include <unordered_set>
#include <utility>

#include "board/is_solution.hpp"
#include "notation/drawing.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

bool is_list_like(const Row* row) {
  return row != nullptr && row->kind == Row::plain && !row->is_drawn && !row->is_rule;
}
bool has_digits(const Row* row) { return is_list_like(row) && row->number >= 0 && row->cells.size() > 1; }

/// Programs that count from 1 often print a slot 0 that they never use.
Cells without_unused_slot(Cells cells, Reader& reader) {
  if (cells.size() < 2 || (cells[0] != 0 && cells[0] != none)) return cells;
  const Cells rest = cells.subspan(1);
  const int size = static_cast<int>(rest.size());
  const bool is_told =
      reader.options().base == 1 || reader.options().size == size || reader.purpose().expected_size == size;
  if (is_told && fits(rest) && (cells[0] == 0 ? reader.options().base != 0 : is_permutation(rest)))
    return rest;
  if (reader.context.lists_after_zero == reader.boards() && !reader.options().base &&
      std::ranges::max(rest) == size)
    ++reader.context.lists_after_zero;
  const auto column_of = [rest](int row) { return rest[row] - 1; };
  if (reader.boards() == 0 && !reader.options().base && size > 1 && is_solution(size, column_of) &&
      !is_solution(size + 1, [cells](int row) { return cells[row]; })) {
    reader.remark("The list begins with 0; if that slot is unused and the rest count from 1, say --base 1.");
  }
  return cells;
}

/// An array may have room for a larger board than the one that was set: [2, 4, 1, 3, 0, 0, 0, 0].
Cells without_spare_slots(Cells cells, const Reader& reader) {
  const std::size_t size = reader.purpose().expected_size.value_or(huge_number);
  if (cells.size() < size + 1 || size < least_cells) return cells;
  const bool is_from_one = cells[0] <= 0 && cells[size] > 0;
  const Cells spare = cells.subspan(size + (is_from_one ? 1 : 0));
  const bool are_unused =
      std::ranges::all_of(spare, [&](Cell cell) { return cell <= 0 && cell == spare[0]; });
  return are_unused && std::cmp_less_equal(std::ranges::max(cells), size)
             ? cells.first(cells.size() - spare.size())
             : cells;
}

void read_list(Cells cells, int line, Reader& reader) {
  cells = without_unused_slot(without_spare_slots(cells, reader), reader);
  Board board{checked_size(static_cast<int>(cells.size()), line)};
  unsigned lowest = huge_number;
  int highest = -1;
  std::size_t queens = 0;
  for (const Cell cell : cells) {
    lowest = std::min<unsigned>(lowest, cell);
    highest = std::max(highest, cell);
    queens += cell >= 0 ? 1 : 0;
  }
  const int base = queens == 0 ? 0 : reader.decide_base(static_cast<int>(lowest), highest, board.size, line);
  board.queens.resize(queens);
  Square* queen = board.queens.data();
  for (int row = 0; row < board.size; ++row) {
    if (cells[row] >= 0) *queen++ = {row, cells[row] - base};
  }
  if (reader.context.last_size != board.size && reader.boards() > 0)
    reader.remark("The boards are not all of one size.");
  reader.deliver(std::move(board), line, Notation::list, base);
}

/// 2413 is a list, unless it counts the boards. 1133 is one only where no other size is about.
bool spells_list(Rows rows, const Reader& reader) {
  const Row& row = rows.front();
  if (!has_digits(&row) || row.cells.size() < least_cells) return false;
  if (reader.size_about() == std::ssize(row.cells) || reader.options().from) return true;
  if (row.number - reader.boards() <= 1) return false;
  if (is_permutation(row.cells)) return true;
  return reader.size_about() == 0 &&
         (rows[1] == nullptr || rows[1]->number >= 0 || rows[1]->cells.size() == row.cells.size());
}

Claim claim_list(Rows rows, const Reader& reader) {
  const Row& row = rows.front();
  if (!is_list_like(&row) || (row.number >= 0 && !spells_list(rows, reader))) return {};
  // Two numbers are a square, unless they are all there is of a board of two.
  const bool may_be_pair =
      row.cells.size() == 2 && std::ranges::min(row.cells) >= 0 && !reader.options().from;
  return {may_be_pair && (!fits(row.cells) || reader.context.stated_size > 2) ? 0U : 1U};
}

void read_list_in_a_row(Rows rows, std::size_t, Reader& reader) {
  reader.context.counter.reset();
  read_list(rows.front().cells, rows.front().line, reader);
  reader.context.was_sparse_list = is_grid_like(rows[0]);
}

/// A counter and then a list. It takes a ruler above, or a second such row, to be sure.
Claim claim_numbered(Rows rows, const Reader& reader) {
  const auto is_numbered = [&](const Row* row, int counter) {
    return is_list_like(row) && row->number < 0 && row->cells.size() > least_cells &&
           row->cells[0] == counter && fits(Cells(row->cells).subspan(1));
  };
  const Row& row = rows.front();
  const Reader::Context& context = reader.context;
  const int counter = row.cells[0];
  if (context.counter && context.last_size + 1 == std::ssize(row.cells) &&
      (counter <= 1 || counter == *context.counter + 1))
    return {is_numbered(&row, counter) ? 1U : 0U, 2};
  if (counter < 0 || counter > 1 || (context.last_size == std::ssize(row.cells) && !context.has_ruler) ||
      !is_numbered(&row, counter))
    return {};
  if (context.has_ruler) return {1, 2};
  // A program that lets two queens share a column makes no permutations, so one of the two must end in one.
  const auto ends_in_permutation = [](const Row* other) {
    return is_permutation(Cells(other->cells).subspan(1));
  };
  const bool is_sure = is_numbered(rows[1], counter + 1) && rows[1]->cells.size() == row.cells.size() &&
                       !is_permutation(rows[1]->cells) && !is_grid_like(rows[1]) &&
                       (ends_in_permutation(&row) || ends_in_permutation(rows[1]));
  return {is_sure ? 1U : 0U, 2};
}

void read_numbered(Rows rows, std::size_t, Reader& reader) {
  reader.context.counter = rows.front().cells[0];
  read_list(Cells(rows.front().cells).subspan(1), rows.front().line, reader);
}

Cells numbers_of(const Row& row) { return row.number >= 0 ? Cells(&row.number, 1) : unpadded(row.cells); }

/// Whether `count` rows from `first` are lone numbers that make a permutation.
bool is_whole_column(Rows rows, std::size_t first, std::size_t count) {
  std::vector<Cell> cells;
  for (std::size_t i = first; cells.size() < count && rows[i] != nullptr && rows[i]->number >= 0; ++i)
    cells.push_back(rows[i]->number);

  return cells.size() == count && is_permutation(cells);
}

/// Whether the front row makes no sense alone: it is one number, or has numbers too large for it.
bool starts_wrapped_list(Rows rows, const Reader& reader) {
  const Row& first = rows.front();
  if (!is_list_like(&first)) return false;
  const std::size_t width = numbers_of(first).size();
  if (width > 1) return first.highest > std::ssize(first.cells) && (width > 2 || reader.options().from);
  if (first.number < 0)
    return first.cells[0] >= 0 && rows[1] != nullptr && rows[1]->cells != first.cells;  // Padded.
  if (first.cells.size() >= least_cells && (spells_list(rows, reader) || has_digits(rows[1]))) return false;
  const auto size = static_cast<std::size_t>(first.number);
  return size < least_cells || !is_whole_column(rows, 1, size) || is_whole_column(rows, 0, size) ||
         is_whole_column(rows, 0, size + 1);
}

/// One list over many lines. It ends where it is whole and the numbers begin again, or at a gap where it
/// fits.
Claim claim_wrapped(Rows rows, const Reader& reader) {
  if (!starts_wrapped_list(rows, reader)) return {};
  const std::size_t width = numbers_of(rows.front()).size();
  std::unordered_set<Cell> seen;
  std::size_t count = 0;
  Cell highest = 0;
  std::size_t taken = 0;
  for (; is_list_like(rows[taken]) && numbers_of(*rows[taken]).size() <= (width == 1 ? 1 : 2 * width);
       ++taken) {
    const Cells cells = numbers_of(*rows[taken]);
    const bool may_end = count >= least_cells && std::cmp_less_equal(highest, count);
    if (may_end && rows[taken]->after_gap && !rows[1]->after_gap) break;
    const bool begins_again = may_end && seen.size() == count && seen.contains(cells[0]);
    if (begins_again && (rows[taken]->number < 0 || is_whole_column(rows, taken, count) ||
                         (std::cmp_equal(cells[0], count) && is_whole_column(rows, taken + 1, count))))
      break;
    for (const Cell cell : cells) {
      if (cell >= 0 && !seen.insert(cell).second && width > 1) return {};
      highest = std::max(highest, cell);
    }
    count += cells.size();
  }
  // Fewer than four numbers are a board only if there is nothing else.
  const bool is_all_there_is = width == 1 && reader.boards() == 0 && rows[taken] == nullptr &&
                               !reader.context.has_prose && !reader.purpose().expected_size;
  return {(count >= least_cells && taken > 1) || is_all_there_is ? taken : 0};
}

void read_wrapped(Rows rows, std::size_t count, Reader& reader) {
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < count; ++i) std::ranges::copy(numbers_of(*rows[i]), std::back_inserter(cells));
  const bool has_spare_numbers =
      count > least_cells && fits(cells) && !is_permutation(cells) &&
      (is_permutation(Cells(cells).subspan(1)) || std::ranges::max(cells) + 2 < std::ssize(cells));
  if (has_spare_numbers && count == cells.size() && !reader.options().from)
    fail(rows.front().line,
         "starts a column of numbers that may be more than one list; if it is one, say --from list");
  read_list(cells, rows.front().line, reader);
}

}  // namespace

const Recogniser list_in_a_row{Notation::list, claim_list, read_list_in_a_row};
const Recogniser numbered_list{Notation::list, claim_numbered, read_numbered};
const Recogniser wrapped_list{Notation::list, claim_wrapped, read_wrapped};

const Recogniser lone_number{
    std::nullopt, [](Rows rows, const Reader&) { return Claim{rows.front().number >= 0 ? 1U : 0U, 0}; },
    [](Rows rows, std::size_t, Reader& reader) {
      reader.account_for(rows.front().number, rows.front().line);
    }};

}  // namespace queens::notation
