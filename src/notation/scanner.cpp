#include "notation/scanner.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr std::array<bool, 256> is_structural = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("\n[](){}#%$/")) table[c] = true;
  return table;
}();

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

/// Whether `{"key":` comes next. With digits in the key, it is a dictionary of queens.
bool starts_object(Source& source) {
  constexpr std::size_t enough = 200;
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

}  // namespace

void Scanner::read(Source& source) {
  try {
    scan(source);
    end_line();
    for (const Level& level : std::span(levels_).subspan(1)) {
      if (level.rows > 0 || level.wrapped > 0 || std::ranges::any_of(level.phrase.text, is_digit) ||
          is_one_of('q', level.phrase.text))
        fail(level.phrase.line, "opens a bracket that is never closed");
    }
  } catch (const InputError&) {
    chooser_.choose(false);  // The boards before the error still count.
    throw;
  }
  chooser_.choose(true);
  if (has_foreign_lines_ && reader_.boards() == 0)
    throw InputError("no board found; DIMACS and SVG can only be read back if this program wrote them");
}

void Scanner::scan(Source& source, bool one_bracket) {
  const std::size_t depth = levels_.size();
  while (!source.rest.empty() || source.read_more()) {
    if (source.rest.empty()) continue;
    if (std::exchange(at_line_start_, false) && depth == levels_.size() && skip_foreign_line(source))
      continue;
    levels_.back().phrase.append(take_while(source.rest, [](unsigned char c) { return !is_structural[c]; }));
    if (source.rest.empty()) continue;
    const char c = source.rest[0];
    if (c == '\n') {
      source.rest.remove_prefix(1);
      next_line();
      end_line();
    } else if (is_one_of(c, "[({")) {
      open(source);
    } else if (is_one_of(c, "])}")) {
      close(source);
    } else if (!skip_comment(source)) {
      levels_.back().phrase.append(take(source.rest, 1));
    }
    if (one_bracket && levels_.size() <= depth) return;
  }
}

void Scanner::scan_aside(std::string_view text, int line) {
  const int real_line = std::exchange(line_, line);
  const std::string bracketed =
      is_one_of('\n', text) ? fmt::format("\n{}\n", text) : fmt::format("[{}]", text);
  Source source(trimmed(text).starts_with('[') ? text : bracketed);
  scan(source);
  line_ = real_line;
}

