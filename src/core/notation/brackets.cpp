// What the Scanner does where a bracket opens or closes.
#include <fmt/format.h>

#include "notation/scanner.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

/// Whether `{"key":` comes next. With digits in the key, it is a dictionary of queens.
bool starts_object(Source& source) {
  constexpr std::size_t enough = Source::look_ahead;
  while (source.rest.size() < enough && !is_one_of(':', source.rest) && source.read_more()) {
  }
  std::string_view text = trimmed(source.rest.substr(1, enough));
  return source.rest[0] == '{' && consume(text, "\"") &&
         !take_while(text, [](char c) { return is_letter(c) || is_one_of(c, "_$- "); }).empty() &&
         consume(text, "\"") && trimmed(text).starts_with(':');
}

/// The length of the name that ends the text, as np.int64 does before "(3)".
std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t i = 1; i <= text.size(); ++i) {
    const char c = text[text.size() - i];
    if (is_letter(c)) length = i;
    if (!is_letter(c) && !is_digit(c) && c != '_' && c != '.') break;
  }
  return length;
}

/// Removes "init =", "blocks =" or "diags =" from the end.
std::optional<Row::Kind> take_csplib_key(std::string& text) {
  std::string_view rest = trimmed(text);
  if (!rest.ends_with('=') && !rest.ends_with(" be")) return std::nullopt;
  rest = trimmed(rest.substr(0, rest.size() - (rest.ends_with('=') ? 1 : 2)));
  const std::string_view key = rest.substr(rest.find_last_of(" \t,;") + 1);
  if (!is_among(key, {"init", "blocks", "diags"})) return std::nullopt;
  const Row::Kind kind = key == "init" ? Row::init : key == "blocks" ? Row::blocks : Row::diags;
  rest = trimmed(rest.substr(0, rest.size() - key.size()));
  text = std::string(rest.substr(0, rest.size() - (rest.ends_with("letting") ? 7 : 0)));
  return kind;
}

/// The cell, if the text holds only one. It is empty if the text is.
std::optional<std::string_view> as_one_cell(std::string_view text) {
  constexpr std::size_t longest = 12;
  text = trimmed(text);
  if (text.size() > longest) return std::nullopt;
  if (is_number(trimmed(text, ",")) && std::ranges::count(text, ',') <= 1) return trimmed(text, ",");
  const std::vector<Token> tokens = tokenise(text);
  if (tokens.empty()) return "";
  const bool is_cell =
      tokens[0].kind == Token::number || tokens[0].kind == Token::symbol || is_among(text, {"__", "##"});
  if (tokens.size() > 1 || !is_cell) return std::nullopt;
  return tokens[0].cell == blank ? "" : tokens[0].text;
}

}  // namespace

void Scanner::open(Source& source) {
  if (source.rest[0] == '{' && starts_object(source)) {
    flush(levels_.size() - 1);
    reader_.attempt({line_, line_}, [&] { read_object(source); });
    return set_problem({});
  }
  require_nesting(levels_.size());
  const char bracket = take(source.rest, 1)[0];
  std::string& before = levels_.back().phrase.text;
  if (const auto list = levels_.size() == 1 && bracket == '[' ? take_csplib_key(before) : std::nullopt) {
    flush(0);
    add({*list, {0}, line_}, 0);
  }
  if (trimmed(source.ahead()) == "...") skip(source.rest, " \t.");  // MATLAB's way to continue a line.
  const bool is_block = before.ends_with("block") || before.ends_with("blocked");
  levels_.push_back({{.line = line_, .bracket = bracket, .names_block = is_block}});
}

void Scanner::close(Source& source) {
  source.rest.remove_prefix(1);
  if (levels_.size() == 1) return levels_[0].phrase.append(":");  // As in "1) 2 4 1 3".
  Level& level = levels_.back();
  if (level.rows > 0 || !unwrap(level.phrase, source)) {
    // x[1,2] = 0 is a square without a queen.
    std::string_view after = trimmed(source.ahead());
    const bool is_denied = consume(after, "=") && is_among(take_word(after, " ,;"), {"0", "0.0", "false"});
    if (!is_denied) flush(levels_.size() - 1);
    if (level.rows == 0) levels_[levels_.size() - 2].phrase.append(" ");
  }
  after_gap_ = after_gap_ || level.rows > 1;
  levels_.pop_back();
}

/// A bracket with one cell or none, as in "[Q][ ]" or "np.int64(3)", is a cell of the phrase round it. But
/// one number in brackets at either end of a line is a label.
bool Scanner::unwrap(const Phrase& phrase, Source& source) {
  const std::optional<std::string_view> cell =
      phrase.streamed.empty() ? as_one_cell(phrase.text) : std::nullopt;
  if (!cell) return false;
  constexpr std::string_view punctuation = " \t,;'\"<>}";
  Level& outer = levels_[levels_.size() - 2];
  std::string& before = outer.phrase.text;
  const std::string_view after = trimmed(source.ahead(), punctuation);
  if (cell == "q" && levels_.size() > 2 && before.empty() && after.starts_with(']')) return false;  // [[Q]]
  const bool is_key = after.starts_with('=') || after.starts_with(':');
  const bool is_alone =
      levels_.size() == 2 && outer.wrapped == 0 && after.find_first_of("[({") == std::string_view::npos;
  const std::size_t name = name_length(before);
  if (cell->empty() && (name > 0 || outer.rows > 0 || (is_alone && after.empty()))) return true;
  const bool is_at_one_end = is_alone && name == 0 && made_of(before, punctuation) != after.empty();
  if (is_at_one_end && !is_key && is_number(*cell) && levels_.back().wrapped == 0) return true;
  if (!is_alone || is_key || before.find("int", before.size() - name) != std::string::npos)
    before.resize(before.size() - name);
  const bool is_first_index = name > 0 && after.starts_with('[');  // Of board[0][1].
  outer.phrase.append(fmt::format(" {}{} ", cell->empty() ? "``" : *cell, is_first_index ? "," : ""));
  ++outer.wrapped;
  return true;
}

}  // namespace queens::notation
