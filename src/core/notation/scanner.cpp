#include "notation/scanner.hpp"

#include <fmt/format.h>

#include <array>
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

/// Long lists spend much of their time here, so eight characters share a branch.
std::size_t length_without_structure(std::string_view text) {
  constexpr std::size_t stride = 8;
  const auto is_at = [text](std::size_t at) { return is_structural[static_cast<unsigned char>(text[at])]; };
  std::size_t length = 0;
  for (; length + stride <= text.size(); length += stride) {
    bool found = false;
    for (std::size_t i = 0; i < stride; ++i) found |= is_at(length + i);
    if (found) break;
  }
  while (length < text.size() && !is_at(length)) ++length;
  return length;
}

}  // namespace

void Scanner::read(Source& source) {
  line_ += source.lines_taken();
  levels_[0].phrase.line = line_;
  try {
    scan(source);
    end_line();
    for (const Level& level : std::span(levels_).subspan(1)) {
      if (level.rows > 0 || level.wrapped > 0 || std::ranges::any_of(level.phrase.text, is_digit) ||
          is_one_of('q', level.phrase.text))
        reader_.attempt({level.phrase.line, line_},
                        [&] { fail(level.phrase.line, "opens a bracket that is never closed"); });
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
    levels_.back().phrase.append(take(source.rest, length_without_structure(source.rest)));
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

/// A bracket goes on over the end of a line, unless it holds words: then it may never have been one.
void Scanner::end_line() {
  while (levels_.size() > 1) {
    Level& level = levels_.back();
    const std::string_view last_line =
        std::string_view(level.phrase.text).substr(level.phrase.text.rfind('\n') + 1);
    const bool has_words =
        std::ranges::any_of(last_line, is_letter) && count_of(tokenise(last_line), Token::word) > 0;
    if (!has_words) return level.phrase.append("\n");
    flush(levels_.size() - 1);
    if (level.rows > 0 || level.phrase.line < line_ - 1) return;
    levels_.pop_back();
  }
  Level& level = levels_[0];
  if (level.rows == 0 && made_of(level.phrase.text, " ") && level.phrase.streamed.empty()) after_gap_ = true;
  flush(0);
  after_gap_ = after_gap_ || level.rows > 1;
  level.rows = level.wrapped = 0;
  level.phrase.is_beside_rows = false;
  level.phrase.line = line_;
  at_line_start_ = true;
}

/// Reads the phrase at that depth. If it has rows, what stands before its bracket is read first.
void Scanner::flush(std::size_t depth) {
  Level& level = levels_[depth];
  if (level.phrase.text.empty() && level.phrase.streamed.empty()) return;
  PhraseReader::Found found;
  reader_.attempt({level.phrase.line, level.phrase.line}, [&] { found = phrases_.read(level.phrase); });
  level.phrase.text.clear();
  if (found.rows.empty() && !found.board) after_gap_ = after_gap_ || (depth == 0 && level.rows == 0);
  for (Row& row : found.rows) {
    row.line = level.phrase.line;
    add(std::move(row), depth);
  }
  if (found.board) add_board(std::move(*found.board), level.phrase.line, Notation::fen);
}

void Scanner::add(Row row, std::size_t depth) {
  for (std::size_t outer = 0; outer < depth && row.kind != Row::size; ++outer) {
    ++levels_[outer].rows;
    levels_[outer].phrase.is_beside_rows = true;
    flush(outer);
  }
  if (row.kind != Row::size) ++levels_[depth].rows;
  row.in_brackets = depth > 0;
  row.after_gap = std::exchange(after_gap_, false);
  chooser_.add(std::move(row));
}

void Scanner::add_board(Board board, int line, Notation notation, int base) {
  chooser_.choose(true);
  reader_.attempt({line, notation == Notation::fen ? line : line_}, [&] {
    // SVG and DIMACS carry JSON.
    if (std::min(reader_.options().from.value_or(notation), Notation::json) != notation)
      fail(line,
           fmt::format("is {}, which is not what --from says", notation == Notation::fen ? "FEN" : "JSON"));
    if (notation == Notation::json) reader_.context.stated_size.reset();
    reader_.deliver(std::move(board), line, notation, base);
  });
}

void Scanner::set_problem(std::optional<Reader::Problem> problem) {
  if (!problem && !reader_.problem) return;
  chooser_.choose(true);
  reader_.problem = std::move(problem);
}

void Scanner::require_nesting(std::size_t depth) const {
  if (depth > max_nesting) fail(line_, fmt::format("nests brackets more than {} deep", max_nesting));
}

void Scanner::next_line() { line_ += line_ < std::numeric_limits<int>::max() ? 1 : 0; }

}  // namespace queens::notation
