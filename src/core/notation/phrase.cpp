#include "notation/phrase.hpp"

#include <fmt/format.h>

#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"
#include "notation/vocabulary.hpp"

namespace queens::notation {
namespace {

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

bool starts_with_bits(std::string_view text) {
  return text.size() > 1 && text[0] == '0' && is_digit(text[1]);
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

/// "-----Solution 1-----" is a title, and its dashes are no squares.
std::string_view without_ornament(std::string_view text) {
  const std::string_view line = trimmed(text);
  if (line.size() < least_cells || !is_one_of(line[0], "-=*#~_") || line[1] != line[0] ||
      line.back() != line[0])
    return text;
  const std::string_view title = trimmed(line, line.substr(0, 1));
  const std::vector<Token> tokens = tokenise(title);
  const bool is_title = shape_of(tokens).starts_with('w') && std::ranges::none_of(tokens[0].text, is_digit);
  return is_title ? title : text;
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
      if (separator == "\n") return tokenise(piece).size() == pieces.size();
      return piece.find_first_of(" \t,") != npos &&
             (!is_one_of(separator[0], "'\"") || !is_one_of(separator[0], piece));
    };
    if (pieces.size() > 1 && std::ranges::all_of(pieces, is_row)) return pieces;
  }
  return {};
}

}  // namespace

void Phrase::append(std::string_view more) {
  text += more;
  if (text.size() <= (streamed.empty() ? max_text_bytes : max_text_bytes / 32)) return;
  const std::size_t end = text.find_last_of(" ,\n");
  if (end == npos || end == 0 || !append_plain_cells(text, end, streamed))
    fail(line, fmt::format("is longer than {} MiB; only a plain list may be", max_text_bytes >> 20));
  if (streamed.size() > max_board_size) checked_size(max_board_size + 1, line);
  text.erase(0, end);
}

PhraseReader::Found PhraseReader::read(Phrase& phrase) {
  Found found;
  std::vector<Cell> cells = std::exchange(phrase.streamed, {});
  const bool is_streamed = !cells.empty();

  if (!is_streamed && made_of(phrase.text, phrase.is_beside_rows ? " \n," : " ")) return found;
  cells.reserve(phrase.text.size() / 2 + 1);
  const std::optional<std::size_t> commas = append_plain_cells(phrase.text, phrase.text.size(), cells);
  if (is_streamed && !commas) fail(phrase.line, "is a long list that ends in something else");
  // Most text is plain lists, of which the long way round would make the same.
  const bool is_plain = commas && (*commas == 0 || *commas + 1 == cells.size()) &&
                        cells.size() >= least_cells && cells[0] <= std::ssize(cells) &&
                        !starts_with_bits(phrase.text) && !table_ &&
                        (phrase.bracket == '\0' || !is_one_of('\n', phrase.text));
  if (is_streamed || is_plain) {
    found.rows.push_back(make_row(std::move(cells)));
  } else {
    read_text(phrase, found);
  }
  const Row* only = found.rows.size() == 1 && phrase.bracket == '\0' ? &found.rows[0] : nullptr;
  numbers_above_ =
      only != nullptr && only->kind == Row::plain && only->cells[0] >= 0 ? only->cells.size() : 0;
  return found;
}

void PhraseReader::read_text(const Phrase& phrase, Found& found) {
  const auto keep = [&](std::vector<Row> rows) {
    for (Row& row : rows) found.rows.push_back(std::move(row));
    return !rows.empty();
  };
  std::string_view text = phrase.text;
  if (is_frame(text)) return;
  if (table_ && phrase.bracket == '\0' && !phrase.is_beside_rows) {
    if (const std::optional<Row> pair = table_->pair_in(text, phrase.line); pair && keep({*pair})) return;
    if (made_of(text, " \t,;|-")) return;
  }
  // In brackets, "8 x 8" and "(n = 8)" are asides; JSON's field comes as "[n=8]".
  const bool may_state_size = phrase.bracket == '\0' || (phrase.bracket == '[' && text.starts_with('n'));
  if (const std::optional<int> size = may_state_size ? take_size(text) : std::nullopt) {
    keep({{Row::size, {checked_size(*size, phrase.line)}}});
    if (text.empty()) return;
  }
  // One number after a prompt is the echo of the size, unless that is known to be another.
  const std::string_view answer = trimmed(without_prompt(text));
  const std::optional<int> expected = reader_.purpose().expected_size;
  if (!is_number(answer) || (expected && expected != to_number(answer))) text = without_prompt(text);
  text = without_ornament(text);
  drop_ordinal(text);
  std::vector<Token> tokens = tokenise(text);
  const bool has_words = count_of(tokens, Token::word) > 0;
  const std::string_view unlabelled = text.substr(text.find_last_of(":=") + 1);
  if (!phrase.is_beside_rows && keep(as_pairs(tokens))) return;
  if (keep(as_literals(tokens))) return;
  found.board = as_fen(unlabelled, phrase.line);
  if (found.board) return;
  if (!phrase.is_beside_rows && has_words && keep(as_chess_squares(unlabelled, phrase.line))) return;
  bool has_rows = false;
  for (const std::string_view piece : split_into_rows(text, has_words))
    has_rows |= keep(as_cells(tokenise(piece), phrase, 0));
  if (has_rows || keep(as_cells(std::move(tokens), phrase, reader_.size_about()))) return table_.reset();
  read_prose(text, phrase);
}

void PhraseReader::read_prose(std::string_view text, const Phrase& phrase) {
  // Under a pair, a number and a word are a pair with a slip; and so is "4x" under a number.
  const Texts fields =
      phrase.bracket == '\0' && !phrase.is_beside_rows ? fields_of(text, field_separator(text)) : Texts();
  if (numbers_above_ == 2 && fields.size() == 2 && field_separator(text) != '\0')
    Table().pair_in(text, phrase.line);
  if (numbers_above_ == 1 && fields.size() == 1) {
    std::string_view unit = fields[0];
    if (!take_while(unit, is_digit).empty() && unit.size() == 1 && is_letter(unit[0]) && unit != "s")
      refuse_slip(phrase.line, fields[0]);
  }
  reader_.context.has_prose |= std::ranges::any_of(text, is_letter);
  if (const std::optional<Table> table = Table::headed_by(text)) table_ = table;
}

}  // namespace queens::notation
