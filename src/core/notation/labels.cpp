// Tells cells from the words round them. Among words, four cells in a row are data and fewer are a label.
#include <utility>

#include "board/geometry.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"
#include "notation/vocabulary.hpp"

namespace queens::notation {
namespace {

bool is_label(const Token& token) { return token.kind == Token::word || token.kind == Token::link; }

std::vector<Cell> cells_in(Tokens tokens) {
  std::vector<Cell> cells;
  cells.reserve(tokens.size());
  for (const Token& token : tokens) cells.push_back(token.cell);
  return cells;
}

/// Among marks, Q1 is a queen. After a word, the only dash of "Solution 1 - 2 4 1 3" is a colon.
void settle_by_neighbours(std::vector<Token>& tokens) {
  const auto is_square = [](const Token& token) {
    return token.kind == Token::number ? token.cell == 0 : !is_label(token);
  };
  const auto is_queen = [](const Token& token) {
    return token.text.starts_with('q') && is_number(token.text.substr(1));
  };
  const auto squares = std::ranges::count_if(tokens, is_square);
  const auto queens = std::ranges::count_if(tokens, is_queen);
  if (tokens.size() >= least_cells && squares >= queens && squares + queens == std::ssize(tokens)) {
    for (Token& token : tokens) token = is_queen(token) ? Token{Token::symbol, mark('q'), token.text} : token;
  }
  const auto dash = std::ranges::find(tokens, "-", &Token::text);
  if (tokens[0].kind == Token::word && std::ranges::count(tokens, "-", &Token::text) == 1 &&
      dash <= tokens.begin() + 2)
    dash->kind = Token::link;
}

/// Cells that are words after all: "a b c d", "x, y", "N - Q U E E N S", "a 6 x 6", "# 1", "--- 1 ---".
bool is_lettering(Tokens tokens) {
  std::vector<Cell> filled = cells_in(tokens);
  std::erase(filled, blank);
  std::vector<Cell> letters = filled;
  std::erase_if(letters, [](Cell cell) { return !is_letter_mark(cell); });
  sort_distinct(letters);
  if (letters.size() >= least_cells || (letters.size() == filled.size() && letters.size() > 1)) return true;
  if (tokens.size() == 1) return !letters.empty() && !is_among(tokens[0].text, {"q", "x"});
  const std::size_t numbers = count_of(tokens, Token::number);
  if (numbers == 2 && std::ranges::count(filled, mark('x')) == 1 && tokens.size() <= least_cells) return true;
  const bool has_sign =
      std::ranges::any_of(filled, [](Cell cell) { return cell < 0 && !is_hole(cell) && cell != mark('q'); });
  return numbers == 1 && tokens.size() < least_cells && (has_sign || count_of(tokens, Token::run) == 2);
}

/// Drops the one-letter words, signs and empty fields round a list.
Tokens without_trimmings(Tokens tokens) {
  if (count_of(tokens, Token::number) < least_cells || std::ranges::max(cells_in(tokens)) <= 1) return tokens;
  const auto is_trimming = [](const Token& token) {
    return token.cell < 0 && (token.cell == blank || !is_hole(token.cell));
  };
  while (is_trimming(tokens.front())) tokens = tokens.subspan(1);
  while (is_trimming(tokens.back())) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

/// Whether cells among words are a row, and neither a label, statistics nor ornament. A link before them
/// speaks for a row, even one that is empty or cut short.
bool is_row_among_words(Tokens tokens, bool is_linked, int last_size) {
  const std::vector<Cell> cells = cells_in(tokens);
  const auto too_large =
      std::ranges::count_if(cells, [&](Cell cell) { return cell > std::ssize(cells) && cell > last_size; });
  if (2 * too_large > std::ssize(cells)) return false;
  if (count_of(tokens, Token::number) + (is_linked ? 1 : 0) >= least_cells) return true;
  const auto is_row = [&](std::vector<Cell> marks) {
    const bool is_plain = std::ranges::count(marks, marks[0]) == std::ssize(marks);
    if (is_plain)
      return marks.size() >= least_cells && is_linked && (marks[0] == none || marks[0] == mark('.'));
    return (is_linked ? marks.size() : unpadded(marks).size()) >= least_cells &&
           !make_row(std::move(marks)).is_rule;
  };
  if (count_of(tokens, Token::run) == 0) return is_row(cells) && !is_lettering(tokens);
  return std::ranges::any_of(
      tokens, [&](const Token& token) { return token.kind == Token::run && is_row(cells_of(token.text)); });
}

/// "Answer: 2413" and "No. 2: 1133", but not the statistic "Steps: 2413". Whether the digits are right plays
/// no part, or a wrong board would vanish.
bool ends_in_digit_list(Tokens tokens, std::string_view shape, int size_about, int line) {
  constexpr std::size_t most_digits = 10;
  constexpr std::size_t too_long_for_chance = 6;
  const std::string_view digits = tokens.back().text;
  if (shape.size() < 2 || shape.ends_with("nn") || !is_number(digits) || digits.size() < least_cells ||
      digits.size() > most_digits || std::ranges::any_of(tokens, names_effort, &Token::text))
    return false;
  const bool is_named = std::ranges::any_of(tokens, names_one_board, &Token::text);
  const bool is_numbered =
      shape.size() > 2 && shape.ends_with(":n") && is_digit(tokens[tokens.size() - 3].text.back());
  const bool is_as_long = std::cmp_equal(digits.size(), size_about);
  const bool is_announced = is_named || (is_numbered && shape.size() == 3);
  if (is_announced && is_as_long && !spells_row(tokens.back()))
    fail(line, "has a digit that is off a board of size " + std::to_string(size_about));
  return is_announced || (digits.size() >= too_long_for_chance && spells_row(tokens.back()) &&
                          (is_as_long || size_about == 0));
}

/// The numbers at the end that one thing joins, as in "1-3-0-2", "1 -> 3 -> 0 -> 2" or "Col 1, Col 3".
std::vector<Token> joined_numbers(Tokens tokens) {
  if (tokens.size() > 1 && tokens.back().text == "->") tokens = tokens.first(tokens.size() - 1);
  std::vector<Token> numbers;
  std::string_view last = tokens.back().text;
  if (tokens.back().kind == Token::word && made_of(last, "0123456789-") && last == trimmed(last, "-")) {
    for (std::string_view digits; !(digits = take_word(last, "-")).empty();)
      numbers.push_back({Token::number, to_number(digits), digits});
  }
  for (std::size_t end = tokens.size(); end > 0 && tokens[end - 1].kind == Token::number; end -= 2) {
    numbers.push_back(tokens[end - 1]);
    if (end < 2 || !is_label(tokens[end - 2]) || tokens[end - 2].text != tokens[tokens.size() - 2].text)
      break;
  }
  if (tokens.back().kind == Token::number) std::ranges::reverse(numbers);
  return numbers;
}

/// What a number becomes by accident: "o3", "4.5", "-3", "n/a", "#REF!". "0.5" and "2s" are times.
bool is_spoilt_number(std::string_view word) {
  if (word.starts_with('#')) return !is_number(word.substr(1));
  if (word.starts_with("0.") || word.starts_with('s') || word.ends_with('s')) return false;
  return is_among(word, {"n/a", "na", "inf", "undefined"}) ||
         (std::ranges::any_of(word, is_digit) && std::ranges::count_if(word, is_letter) <= 1);
}

/// A word is a slip in a row if it stands in the middle of one, or is a spoilt number that would complete
/// one.
void refuse_slips(Tokens tokens, std::string_view shape, int line) {
  const auto is_cell = [](const Token& token) {
    return token.kind == Token::number || token.cell == mark('.') || token.cell == mark('q');
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != Token::word || shape.substr(i + 1).starts_with("n:")) continue;
    std::size_t before = 0;
    std::size_t after = 0;
    while (before < i && is_cell(tokens[i - 1 - before])) ++before;
    while (i + 1 + after < tokens.size() && is_cell(tokens[i + 1 + after])) ++after;
    const bool has_unit = after == 0 && i + 1 < tokens.size() && !tokens[i + 1].text.empty();  // "1.5 ms"
    const bool completes_row =
        is_spoilt_number(tokens[i].text) && !has_unit && before + after + 1 >= least_cells;
    if (completes_row || (std::min(before, after) > 1 && before + after > least_cells))
      refuse_slip(line, tokens[i].text);
  }
}

/// Whether the numbers in the words could be a board's: enough, small, and three quarters of them different.
/// Names that count up, as in "q1,q2,q3,q4", are a heading, and a sentence has several words to a number.
bool hides_board(Tokens tokens) {
  std::vector<Cell> numbers;
  for (const Token& token : tokens) {
    std::string_view rest = trimmed(token.text, ".");
    take_while(rest, [](char c) { return !is_digit(c); });
    if (is_number(rest)) numbers.push_back(to_number(rest));
  }
  const std::size_t count = numbers.size();
  if (count < least_cells || !fits(numbers) || count_of(tokens, Token::word) > 2 * count ||
      (std::ranges::is_sorted(numbers) && count_of(tokens, Token::number) == 0))
    return false;
  sort_distinct(numbers);
  return 4 * numbers.size() >= 3 * count;
}

}  // namespace

void refuse_slip(int line, std::string_view word) {
  fail(line, "has " + excerpt(word) + ", which is neither a whole number nor a square");
}

std::vector<Row> as_cells(std::vector<Token> tokens, const Phrase& phrase, int last_size) {
  std::vector<Row> rows;
  if (tokens.empty()) return rows;
  settle_by_neighbours(tokens);
  const std::string shape = shape_of(tokens);
  // The counter of "1 15863724" is a label too, where it starts from 0 or 1 or follows such a list.
  const bool is_counted = shape == "nn" && phrase.bracket == '\0' && spells_row(tokens[1]) &&
                          (last_size == std::ssize(tokens[1].text) ||
                           (tokens[0].cell <= 1 && is_permutation(cells_of(tokens[1].text))));
  if (is_counted) {
    append_rows({&tokens[1], 1}, phrase, rows);
  } else if (std::ranges::none_of(tokens, is_label) && !phrase.is_beside_rows) {
    if (!is_lettering(tokens)) append_rows(tokens, phrase, rows);
  } else if (const std::vector<Token> numbers = joined_numbers(tokens); numbers.size() >= least_cells) {
    append_rows(numbers, phrase, rows);
  } else if (ends_in_digit_list(tokens, shape, last_size, phrase.line)) {
    append_rows({&tokens.back(), 1}, phrase, rows);
  } else {
    refuse_slips(tokens, shape, phrase.line);
    for (std::size_t start = 0, end = 0; start < tokens.size(); start = end + 1) {
      end = std::min(shape.find_first_of("w:", start), shape.size());
      const Tokens cells = without_trimmings(Tokens(tokens).subspan(start, end - start));
      if (!cells.empty() &&
          is_row_among_words(cells, start > 0 && shape[start - 1] == Token::link, last_size))
        append_rows(cells, phrase, rows);
    }
    if (rows.empty() && hides_board(tokens))
      fail(phrase.line, "looks like a board, but is in no known notation");
  }
  return rows;
}

}  // namespace queens::notation
