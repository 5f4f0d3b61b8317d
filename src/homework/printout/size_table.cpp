#include "printout/size_table.hpp"

#include <functional>

#include "count/published.hpp"
#include "notation/text.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

struct TableRow {
  std::size_t line = 0;
  int size = 0;
  std::vector<StatedNumber> numbers;  ///< The size is the first.
  bool has_words = false;
};

std::optional<TableRow> as_table_row(std::string_view text, std::size_t line, int size_set) {
  // A quick test, since most lines are boards. A run of three digits may be part of a longer number.
  std::size_t runs = 0;
  for (std::string_view rest = text; !rest.empty();
       notation::take_while(rest, std::not_fn(notation::is_digit))) {
    const std::size_t digits = notation::take_while(rest, notation::is_digit).size();
    runs += digits > 0 && (digits != 3 || runs == 0) ? 1 : 0;
  }
  if (runs == 0 || runs > threshold::most_table_columns || text.size() > threshold::longest_sentence)
    return std::nullopt;
  Statement statement = read_statement(text, 0);
  if (statement.numbers.size() < 2 || !statement.numbers[0].value) return std::nullopt;
  const int size = notation::to_number(statement.numbers[0].written);
  if (size < 1 || size > threshold::largest_likely_size) return std::nullopt;
  // A total has fewer digits than its board has rows, unlike the list in "#1: 15863724".
  const auto digits = std::ssize(statement.numbers[1].written);
  if (digits >= 4 && (digits >= size || digits == size_set)) return std::nullopt;
  return TableRow{line, size, std::move(statement.numbers), std::ranges::any_of(text, notation::is_letter)};
}

/// 0 if the rows are no table. A board has no number above its size, so one such total is needed.
std::size_t column_of_totals(std::span<const TableRow> rows, int size) {
  const auto is_off_board = [&](const TableRow& row, std::size_t column) {
    return row.numbers[column].value > std::max(size, rows.back().size) + 1;
  };
  for (std::size_t column = 1; column < threshold::most_table_columns; ++column) {
    std::size_t agreements = 0;
    bool is_telling = false;
    for (const TableRow& row : rows) {
      if (column >= row.numbers.size() || row.numbers[column].value != counting::published_count(row.size))
        continue;
      ++agreements;
      is_telling = is_telling || is_off_board(row, column);
    }
    if (is_telling && agreements > 1 && 2 * agreements > rows.size()) return column;
  }
  const auto is_two_numbers = [](const TableRow& row) { return row.numbers.size() == 2 && !row.has_words; };
  return std::ranges::all_of(rows, is_two_numbers) && is_off_board(rows.back(), 1) && rows.back().size >= size
             ? 1
             : 0;
}

}  // namespace

SizeTable find_size_table(std::span<const std::string_view> lines, int size) {
  SizeTable table;
  std::vector<TableRow> rising;
  const auto end_run = [&] {
    const std::size_t column = rising.empty() ? 0 : column_of_totals(rising, size);
    for (const TableRow& row : std::span(rising).first(column == 0 ? 0 : rising.size())) {
      table.lines.push_back(row.line);
      if (row.size == size && column < row.numbers.size()) table.total = {row.numbers[column], row.line};
    }
    rising.clear();
  };
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (notation::made_of(lines[line], " \t-+=|")) continue;
    std::optional<TableRow> row = as_table_row(lines[line], line, size);
    if (!row || (!rising.empty() && row->size <= rising.back().size)) end_run();
    if (row) rising.push_back(std::move(*row));
  }
  end_run();
  return table;
}

}  // namespace queens::homework
