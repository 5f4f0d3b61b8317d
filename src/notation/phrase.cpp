#include "notation/phrase.hpp"

#include <fmt/format.h>

#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Texts = std::vector<std::string_view>;
constexpr std::size_t npos = std::string_view::npos;

/// Removes "n = 8", "size: 8" or "8 x 8" from the front, if nothing but a colon or a comma follows it.
std::optional<int> take_size(std::string_view& text) {
  std::string_view rest = trimmed(text);
  for (const std::string_view filler : {"letting ", "const ", "int ", "board "}) consume(rest, filler);
  const std::string_view digits = take_while(rest, is_digit);
  const bool is_named = digits.empty() && (consume(rest, "n") || consume(rest, "size"));
  skip(rest, " \t");
  if (is_named ? !consume(rest, "=") && !consume(rest, ":") && !consume(rest, "be") : !consume(rest, "x"))
    return std::nullopt;
  skip(rest, " \t");
  const std::string_view size = take_while(rest, is_digit);
  if (size.empty() || (!is_named && (size != digits || to_number(size) < 2))) return std::nullopt;
  if (!made_of(rest, " \t,;") && !consume(rest, ":") && !consume(rest, ", ")) return std::nullopt;
  text = trimmed(rest, " \t,;");
  return to_number(size);
}

/// A line of a frame, such as +---+---+.
bool is_frame(std::string_view text) {
  const bool is_spaced_row = std::ranges::adjacent_find(text, [](char a, char b) {
                               return is_one_of(a, "-+=~:") && is_one_of(b, "-+=~:");
                             }) == text.end();
  return made_of(text, "-+=~|: \t") && (text.find_first_of("+=~:") != npos || text.find("--|") != npos) &&
         !is_spaced_row;
}

/// Removes the "1." that numbers a line, but not NumPy's first number or a cell before dots.
void drop_ordinal(std::string_view& text) {
  std::string_view rest = trimmed(text);
  if (take_while(rest, is_digit).empty() || !consume(rest, ". ")) return;
  if (rest.find(". ") == npos && rest.find("..") == npos && (!rest.ends_with('.') || is_one_of(' ', rest)))
    text = rest;
}

/// Typed input is not echoed into a file, so the first board goes on where its prompt ends.
void drop_prompt(std::string_view& text) {
  std::string_view rest = text;
  if (!is_among(take_word(rest, " \t"), {"enter", "input", "please", "type", "give", "how"})) return;
  rest.remove_prefix(std::min(rest.find_first_of(":?"), rest.size()));
  if (!take(rest, 1).empty() && !is_number(trimmed(rest))) text = rest;
}

Texts split(std::string_view text, std::string_view separator) {
  Texts pieces;
  for (std::size_t end = 0; end != npos && pieces.size() <= max_rows; take(text, separator.size()))
    pieces.push_back(take(text, end = text.find(separator)));
  return pieces;
}

/// The rows of "2 4 1 3; 3 1 4 2": a separator divides rows if other separators divide their cells. A line's
/// end does so only in a square, because a long list may be wrapped anywhere.
Texts split_into_rows(std::string_view text, bool has_words) {
  for (const std::string_view separator : {";", "|", "\\n", "\",", "',", "\n", ","}) {
    if (text.find(separator) == npos || (has_words && separator != ";" && separator != "|")) continue;
    Texts pieces = split(text, separator);
    for (std::string_view& piece : pieces) piece = trimmed(piece, " \t\n,;|'\"");
    std::erase(pieces, "");
    const auto is_row = [&](std::string_view piece) {
      return separator == "\n" ? tokenise(piece).size() == pieces.size()
                               : piece.find_first_of(" \t,") != npos;
    };
    if (pieces.size() > 1 && std::ranges::all_of(pieces, is_row)) return pieces;
  }
  return {};
}

Texts fields_of(std::string_view text) {
  const char separator = field_separator(text);
  Texts fields = separator == '\0' ? split(text, " ") : split(trimmed(text, "| "), {&separator, 1});
  for (std::string_view& field : fields) field = trimmed(field, " \t'\"");
  if (separator == '\0') std::erase(fields, "");
  return fields;
}

}  // namespace

void Phrase::append(std::string_view more) {
  text += more;
  if (text.size() <= (streamed.empty() ? max_text_bytes : max_text_bytes / 32)) return;
  const std::size_t end = text.find_last_of(" ,");
  std::ranges::replace(text, '\n', ' ');
  if (end == npos || end == 0 || !append_plain_cells(std::string_view(text).substr(0, end), streamed))
    fail(line, fmt::format("is longer than {} MiB; only a plain list may be", max_text_bytes >> 20));
  if (streamed.size() > max_board_size) checked_size(max_board_size + 1, line);
  text.erase(0, end);
}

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

bool has_prose(std::string_view text) { return is_one_of(Token::word, shape_of(tokenise(text))); }

