#include "notation/tokens.hpp"

#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"
#include "queens/board.hpp"

namespace queens::notation {
namespace {

constexpr std::string_view spaces = " \t\n,;|>";
constexpr std::string_view quotes = "\"'`";

/// Spreadsheets and NumPy write 4 as 4.0 or 4., and NumPy's files even as 4.000e+00.
std::optional<int> as_number(std::string_view word) {
  if (word == "true" || word == "false") return word == "true" ? 1 : 0;
  if (word.starts_with("-0") && made_of(word.substr(1), "0.")) return 0;
  std::string digits(take_while(word, is_digit));
  if (digits.empty()) return std::nullopt;
  std::string_view fraction = consume(word, ".") ? take_while(word, is_digit) : "";
  if (word.size() == 4 && consume(word, "e+0") && is_digit(word[0])) {
    const std::size_t length = digits.size() + (take(word, 1)[0] - '0');
    digits += take(fraction, length - digits.size());
    digits.resize(length, '0');
  }
  if (!word.empty() || !made_of(fraction, "0")) return std::nullopt;
  return to_number(digits);
}

/// Marks are anything but digits and letters, and Q, X and O. Other characters pass for marks only in a word
/// that is otherwise blank, as in "..N.", "0Q00" and "EEQE".
bool is_run(std::string_view word) {
  const auto others = std::ranges::count_if(
      word, [](char c) { return is_digit(c) || c == '?' || (is_letter(c) && !is_one_of(c, "qxo")); });
  if (others == 0) return true;
  if (word.size() < least_cells || word[0] == '#' || std::ranges::count(word, '?') > 1) return false;
  if (others == 1) return std::ranges::count_if(word, is_letter) <= 1;
  const char usual = word[0] == word[1] ? word[0] : word[2];
  const bool is_signed_or_decimal = is_digit(usual) && word.find_first_of("-.") != std::string_view::npos;
  return std::ranges::count(word, usual) + 1 >= std::ssize(word) && !is_signed_or_decimal;
}

Token classify(std::string_view word) {
  if (word.size() >= least_cells && word[0] == '0' && made_of(word, "01")) return {Token::run, blank, word};
  if (const auto number = as_number(word)) return {Token::number, *number, word};
  if (word.size() == 1) return {Token::symbol, mark(word[0]), word};
  if (is_among(word, {"-1", "-1.", "-1.0", "none", "null", "nil", "nan"})) return {Token::symbol, none, word};
  return {is_run(word) ? Token::run : Token::word, blank, word};
}

/// The length of the link at the front, or 0. In a row, colons and equals signs are marks.
std::size_t link_length(std::string_view text) {
  if (text.starts_with("->") || text.starts_with("=>") || text.starts_with(":=") || text.starts_with("<- "))
    return 2;
  return is_one_of(text[0], ":=") && (text.size() == 1 || text[1] != text[0]) ? 1 : 0;
}

void append_tokens(std::string_view text, unsigned& open_quotes, std::vector<Token>& tokens) {
  for (skip(text, spaces); !text.empty() && tokens.size() <= max_tokens; skip(text, spaces)) {
    if (is_one_of(text[0], quotes)) {
      const std::string_view quote = take(text, 1);
      const unsigned bit = 1U << quotes.find(quote);
      open_quotes ^= bit;
      skip(text, " ");
      if ((open_quotes & bit) != 0 && text.starts_with(quote))
        tokens.push_back({Token::symbol, blank, quote});
    } else if (const std::size_t link = link_length(text); link > 0) {
      tokens.push_back({Token::link, blank, take(text, link)});
    } else if (!consume(text, "\\n") && !consume(text, "<")) {
      std::size_t length = 1;
      for (; length < text.size(); ++length) {
        const char c = text[length];
        if (is_digit(c) || is_letter(c)) continue;
        if (is_one_of(c, spaces) || is_one_of(c, quotes) || c == '<' ||
            text.substr(length).starts_with("\\n"))
          break;
        if (link_length(text.substr(length)) > 0 && (c == '-' || c != text[length - 1])) break;
      }
      tokens.push_back(classify(take(text, length)));
    }
  }
}

}  // namespace

char field_separator(std::string_view text) {
  for (const char separator : {'|', ';', ',', '\t'}) {
    if (text.find(separator) != std::string_view::npos) return separator;
  }
  return '\0';
}

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens;
  const char separator = field_separator(text);
  bool is_table = true;
  unsigned open_quotes = 0;
  for (bool first = true, last = false; !last; first = false) {
    const std::size_t before = tokens.size();
    append_tokens(take(text, text.find(separator)), open_quotes, tokens);
    if (tokens.size() > max_tokens)
      throw InputError("a line has more than " + std::to_string(max_tokens) +
                       " items; only a plain list may");
    last = take(text, 1).empty();
    if (separator == '|' && (first || last)) continue;  // Outside the frame.
    if (tokens.size() == before && separator != '\0') tokens.push_back({Token::symbol, blank});
    is_table = is_table && tokens.size() <= before + 1;
  }
  if (!is_table) std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
  return tokens;
}

std::string shape_of(Tokens tokens) {
  std::string shape;
  for (const Token& token : tokens) shape += static_cast<char>(token.kind);
  return shape;
}

std::optional<std::size_t> append_plain_cells(const std::string& text, std::size_t length,
                                              std::vector<Cell>& cells) {
  constexpr std::ptrdiff_t most_digits = 9;
  std::size_t commas = 0;
  bool may_have_comma = !cells.empty();
  // The string's final 0 ends every run, so the inner loop needs no bound.
  for (const char *next = text.data(), *end = next + length; next < end; ++next) {
    const char* const start = next;
    unsigned number = 0;
    for (; is_digit(*next); ++next) number = 10 * number + (*next - '0');
    if (next != start || *next == '.') {
      if (next - start > most_digits) return std::nullopt;
      cells.push_back(next == start ? mark(*next++) : static_cast<Cell>(number));
      may_have_comma = true;
    }
    if (*next == ' ' || *next == '\n' || next == end) continue;
    if (*next != ',' || !std::exchange(may_have_comma, false)) return std::nullopt;
    ++commas;
  }
  return commas;
}

Texts split(std::string_view text, std::string_view separator) {
  Texts pieces;
  for (std::size_t end = 0; end != std::string_view::npos && pieces.size() <= max_rows;
       take(text, separator.size()))
    pieces.push_back(take(text, end = text.find(separator)));
  return pieces;
}

Texts fields_of(std::string_view text, char separator) {
  Texts fields = separator == '\0' ? split(text, " ") : split(trimmed(text, "| "), {&separator, 1});
  for (std::string_view& field : fields) field = trimmed(field, " \t'\"");
  if (separator == '\0') std::erase(fields, "");
  return fields;
}

}  // namespace queens::notation
