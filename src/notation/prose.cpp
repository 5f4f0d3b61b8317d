#include "notation/prose.hpp"

#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"

namespace queens::notation {

constexpr std::string_view spaces = " \t\n";

std::string_view take_size(std::string_view& text) {
  std::string_view rest = text;
  skip(rest, spaces);
  for (const std::string_view filler : {"letting ", "const ", "int ", "board "}) consume(rest, filler);
  std::string_view digits = take_while(rest, is_digit);
  const bool is_named = digits.empty() && (consume(rest, "n") || consume(rest, "size"));
  skip(rest, spaces);
  if (is_named ? !consume(rest, "=") && !consume(rest, ":") && !consume(rest, "be") : !consume(rest, "x"))
    return {};
  skip(rest, spaces);
  const std::string_view size = take_while(rest, is_digit);
  if (size.empty() || (!is_named && (size != digits || to_number(size) < 2))) return {};
  if (!made_of(rest, " \t,;") && !consume(rest, ":") && !consume(rest, ", ")) return {};
  text = made_of(rest, " \t,;") ? "" : rest;
  return size;
}

bool take_label(std::string_view& text) {
  if (const std::size_t end = text.find_last_of(":="); end != std::string_view::npos) {
    text.remove_prefix(end + 1);
    return true;
  }
  std::string_view rest = text;
  skip(rest, spaces);
  if (take_while(rest, is_digit).empty()) return false;
  if (!consume(rest, ") ") && (!consume(rest, ". ") || is_one_of('.', rest))) return false;
  text = rest;
  return true;
}

std::optional<Row> as_spelled_pair(std::string_view text) {
  std::string_view rest = text;
  skip(rest, spaces);
  consume(rest, "row ");
  const std::string_view first = take_while(rest, is_digit);
  skip(rest, spaces);
  if (!first.empty() && (consume(rest, ": ") || consume(rest, "->"))) {
    const std::string_view second = take_word(rest, " \t,");
    if (is_number(second) && second.size() <= first.size() + 2 && made_of(rest, " \t,")) {
      return Row{.cells = {to_number(first), to_number(second)}, .is_pair = true};
    }
  }

  Row row{.cells = {mark::blank, mark::blank}, .is_pair = true};
  std::string_view previous;
  for (std::string_view word; !(word = take_word(text, " \t,;:=.->")).empty(); previous = word) {
    if (previous == "row" && is_number(word)) row.cells[0] = to_number(word);
    if ((previous == "col" || previous == "column") && is_number(word)) row.cells[1] = to_number(word);
  }
  if (row.cells[0] < 0 || row.cells[1] < 0) return std::nullopt;
  return row;
}

std::vector<Row> as_dictionary(std::string_view text) {
  std::vector<Row> pairs;
  for (skip(text, spaces); !text.empty(); skip(text, " \t\n,")) {
    const std::string_view key = take_while(text, is_digit);
    skip(text, spaces);
    const bool has_arrow =
        consume(text, ":") || consume(text, "=>") || consume(text, "=") || consume(text, "->");
    skip(text, spaces);
    const std::string_view value = take_while(text, is_digit);
    if (key.empty() || !has_arrow || value.empty()) return {};
    pairs.push_back({.cells = {to_number(key), to_number(value)}, .is_pair = true});
    if (pairs.size() > max_phrases) break;  // Enough for the caller to refuse.
  }
  return pairs;
}

bool is_full_of_numbers(std::string_view text) {
  int numbers = 0;
  while (!text.empty() && numbers < 4) {
    take_while(text, [](char c) { return !is_digit(c); });
    const std::string_view run = take_while(text, [](char c) { return is_digit(c) || is_one_of(c, "./-"); });
    if (is_number(run.substr(0, run.find_last_not_of("./-") + 1))) ++numbers;
  }
  return numbers == 4;
}

Heading heading_of(std::string_view title) {
  const std::size_t row = title.find("row");
  const std::size_t column = title.find("col");
  if (row == std::string_view::npos || column == std::string_view::npos) return Heading::none;
  return row < column ? Heading::row_then_column : Heading::column_then_row;
}

bool is_rule(std::string_view text) {
  return made_of(text, "-+=~|: \t") && (text.find_first_of("+=~:") != std::string_view::npos);
}

bool starts_with_label(std::string_view text, const Row& row) {
  for (std::string_view word; !(word = take_word(text, " \t,;|")).empty() && !is_digit(word[0]);) {
    if (word.size() == 1 && std::ranges::max(row.cells) <= 1) return true;  // A lettered row of a grid.
    for (const std::string_view label :
         {"sol", "queen", "board", "answer", "result", "col", "pos", "output"}) {
      if (word.starts_with(label)) return true;
    }
  }
  return false;
}

bool is_worth_a_label(const Row& row) {
  if (row.digits.empty()) {
    return std::ranges::count_if(row.cells,
                                 [](Cell cell) { return cell >= mark::dot || cell == mark::queen; }) >= 4 ||
           (row.cells.size() >= 4 && !row.is_packed && std::ranges::count(row.cells, mark::dash) >= 3);
  }
  std::string sorted = row.digits;
  std::ranges::sort(sorted);
  return sorted.size() >= 4 && std::string_view("0123456789").find(sorted) <= 1;
}

bool looks_like_data(const Tokens& tokens) {
  const auto marks = std::ranges::count_if(
      tokens.row.cells, [](Cell cell) { return cell == mark::dot || cell == mark::queen; });
  const auto numbers = std::ranges::count_if(tokens.row.cells, [](Cell cell) { return cell >= 0; });
  const std::string_view word = tokens.last_word;
  if (numbers >= 3 && std::cmp_greater(numbers, 2 * tokens.words + (word.size() > 3 ? 1 : 0))) return true;
  if (tokens.words > 1) return false;
  if (word.size() == 1) return marks >= 3;
  return word.size() >= 4 && is_one_of('.', word) &&
         std::ranges::count_if(word, [](char c) { return !is_one_of(c, ".q*#"); }) == 1;
}

}  // namespace queens::notation