PhraseReader::Found PhraseReader::read(Phrase& phrase, bool is_beside_rows) {
  Found found;
  std::vector<Cell> cells = std::exchange(phrase.streamed, {});
  const bool is_streamed = !cells.empty();
  if (is_streamed) std::ranges::replace(phrase.text, '\n', ' ');
  if (!is_streamed && made_of(phrase.text, is_beside_rows ? " \n," : " ")) return found;
  cells.reserve(phrase.text.size() / 2 + 1);
  const std::optional<std::size_t> commas = append_plain_cells(phrase.text, cells);
  if (is_streamed && !commas) fail(phrase.line, "is a long list that ends in something else");
  // Most text is lists like this, and the long way round would find the same.
  const bool is_plain = commas && cells.size() > 3 && (*commas == 0 || *commas + 1 == cells.size()) &&
                        cells[0] <= std::ssize(cells) && !table_;
  if (is_streamed || is_plain) {
    found.rows.push_back(make_row(std::move(cells)));
  } else {
    read_text(phrase.text, phrase, is_beside_rows, found);
  }
  const bool is_short =
      found.rows.size() == 1 && found.rows[0].cells.size() <= 2 && found.rows[0].cells[0] >= 0;
  numbers_above_ =
      is_short && phrase.bracket == '\0' && found.rows[0].kind == Row::plain ? found.rows[0].cells.size() : 0;
  return found;
}

void PhraseReader::read_text(std::string_view text, const Phrase& phrase, bool is_beside_rows, Found& found) {
  const auto keep = [&](std::vector<Row> rows) {
    for (Row& row : rows) found.rows.push_back(std::move(row));
    return !rows.empty();
  };
  const bool is_line = phrase.bracket == '\0' && !is_beside_rows;
  if (is_frame(text) || (is_line && table_ && read_table_line(text, phrase.line, found))) return;
  const std::string_view whole = text;
  if (const std::optional<int> size = take_size(text);
      size && (phrase.bracket != '(' && (phrase.bracket == '\0' || whole.starts_with('n')))) {
    keep({{Row::size, {checked_size(*size, phrase.line)}}});
    if (text.empty()) return;
  }
  drop_prompt(text);
  drop_ordinal(text);
  std::vector<Token> tokens = tokenise(text);
  const std::string shape = shape_of(tokens);
  const std::string_view unlabelled = text.substr(text.find_last_of(":=") + 1);
  if (!is_beside_rows && keep(as_pairs(tokens))) return;
  if (is_one_of(Token::word, shape) || is_one_of('/', text) || unlabelled.find(" w ") != npos) {
    if (keep(as_literals(tokens)) || (found.board = as_fen(unlabelled, phrase.line))) return;
    if (!is_beside_rows && keep(as_chess_squares(unlabelled, phrase.line))) return;
  }
  if (text.size() == phrase.text.size() || found.rows.empty()) {
    const Texts pieces = split_into_rows(text, is_one_of(Token::word, shape));
    for (const std::string_view piece : pieces) keep(as_cells(tokenise(piece), phrase, is_beside_rows, 0));
    if (!found.rows.empty()) return;
  }
  if (keep(as_cells(std::move(tokens), phrase, is_beside_rows, reader_.context.last_size))) return;

  // Under one or two numbers, as many fields that begin like a number are more of them, with a slip.
  const Texts fields = is_line && numbers_above_ > 0 ? fields_of(text) : Texts();
  if (fields.size() == 2 && numbers_above_ == 2 && field_separator(text) != '\0' &&
      (is_number(fields[0]) != is_number(fields[1])))
    fail(phrase.line, "is not a row and a column, as the pairs above it are");
  if (fields.size() == 1 && numbers_above_ == 1 && is_number(fields[0].substr(0, fields[0].size() - 1)) &&
      is_letter(fields[0].back()) && !fields[0].ends_with('s'))
    fail(phrase.line, "has " + excerpt(fields[0]) + ", which is neither a whole number nor a square");
  note_prose(whole);
}

bool PhraseReader::read_table_line(std::string_view text, int line, Found& found) {
  Texts fields = fields_of(text);
  if (made_of(text, " \t,;|-")) return true;
  const bool has_separator = field_separator(text) != '\0';
  if (!has_separator && fields.size() == table_->fields + 1) fields.erase(fields.begin());  // An index.
  Table table = *table_;
  if (fields.size() == 2) table = {2, table.row > table.column, table.row < table.column};
  const bool is_as_wide = fields.size() == table.fields ||
                          (has_separator && fields.size() > table.fields && fields.back().empty());
  if (is_as_wide ||
      (has_separator && fields.size() < table.fields && fields.size() > std::max(table.row, table.column))) {
    const std::vector<Token> row = tokenise(fields[table.row]);
    const std::vector<Token> column = tokenise(fields[table.column]);
    if (shape_of(row) == "n" && shape_of(column) == "n") {
      found.rows.push_back({Row::pair, {row[0].cell, column[0].cell}});
      return true;
    }
    if (has_separator && (shape_of(row) == "n" || shape_of(column) == "n") &&
        !is_among(fields[0], {"total", "sum"})) {
      fail(line, "has " + excerpt(fields[shape_of(row) == "n" ? table.column : table.row]) +
                     ", which is neither a whole number nor a square");
    }
  }
  table_.reset();
  return false;
}

void PhraseReader::note_prose(std::string_view text) {
  if (!std::ranges::any_of(text, is_letter)) return;
  reader_.context.has_prose = true;

  if (text.find("row") == npos || text.find("col") == npos || std::ranges::any_of(text, is_digit)) return;
  const Texts fields = fields_of(text);
  const auto place_of = [&](std::string_view name) -> std::size_t {
    return std::ranges::find_if(fields, [&](auto field) { return field.find(name) != npos; }) -
           fields.begin();
  };
  table_ = {fields.size(), place_of("row"), place_of("col")};
  // A sentence only gives the order.
  if (table_->row == table_->column || (field_separator(text) == '\0' && fields.size() > 3))
    table_ = {2, text.find("row") > text.find("col"), text.find("row") < text.find("col")};
}

}  // namespace queens::notation
