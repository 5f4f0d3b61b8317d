// Boards that are drawn, a cell for each square.
#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "printout/printout.hpp"

namespace queens::homework {
namespace {

using Cells = std::vector<std::u32string>;

struct Row {
  Cells cells;
  PrintedLine* line;
};

bool separates(char32_t letter) {
  return std::u32string_view(U" \t,;|[](){}'\"│┃║\uFE0F").find(letter) != std::u32string_view::npos;
}

/// What lies between separators, or else each character.
Cells cells_of(std::u32string_view text, bool by_character) {
  Cells cells;
  bool open = false;
  for (const char32_t letter : text) {
    if (!separates(letter) && (!open || by_character)) cells.emplace_back();
    open = !separates(letter);
    if (open) cells.back() += letter;
  }
  return cells;
}

std::map<std::u32string, int> tally(std::span<const std::u32string> cells) {
  std::map<std::u32string, int> counts;
  for (const std::u32string& cell : cells) ++counts[cell];
  return counts;
}

/// The rows on a line: one, perhaps with its number beside it, or those of whole boards.
std::vector<Cells> rows_on(std::u32string_view text, int size) {
  if (const std::size_t colon = text.find_last_of(U":?>"); colon != std::u32string_view::npos)
    text.remove_prefix(colon + 1);
  // A label may also end where the brackets begin.
  if (const std::size_t bracket = text.find(U" [");
      bracket != std::u32string_view::npos && is_letter(text[0])) {
    text.remove_prefix(bracket);
  }
  for (const bool by_character : {false, true}) {
    Cells cells = cells_of(text, by_character);
    const auto is_label = [](const std::u32string& cell) { return is_digit(cell[0]); };
    if (std::ssize(cells) == size + 2 && is_label(cells[0]) && cells[0] == cells.back()) cells.pop_back();
    if (std::ssize(cells) == size + 1 && is_label(cells[0])) cells.erase(cells.begin());
    if (std::ssize(cells) == size + 1 && is_label(cells.back())) cells.pop_back();
    if (cells.empty() || (std::ssize(cells) != size && cells.size() % (size * size) != 0)) continue;
    std::vector<Cells> rows;
    for (auto cell = cells.begin(); cell != cells.end(); cell += size) rows.emplace_back(cell, cell + size);
    const auto is_row = [&](const Cells& row) {
      return std::ssize(tally(row)) <= (size > 4 ? 3 : 2 + !is_label(row[0]));
    };
    if (std::ranges::all_of(rows, is_row)) return rows;
  }
  return {};
}

std::optional<PrintedBoard> as_solution(const std::vector<const Row*>& rows, int size) {
  if (std::ssize(rows) < size) return std::nullopt;
  std::set<std::u32string> marks(rows[0]->cells.begin(), rows[0]->cells.end());
  marks.insert(U"");  // Stands for the one cell that differs from the rest, since queens may be numbered.
  for (const std::u32string& mark : marks) {
    std::vector<Square> queens;
    for (int row = 0; row < size; ++row) {
      const Cells& cells = rows[row]->cells;
      for (int column = 0; column < size; ++column) {
        const bool is_queen =
            mark.empty() ? std::ranges::count(cells, cells[column]) == 1 : cells[column] == mark;
        if (is_queen) queens.push_back({row, column});
      }
    }
    if (PrintedBoard board = printed_board(queens, size, rows.back()->line->offset); board.is_solution)
      return board;
  }
  return std::nullopt;
}

/// A board that is no solution is only believed if it has two kinds of cell at most.
std::optional<PrintedBoard> as_any_board(std::span<const Row> rows, int size) {
  Cells all;
  for (const Row& row : rows) all.insert(all.end(), row.cells.begin(), row.cells.end());
  const auto counts = tally(all);
  if (counts.size() > 2) return std::nullopt;
  const auto blank =
      std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
  std::vector<Square> queens;
  const auto width = static_cast<int>(rows[0].cells.size());
  for (int cell = 0; cell < std::ssize(all); ++cell) {
    if (all[cell] != blank) queens.push_back({cell / width, cell % width});
  }
  return printed_board(queens, size, rows.back().line->offset);
}

/// Solutions whose empty squares are spaces, or whose cells are odd: one mark on each line, evenly spaced.
void find_by_position(std::vector<PrintedLine>& lines, int size, std::vector<PrintedBoard>& boards) {
  for (const char32_t mark : std::u32string_view(U"Qq♛♕👑Xx*#@OoRD1")) {
    std::vector<std::pair<std::size_t, PrintedLine*>> run;
    for (PrintedLine& line : lines) {
      const auto is_word = [](char32_t a, char32_t b) { return is_letter(a) && is_letter(b) && a != b; };
      if (std::ranges::count(line.text, mark) != 1 ||
          std::ranges::adjacent_find(line.text, is_word) != line.text.end()) {
        continue;
      }
      run.emplace_back(line.text.find(mark), &line);
      if (std::ssize(run) < size) continue;
      const std::size_t left = std::ranges::min(run).first;
      const std::size_t pitch = std::max<std::size_t>(1, (std::ranges::max(run).first - left) / (size - 1));
      std::vector<Square> queens;
      queens.reserve(run.size());
      for (const auto& [at, ignored] : run) {
        queens.push_back(
            {static_cast<int>(queens.size()), static_cast<int>((at - left + pitch / 2) / pitch)});
      }
      if (const PrintedBoard board = printed_board(queens, size, line.offset); board.is_solution) {
        boards.push_back(board);
        for (const auto& row : run) row.second->in_board = true;
      }
      run.clear();
    }
    if (!boards.empty()) return;
  }
}

/// A drawing that lacks its last row or column, when the output has nothing else that could be the rest of
/// it.
std::optional<PrintedBoard> cropped_board(std::vector<PrintedLine>& lines, int size) {
  for (const int width : {size, size - 1}) {
    std::vector<Row> rows;
    std::size_t long_lines = 0;
    for (PrintedLine& line : lines) {
      const auto cells = tally(cells_of(line.text, true));
      long_lines +=
          std::ranges::any_of(cells, [&](const auto& count) { return count.second >= size - 2; }) ? 1 : 0;
      for (Cells& row : rows_on(line.text, width)) rows.push_back({std::move(row), &line});
    }
    const bool is_cropped = std::ssize(rows) == size - 1 || (width < size && std::ssize(rows) == size);
    if (!is_cropped || long_lines != rows.size()) continue;
    auto board = as_any_board(rows, size);
    if (!board || std::ssize(board->queens) >= size) continue;
    for (Row& row : rows) row.line->in_board = true;
    return board;
  }
  return std::nullopt;
}

}  // namespace

void find_grids(std::vector<PrintedLine>& lines, int size, std::vector<PrintedBoard>& boards) {
  std::vector<Row> rows;
  for (PrintedLine& line : lines) {
    for (Cells& cells : rows_on(line.text, size)) rows.push_back({std::move(cells), &line});
  }
  std::vector<PrintedBoard> failures;
  for (std::size_t first = 0; first + size <= rows.size();) {
    // A rule between rows or boards looks like an empty row, so a solution is first sought without those.
    std::vector<const Row*> filled;
    std::size_t end = first;
    for (; end < rows.size() && end <= first + 2 * size && std::ssize(filled) < size; ++end) {
      if (size == 1 || tally(rows[end].cells).size() > 1) filled.push_back(&rows[end]);
    }
    std::optional<PrintedBoard> board = as_solution(filled, size);
    if (!board) board = as_any_board(std::span(rows).subspan(first, size), size), end = first + size;
    if (!board) end = first + 1;
    if (board) (board->is_solution ? boards : failures).push_back(*board);
    for (; first < end; ++first) rows[first].line->in_board = rows[first].line->in_board || board;
  }
  if (boards.empty() && size >= 4) {
    find_by_position(lines, size, boards);
    if (!boards.empty()) return;
    if (const auto cropped = failures.empty() ? cropped_board(lines, size) : std::nullopt)
      failures = {*cropped};
  }
  boards.insert(boards.end(), failures.begin(), failures.end());
}

}  // namespace queens::homework
