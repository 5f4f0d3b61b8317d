#include "notation/phrases.hpp"

#include <string>
#include <vector>

#include "notation/limits.hpp"
#include "notation/notations.hpp"
#include "notation/prose.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr bool opens(char c) { return c == '[' || c == '(' || c == '{'; }
constexpr bool closes(char c) { return c == ']' || c == ')' || c == '}'; }
constexpr bool is_word_letter(char c) { return is_letter(c) && !is_one_of(c, "qxo"); }

/// A hash is also a blocked square, and comes in "solution #1" and in a spreadsheet's errors.
bool starts_comment(std::string_view rest) {
  if (rest[0] == '%' || rest[0] == '$' || rest.starts_with("//")) return true;
  if (!consume(rest, "#") || (!rest.empty() && is_digit(rest[0]))) return false;
  for (const std::string_view cell_error : {"n/a", "div/0!", "ref!", "value!", "name?", "num!", "null!"}) {
    if (rest.starts_with(cell_error)) return false;
  }
  return std::ranges::any_of(take_while(rest, [](char c) { return c != '#' && c != '\n'; }), is_word_letter);
}

/// Blanks out comments and quotes, keeping every line in its place.
std::string without_comments(std::string_view text) {
  std::string kept(text);
  bool in_comment = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    in_comment = text[i] != '\n' && (in_comment || starts_comment(text.substr(i)));
    if (in_comment || is_one_of(text[i], "\"'`")) kept[i] = ' ';
  }
  return kept;
}

/// The length of the first line and of as many more as it takes to close its brackets.
std::size_t statement_length(std::string_view text, int line) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n' && depth == 0) return i;
    if (closes(text[i]) && depth > 0) --depth;
    if (opens(text[i]) && ++depth > max_nesting) {
      fail(line, "nests brackets more than " + std::to_string(max_nesting) + " deep");
    }
  }
  if (depth == 0) return text.size();
  std::string_view inside = text.substr(text.find_first_of("[({"));
  const bool is_round = inside[0] == '(';
  skip(inside, "[({ ");
  if (!is_round || (!inside.empty() && is_digit(inside[0])))
    fail(line, "opens a bracket that is never closed");
  return std::min(text.find('\n'), text.size());  // Only prose.
}

/// Calls back with each innermost bracket, and with a gap wherever an outer one closes.
template <class Callback>
void for_each_bracket(std::string_view statement, int line, Callback on_phrase) {
  std::optional<Phrase> innermost;
  int depth = 0;
  for (std::size_t i = 0; i < statement.size(); ++i) {
    const char c = statement[i];
    if (c == '\n') ++line;
    if (opens(c)) {
      std::size_t name = i;
      while (name > 0 && is_letter(statement[name - 1])) --name;
      innermost = Phrase{statement.substr(i + 1),          line,    ++depth, c == '(',
                         statement.substr(name, i - name), c == '{'};
    } else if (closes(c) && depth > 0) {
      --depth;
      if (innermost) innermost->text.remove_suffix(statement.size() - i);
      on_phrase(innermost.value_or(Phrase{.line = line}));
      innermost.reset();
    }
  }
}

/// Tells "0, 4" and ".q.." from "first try", from "8 x 8" and from the 8 in queens[8]. A slip or two among
/// many items still counts as data, so that it is reported and not skipped.
bool holds_data(const Phrase& phrase) {
  std::string_view text = phrase.text;
  if (is_fen(text) || (phrase.in_braces && !as_dictionary(text).empty())) return true;
  int items = 0;
  int slips = 0;
  bool has_symbols = false;
  for (std::string_view word; !(word = take_word(text, " \t\n,;")).empty(); ++items) {
    const bool is_square = word.size() <= 4 && is_letter(word[0]) && is_digit(word.back());
    const bool is_constant =
        word == "none" || word == "null" || word == "nan" || word == "true" || word == "false";
    if (!made_of(word, "0123456789qxo.*#_-") && !is_square && !is_constant) ++slips;
    if (word == "x" && items == 1 && std::ranges::any_of(text, is_digit)) ++slips;
    has_symbols = has_symbols || made_of(word, "q.");
  }
  return (items > 1 && items > 3 * slips) || (has_symbols && slips == 0);
}

std::string without_brackets(std::string_view statement) {
  std::string outside;
  int depth = 0;
  for (const char c : statement) {
    if (opens(c)) ++depth;
    if (depth == 0) outside += c;
    if (closes(c) && depth > 0) --depth;
  }
  return outside;
}

/// One cell in each bracket: "[ ][q][ ][ ]", or just "[0]". Returns the cells between commas.
std::optional<std::string> as_bracketed_cells(std::string_view statement, int line) {
  if (!made_of(statement, "[]{} \t\n,;0123456789qxo.*#_-")) return std::nullopt;
  if (!made_of(without_brackets(statement), " \t,;")) return std::nullopt;
  std::string cells;
  bool all_single = true;
  for_each_bracket(statement, line, [&](const Phrase& phrase) {
    if (phrase.depth == 0) return;
    std::string_view rest = phrase.text;
    const std::string_view cell = take_word(rest, " \t\n");
    all_single = all_single && (cell.size() <= 1 || is_number(cell)) && made_of(rest, " \t\n") &&
                 (phrase.line == line || is_number(cell));
    if (all_single) cells.append(cell).push_back(',');
  });
  if (!all_single || cells.empty()) return std::nullopt;
  cells.pop_back();
  return cells;
}

void split_statement(std::string_view statement, int line, Reader& reader,
                     const std::function<void(const Phrase&)>& on_phrase) {
  if (std::ranges::none_of(statement, opens)) return on_phrase({statement, line});

  std::size_t with_data = 0;
  for_each_bracket(statement, line, [&](const Phrase& phrase) { with_data += holds_data(phrase) ? 1 : 0; });
  if (const auto cells = as_bracketed_cells(statement, line)) return on_phrase({*cells, line});

  const auto is_kept = [with_data](const Phrase& phrase) {
    const bool is_among_data = phrase.depth > 1 && with_data > 1;
    return phrase.depth == 0 || is_among_data || holds_data(phrase);
  };
  std::string left_out;
  for_each_bracket(statement, line, [&](const Phrase& phrase) {
    if (!is_kept(phrase)) left_out.append(phrase.text).push_back(' ');
  });
  reader.leave_out(left_out, line);
  if (with_data == 0) return on_phrase({without_brackets(statement), line});

  std::string_view before = statement.substr(0, statement.find_first_of("[({"));
  if (const std::string_view size = take_size(before); !size.empty())
    on_phrase({"n=" + std::string(size), line});
  if (with_data > 1) on_phrase({.line = line});
  for_each_bracket(statement, line, [&](const Phrase& phrase) {
    if (is_kept(phrase)) on_phrase(phrase);
  });
  if (with_data > 1) on_phrase({.line = line});
}

}  // namespace

void split_into_phrases(std::string_view text, Reader& reader,
                        const std::function<void(const Phrase&)>& on_phrase) {
  const std::string kept = without_comments(text);
  std::string_view rest = kept;
  for (int line = 1; !rest.empty(); ++line) {
    const std::string_view statement = rest.substr(0, statement_length(rest, line));
    split_statement(statement, line, reader, on_phrase);
    line += count_line_ends(statement);
    rest.remove_prefix(std::min(statement.size() + 1, rest.size()));
  }
}

}  // namespace queens::notation
