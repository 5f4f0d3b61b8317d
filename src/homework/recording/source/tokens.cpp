#include "recording/source/tokens.hpp"

namespace queens::homework {
namespace {

bool is_in_word(char c) {
  return notation::is_letter(notation::to_lower(c)) || notation::is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) > 127;
}

/// Up to and with the closing text, which a backslash hides. Unless `spans_lines`, a line's end stops it too.
std::size_t length_through(std::string_view text, std::size_t from, std::string_view closing,
                           bool spans_lines) {
  for (std::size_t at = from; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '\n' && !spans_lines) return at;
    if (text.substr(at).starts_with(closing)) return at + closing.size();
  }
  return text.size();
}

std::size_t comment_length(std::string_view text, Language language) {
  if (text.starts_with(language == Language::python ? "#" : "//"))
    return std::min(text.size(), text.find('\n'));
  if (language == Language::python || !text.starts_with("/*")) return 0;
  return std::min(text.size() - 2, text.find("*/", 2)) + 2;
}

std::size_t token_length(std::string_view text, Language language, std::string_view before) {
  const bool is_native = row_of(language).toolchain == Toolchain::gcc;
  if (is_native && text.starts_with('#')) {
    const std::string_view line = text.substr(0, length_through(text, 1, "\n", false));
    return std::min(line.size(), line.find("/*"));
  }
  if (is_native && before.ends_with('R') && text.starts_with("\"("))
    return length_through(text, 2, ")\"", true);
  if (!is_native && (text.starts_with(R"(""")") || text.starts_with("'''")))
    return length_through(text, 3, text.substr(0, 3), true);
  if (notation::is_one_of(text[0], "\"'`")) return length_through(text, 1, text.substr(0, 1), text[0] == '`');
  if (language == Language::javascript && text[0] == '/' && notation::is_among(before, {"(", ",", "="}))
    return length_through(text, 1, "/", false);
  const bool is_number = notation::is_digit(text[0]);
  std::string_view rest = text;
  const std::string_view word = notation::take_while(
      rest, [&](char c) { return is_in_word(c) || (is_native && is_number && c == '\''); });
  if (!word.empty()) return word.size();
  return notation::is_among(text.substr(0, 2), {"::", "->", "=>"}) ? 2 : 1;
}

}  // namespace

bool Token::is_word() const { return !text.empty() && is_in_word(text[0]) && !notation::is_digit(text[0]); }

std::vector<Token> tokens_of(std::string_view source, Language language) {
  std::vector<Token> tokens;
  std::vector<std::size_t> open;
  int line = 1;
  int indent = 0;
  while (!source.empty()) {
    std::size_t length = comment_length(source, language);
    if (source.starts_with("\\\n")) {
      length = 2;
    } else if (length == 0 && notation::is_one_of(source[0], " \t\f\n")) {
      length = 1;
      indent = source[0] == '\n' ? 0 : indent < 0 ? -1 : indent + (source[0] == '\t' ? 8 : 1);
    } else if (length == 0) {
      length = token_length(source, language, tokens.empty() ? "" : tokens.back().text);
      if (notation::is_one_of(source[0], ")]}") && !open.empty()) {
        tokens[open.back()].partner = tokens.size();
        open.pop_back();
      }
      tokens.push_back({source.substr(0, length), line, indent});
      if (tokens.back().opens()) open.push_back(tokens.size() - 1);
      indent = -1;
    }
    line += notation::count_line_ends(notation::take(source, length));
  }
  for (const std::size_t unclosed : open) tokens[unclosed].partner = tokens.size();
  tokens.push_back({source, line, 0});
  return tokens;
}

}  // namespace queens::homework