/// Of SVG and DIMACS, only a saved form inside them is read, and a solver's model.
bool Scanner::skip_foreign_line(Source& source) {
  if (!in_svg_ && clauses_left_ == 0 && !is_one_of(source.rest[0], "<cps")) return false;
  std::string_view line = source.ahead(1 << 16);
  const bool is_comment = line == "c" || line.starts_with("c ");
  is_dimacs_ =
      is_dimacs_ || (is_comment && has_word(line) && !line.starts_with("c =")) || line == "s satisfiable";
  const bool is_picture = in_svg_ || line.starts_with("<svg") || line.starts_with("<?xml");
  in_svg_ = is_picture && line.find("</svg>") == std::string_view::npos;
  if (consume(line, "p cnf ")) {
    take_word(line, " ");
    const std::string_view clauses = take_word(line, " ");
    clauses_left_ = is_number(clauses) ? to_number(clauses) : 0;
  } else if (!is_picture && !(is_comment && is_dimacs_ && (has_word(line) || !is_one_of('q', line)))) {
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

/// Each sign may also be a mark, and a hash comes in "solution #1" and in a spreadsheet's "#REF!".
bool Scanner::skip_comment(Source& source) {
  const std::string_view text = source.ahead();
  const std::string_view said = text.substr(1, text.find(text[0], 2) - 1);
  const std::string& before = levels_.back().phrase.text;
  bool is_comment =
      has_word(text[0] == '#' ? said : text) || (is_one_of('=', said) && !before.starts_with(text[0]));
  if (text[0] == '#') {
    std::string_view rest = said;
    const std::string_view word = take_while(rest, [](char c) { return !is_one_of(c, " \t,;"); });
    const bool is_cell_error = word == "n/a" || word.ends_with('!') || word.ends_with('?');
    is_comment = is_comment && !is_cell_error && (word.empty() || !is_digit(word[0])) &&
                 !has_word(before.substr(0, 200));
  } else if (text[0] == '/') {
    is_comment = text.starts_with("// ") ? !is_one_of('/', text.substr(2)) || is_comment
                                         : text.starts_with("//") && is_comment;
  } else if (before.empty()) {
    is_comment = is_comment || std::ranges::any_of(text, [](char c) { return c > '1' && c <= '9'; });
  }
  if (!is_comment) return false;

  skip_line(source);
  return true;
}

void Scanner::open(Source& source) {
  if (source.rest[0] == '{' && starts_object(source)) {
    flush(levels_.size() - 1);
    return read_object(source);
  }
  require_nesting(levels_.size());
  const char bracket = take(source.rest, 1)[0];
  std::string& before = levels_.back().phrase.text;
  if (const auto list = levels_.size() == 1 && bracket == '[' ? take_csplib_key(before) : std::nullopt) {
    flush(0);
    add({*list, {0}, line_}, 0);
  }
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
  constexpr std::string_view punctuation = " \t,;'\"<>";
  Level& outer = levels_[levels_.size() - 2];
  std::string& before = outer.phrase.text;
  const std::string_view after = trimmed(source.ahead(), punctuation);
  const bool is_key = after.starts_with('=') || after.starts_with(':');
  const bool is_alone =
      levels_.size() == 2 && outer.wrapped == 0 && after.find_first_of("[({") == std::string_view::npos;
  const std::size_t name = name_length(before);
  if (cell->empty() && (name > 0 || outer.rows > 0 || (is_alone && after.empty()))) return true;
  if (is_alone && !is_key && is_number(*cell) && name == 0 && made_of(before, punctuation) != after.empty())
    return true;
  if (!is_alone || is_key || before.find("int", before.size() - name) != std::string::npos)
    before.resize(before.size() - name);
  outer.phrase.append(fmt::format(" {} ", cell->empty() ? "``" : *cell));
  ++outer.wrapped;
  return true;
}

/// A bracket goes on over the end of a line, unless it holds words: then it may never have been one.
void Scanner::end_line() {
  while (levels_.size() > 1) {
    Level& level = levels_.back();
    std::string_view text = level.phrase.text;
    if (!has_word(text.substr(text.rfind('\n') + 1)) || !has_prose(text.substr(text.rfind('\n') + 1))) {
      if (!text.starts_with("i@")) return level.phrase.append("\n");
    }
    flush(levels_.size() - 1);
    if (level.rows > 0 || level.phrase.line < line_ - 1) return;
    levels_.pop_back();
  }
  Level& level = levels_[0];
  if (level.rows == 0 && made_of(level.phrase.text, " ") && level.phrase.streamed.empty()) after_gap_ = true;
  flush(0);
  after_gap_ = after_gap_ || level.rows > 1;
  level.rows = level.wrapped = 0;
  level.has_inner_rows = false;
  level.phrase.line = line_;
  at_line_start_ = true;
}

/// Reads the phrase at that depth. If it has rows, what stands before its bracket is read first.
void Scanner::flush(std::size_t depth) {
  Level& level = levels_[depth];
  if (level.phrase.text.empty() && level.phrase.streamed.empty()) return;
  PhraseReader::Found found = phrases_.read(level.phrase, level.has_inner_rows);
  level.phrase.text.clear();
  if (found.rows.empty() && !found.board) after_gap_ = after_gap_ || (depth == 0 && level.rows == 0);
  for (Row& row : found.rows) {
    row.line = level.phrase.line;
    add(std::move(row), depth);
  }
  if (found.board) add_board(std::move(*found.board), level.phrase.line, Notation::fen);
}

void Scanner::add(Row row, std::size_t depth) {
  for (std::size_t outer = 0; outer < depth; ++outer) {
    ++levels_[outer].rows;
    levels_[outer].has_inner_rows = true;
    flush(outer);
  }
  if (row.kind != Row::size) ++levels_[depth].rows;
  row.in_brackets = depth > 0;
  row.after_gap = std::exchange(after_gap_, false);
  chooser_.add(std::move(row));
}

void Scanner::add_board(Board board, int line, Notation notation, int base) {
  chooser_.choose(true);
  // SVG and DIMACS carry JSON.
  if (std::min(reader_.options().from.value_or(notation), Notation::json) != notation)
    fail(line,
         fmt::format("is {}, which is not what --from says", notation == Notation::fen ? "FEN" : "JSON"));
  if (notation == Notation::json) reader_.context.stated_size.reset();
  reader_.deliver(std::move(board), line, notation, base);
}

void Scanner::require_nesting(std::size_t depth) const {
  if (depth > max_nesting) fail(line_, fmt::format("nests brackets more than {} deep", max_nesting));
}

void Scanner::next_line() { line_ += line_ < std::numeric_limits<int>::max() ? 1 : 0; }

}  // namespace queens::notation
