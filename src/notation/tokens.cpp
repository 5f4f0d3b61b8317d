#include "notation/tokens.hpp"

#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr std::string_view separators = " \t\n,;|";

Cell to_cell(char symbol) {
  switch (symbol) {
    case '.': return mark::dot;
    case '-':
    case '_': return mark::dash;
    case 'q': return mark::queen;
    case 'x': return mark::cross;
    case 'o': return mark::nought;
    case '*':
    case '#': return mark::block;
    default: return symbol - '0';
  }
}

/// Spreadsheets and NumPy write 4 as 4.0 or 4., and NumPy's files even as 4.000e+00.
bool add_number(std::string_view token, std::vector<Cell>& cells) {
  std::string digits(take_while(token, is_digit));
  if (digits.empty()) return false;
  std::string_view fraction = consume(token, ".") ? take_while(token, is_digit) : "";
  if (consume(token, "e+0")) {
    if (token.size() != 1 || !is_digit(token[0])) return false;
    const std::size_t shift = std::min<std::size_t>(token[0] - '0', fraction.size());
    digits.append(fraction.substr(0, shift)).append(token[0] - '0' - shift, '0');
    fraction.remove_prefix(shift);
    token = {};
  }
  if (!token.empty() || !made_of(fraction, "0")) return false;
  cells.push_back(to_number(digits));
  return true;
}

/// 1-5-8-6, but not a date.
bool add_hyphenated_numbers(std::string_view token, std::vector<Cell>& cells) {
  if (!made_of(token, "0123456789-") || std::ranges::count(token, '-') < 3 || !is_digit(token.front()) ||
      !is_digit(token.back()) || token.find("--") != std::string_view::npos) {
    return false;
  }
  while (!token.empty()) cells.push_back(to_number(take_word(token, "-")));
  return true;
}

void add_token(std::string_view token, Tokens& tokens) {
  std::vector<Cell>& cells = tokens.row.cells;
  if (add_number(token, cells) || add_hyphenated_numbers(token, cells)) return;
  if (token == "-1" || token == "none" || token == "null" || token == "nan") {
    cells.push_back(mark::dot);
  } else if (token == "true" || token == "false") {
    cells.push_back(token == "true" ? 1 : 0);
  } else if (made_of(token, ".-_qxo*#") || (token.size() > 3 && made_of(token, "q0")) ||
             (token.size() > 3 && made_of(token, ".1") && std::ranges::count(token, '.') > 2)) {
    for (const char symbol : token) cells.push_back(to_cell(symbol));
    if (token.size() > 1) ++tokens.packed_runs;
  } else {
    ++tokens.words;
    tokens.last_word = token;
    if (cells.empty()) ++tokens.leading_words;
  }
}

/// The separator between which an empty field is an empty square.
char field_separator(std::string_view text) {
  for (const char separator : {'|', ';', ',', '\t'}) {
    if (is_one_of(separator, text)) return separator;
  }
  return '\0';
}

}  // namespace

Tokens tokenise(std::string_view text) {
  Tokens tokens;
  std::vector<Cell>& cells = tokens.row.cells;
  const char separator = field_separator(text);
  std::size_t count = 0;
  std::string_view last_token;
  bool is_table = true;
  for (bool first = true, last = false; !last; first = false) {
    std::string_view field = take_while(text, [separator](char c) { return c != separator; });
    last = !consume(text, {&separator, 1});
    const std::size_t before = count;
    for (std::string_view token; !(token = take_word(field, separators)).empty(); ++count) {
      add_token(last_token = token, tokens);
    }
    const bool is_outside_frame = separator == '|' && (first || last);
    if (count == before && separator != '\0' && !is_outside_frame) cells.push_back(mark::blank);
    is_table = is_table && count <= before + 1;
  }
  tokens.row.is_packed = tokens.packed_runs > 0;
  if (!is_table || tokens.row.is_packed) std::erase(cells, mark::blank);
  if (count == 1 && is_number(last_token)) tokens.row.digits = last_token;
  return tokens;
}

}  // namespace queens::notation
