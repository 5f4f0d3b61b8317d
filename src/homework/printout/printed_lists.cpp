// Boards that are written as numbers: a column for each row, or a row and a column for each queen.
#include <algorithm>
#include <climits>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "printout/printout.hpp"

namespace queens::homework {
namespace {

using Numbers = std::span<const int>;

/// The numbers within one pair of brackets, or on a line between brackets.
struct Group {
  std::vector<int> numbers;
  PrintedLine* line;
};

void add_groups(PrintedLine& line, int size, std::vector<Group>& groups) {
  const std::u32string& text = line.text;
  Group group{{}, &line};
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || std::u32string_view(U"[](){}").find(text[at]) != std::u32string_view::npos) {
      if (!group.numbers.empty()) groups.push_back(group);
      group.numbers.clear();
    }
    if (at == text.size() || !is_digit(text[at])) continue;
    std::size_t end = at;
    int number = 0;
    for (; end < text.size() && is_digit(text[end]); ++end)
      number = std::min(9999, number * 10 + static_cast<int>(text[end] - '0'));
    const bool negative = at > 0 && text[at - 1] == '-' && (at < 2 || !is_digit(text[at - 2]));
    // A square's name, such as b4, is a pair.
    const int file =
        at > 0 && is_letter(text[at - 1]) ? static_cast<int>(text[at - 1] | 32) - 'a' + 1 : INT_MAX;
    if (file <= size && (at < 2 || !is_letter(text[at - 2]))) group.numbers.push_back(file);
    if (size >= 4 && size <= 10 && std::cmp_equal(end - at, size)) {
      // Digits run together.
      for (; at < end; ++at) group.numbers.push_back(static_cast<int>(text[at] - '0'));
    } else {
      group.numbers.push_back(negative ? -number : number);
    }
    at = end - 1;
  }
}

/// Counts from 1 where there is no 0 and the size itself occurs. Nothing if a number fits neither way.
std::optional<std::vector<int>> from_zero(std::vector<int> numbers, int size) {
  const auto [least, most] = std::ranges::minmax(numbers);
  if (least < -1 || most > size) return std::nullopt;
  for (int& number : numbers) number -= most == size ? 1 : 0;
  return numbers;
}

std::optional<PrintedBoard> as_board(const std::vector<int>& given_rows,
                                     const std::vector<int>& given_columns, int size,
                                     const PrintedLine& line) {
  const auto rows = from_zero(given_rows, size);
  const auto columns = from_zero(given_columns, size);
  if (!rows || !columns) return std::nullopt;
  std::vector<Square> queens;
  for (int index = 0; index < size; ++index) {
    if ((*rows)[index] >= 0 && (*columns)[index] >= 0) queens.push_back({(*rows)[index], (*columns)[index]});
  }
  return printed_board(queens, size, line.offset);
}

std::vector<int> counting(int size) {
  std::vector<int> numbers(size);
  for (int index = 0; index < size; ++index) numbers[index] = index;
  return numbers;
}

std::optional<PrintedBoard> as_list(Numbers columns, int size, const PrintedLine& line) {
  return as_board(counting(size), {columns.begin(), columns.end()}, size, line);
}

/// Each queen has `stride` numbers, of which the last two are its square.
std::optional<PrintedBoard> as_pairs(Numbers numbers, int stride, int size, const PrintedLine& line) {
  std::vector<int> rows;
  std::vector<int> columns;
  for (int queen = 1; queen <= size; ++queen) {
    rows.push_back(numbers[queen * stride - 2]);
    columns.push_back(numbers[queen * stride - 1]);
  }
  const std::optional<PrintedBoard> board = as_board(rows, columns, size, line);
  const auto all_differ = [&](const std::vector<int>& items) {
    return std::ssize(std::set(items.begin(), items.end())) == size;
  };
  // A table of sizes and their counts has zeros beside numbers from 1.
  const bool is_table = std::ranges::min(rows) == 1 && std::ranges::min(columns) == 0;
  const bool is_likely = (all_differ(rows) || all_differ(columns)) && !is_table;
  return board && (board->is_solution || is_likely) ? board : std::nullopt;
}

std::vector<PrintedBoard> boards_in(const Group& group, int size) {
  const Numbers numbers = group.numbers;
  const int count = static_cast<int>(numbers.size());
  if (count < size) return {};
  const auto last = as_list(numbers.last(size), size, *group.line);
  // The list may follow a label, or be the start of a longer array.
  std::vector readings = {count <= size + 2 ? last : std::nullopt};
  if (count == size + 1 || std::ranges::all_of(numbers.subspan(size), [](int rest) { return rest <= 0; })) {
    readings.push_back(as_list(numbers.first(size), size, *group.line));
  }
  if (count / 2 == size) readings.push_back(as_pairs(numbers.last(2 * size), 2, size, *group.line));
  for (const auto& reading : readings) {
    if (reading && reading->is_solution) return {*reading};
  }
  std::vector<PrintedBoard> boards;
  for (int at = 0; count % size == 0 && at < count; at += size) {
    const auto board = as_list(numbers.subspan(at, size), size, *group.line);
    if (board && board->is_solution) boards.push_back(*board);
  }
  if (std::ssize(boards) * size == count) return boards;
  if (count / 2 == size && readings.back()) return {*readings.back()};
  // Neither a row of a drawn board nor the column numbers above it are a board.
  const auto is_gap = [](int a, int b) { return b != a + 1; };
  const bool is_heading =
      std::ranges::adjacent_find(numbers, is_gap) == numbers.end() && group.line->text[0] <= ' ';
  const bool is_drawn =
      std::set(numbers.begin(), numbers.end()).size() == 2 && std::ranges::count(numbers, 0) >= size - 1;
  if (count > size + 1 || !last || is_heading || is_drawn) return {};
  return {*last};
}

/// A board with a line, or a pair of brackets, for each queen.
std::optional<PrintedBoard> board_across(std::span<const Group> groups, int size) {
  const std::size_t stride = groups.back().numbers.size();
  std::vector<int> numbers;
  for (const Group& group : groups) {
    // The first may share its line with a label.
    const bool fits =
        group.numbers.size() == stride || (&group == groups.data() && group.numbers.size() == stride + 1);
    if (!fits || stride > 3) return std::nullopt;
    numbers.insert(numbers.end(), group.numbers.end() - static_cast<long>(stride), group.numbers.end());
  }
  if (stride > 1) return as_pairs(numbers, static_cast<int>(stride), size, *groups.back().line);
  const auto board = as_list(numbers, size, *groups.back().line);
  return board && board->is_solution ? board : std::nullopt;
}

}  // namespace

void find_lists(std::vector<PrintedLine>& lines, int size, std::vector<PrintedBoard>& boards) {
  std::vector<Group> groups;
  for (PrintedLine& line : lines) {
    if (!line.in_board) add_groups(line, size, groups);
  }
  for (std::size_t index = 0; index < groups.size();) {
    std::vector<PrintedBoard> found = boards_in(groups[index], size);
    std::size_t end = index + 1;
    if (found.empty() && index + size <= groups.size()) {
      const auto here = board_across(std::span(groups).subspan(index, size), size);
      const bool can_shift = here && !here->is_solution && index + size < groups.size();
      const auto next =
          can_shift ? board_across(std::span(groups).subspan(index + 1, size), size) : std::nullopt;
      if (here && !(next && next->is_solution)) found = {*here}, end = index + size;
    }
    boards.insert(boards.end(), found.begin(), found.end());
    for (; index < end; ++index)
      groups[index].line->in_board = groups[index].line->in_board || !found.empty();
  }
}

}  // namespace queens::homework
