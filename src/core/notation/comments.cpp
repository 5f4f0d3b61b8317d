// What the Scanner passes over: comments, and the lines of SVG and DIMACS.
#include "notation/scanner.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

/// Two letters in a row that are not both marks.
bool has_word(std::string_view text) {
  const auto is_word = [](char a, char b) {
    return is_letter(a) && is_letter(b) && !(is_one_of(a, "qxo") && is_one_of(b, "qxo"));
  };
  return std::ranges::adjacent_find(text, is_word) != text.end();
}

void skip_line(Source& source) {
  while (!take(source.rest, source.ahead().size()).empty()) {
  }
}

/// Each sign may also be a mark, so a comment must say something. `before` is the phrase so far.
bool is_comment(std::string_view text, std::string_view before) {
  if (text[0] == '/')
    return text.starts_with("//") &&
           (has_word(text) || (text.starts_with("// ") && !is_one_of('/', text.substr(2))));
  // LaTeX: "$\boxed{[1, 3, 0, 2]}$" and "$[1, 3, 0, 2]$".
  if (text[0] == '$' && text.size() > 1 && (is_one_of(text[1], "\\[") || text.starts_with("$$\\")))
    return false;
  std::string_view said = text.substr(1, text.find(text[0], 2) - 1);
  const bool says_something = has_word(said) || is_one_of('=', said);
  if (text[0] != '#')
    return says_something || has_word(text) ||
           (before.empty() && text.find_first_of("23456789") != std::string_view::npos);
  // A hash also comes in "solution #1", and in a spreadsheet's "#REF!" and "#N/A".
  const std::string_view word = take_while(said, [](char c) { return !is_one_of(c, " \t,;"); });
  const bool is_attached =
      !word.empty() && (is_digit(word[0]) || word == "n/a" || is_one_of(word.back(), "!?"));
  return says_something && !is_attached && !has_word(before.substr(0, Source::look_ahead));
}

}  // namespace

bool Scanner::skip_comment(Source& source) {
  if (!is_comment(source.ahead(), levels_.back().phrase.text)) return false;
  skip_line(source);
  return true;
}

/// Of SVG and DIMACS, only a saved form inside them is read, and a solver's model.
bool Scanner::skip_foreign_line(Source& source) {
  if (!in_svg_ && clauses_left_ == 0 && !is_one_of(source.rest[0], "<cps")) return false;
  std::string_view line = source.ahead(1 << 16);
  const bool is_remark = line == "c" || line.starts_with("c ");
  is_dimacs_ =
      is_dimacs_ || (is_remark && has_word(line) && !line.starts_with("c =")) || line == "s satisfiable";
  const bool is_picture = in_svg_ || line.starts_with("<svg") || line.starts_with("<?xml");
  in_svg_ = is_picture && line.find("</svg>") == std::string_view::npos;
  if (consume(line, "p cnf ")) {
    take_word(line, " ");
    const std::string_view clauses = take_word(line, " ");
    clauses_left_ = is_number(clauses) ? to_number(clauses) : 0;
  } else if (!is_picture && !(is_remark && is_dimacs_ && (has_word(line) || !is_one_of('q', line)))) {
    if (clauses_left_ == 0) return false;
    --clauses_left_;
  } else if (const std::size_t start = line.find("{\"format\""); start != std::string_view::npos) {
    source.rest.remove_prefix(start);
    read_object(source);
  }
  has_foreign_lines_ = true;
  skip_line(source);
  return true;
}

}  // namespace queens::notation
