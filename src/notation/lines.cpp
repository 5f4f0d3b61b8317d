// The third step in reading free-form text: telling titles from data, and gathering the data between titles.
#include <utility>

#include "notation/limits.hpp"
#include "notation/notations.hpp"
#include "notation/phrases.hpp"
#include "notation/prose.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

class LineReader {
 public:
  explicit LineReader(Reader& reader) : reader_(reader) {}

  void add(const Phrase& phrase) {
    std::string_view text = phrase.text;
    if (const std::string_view size = phrase.depth == 0 ? take_size(text) : ""; !size.empty()) {
      flush();
      reader_.stated_size = checked_size(to_number(size), phrase.line);
      if (!text.empty()) add_content(phrase, text);
      if (!text.empty()) flush();
    } else if (made_of(text, " \n")) {
      after_gap_ = true;
    } else if (!is_rule(text)) {
      add_content(phrase, text);
    }
  }

  void finish() {
    flush();
    if (reader_.stated_size && !reader_.has_delivered() && !has_titles_)
      reader_.deliver({*reader_.stated_size}, 1);
  }

 private:
  void add_content(const Phrase& phrase, std::string_view text) {
    if (auto pairs = phrase.in_braces ? as_dictionary(text) : std::vector<Row>(); !pairs.empty()) {
      flush();
      for (Row& pair : pairs) add_row(std::move(pair), phrase);
      return flush();
    }
    if (auto pair = as_spelled_pair(text)) return add_row(std::move(*pair), phrase);
    const bool has_label = take_label(text);
    if (is_fen(text)) {
      flush();
      return read_fen(text, phrase.line, reader_);
    }
    if (auto squares = find_chess_squares(text, phrase.line); !squares.empty()) return add_chess(squares);

    Tokens tokens = tokenise(text);
    const bool has_words_in_front = tokens.words > 0 && tokens.words == tokens.leading_words &&
                                    phrase.depth == 0 && !tokens.row.cells.empty() &&
                                    starts_with_label(text, tokens.row);
    const bool is_labelled = has_label || has_words_in_front;
    if ((tokens.words == 0 || has_words_in_front) && (!is_labelled || is_worth_a_label(tokens.row))) {
      return add_cells(std::move(tokens), phrase);
    }
    if (tokens.words > 0 &&
        (phrase.depth > 0 || looks_like_data(tokens) || (!has_label && breaks_table(tokens, text)))) {
      fail(phrase.line,
           "has " + excerpt(tokens.last_word) + ", which is neither a whole number nor a square");
    }
    flush();
    reader_.leave_out(phrase.text, phrase.line);
    has_titles_ = true;
    heading_ = heading_of(text);
  }

  /// A pair with a word in place of one of its numbers, or "4x" in a column of numbers.
  bool breaks_table(const Tokens& tokens, std::string_view text) const {
    const std::size_t width = rows_.empty() || after_gap_ ? 0 : rows_.back().cells.size();
    if (tokens.row.cells.empty()) return width == 1 && tokens.words == 1 && is_digit(tokens.last_word[0]);
    const bool has_fields = text.find_first_of(",;\t") != std::string_view::npos;
    return (width == 2 || (rows_.empty() && heading_ != Heading::none)) && has_fields &&
           tokens.row.cells.size() == 1 && tokens.row.cells[0] >= 0;
  }

  /// [".Q..", "...Q", ...] is a row for each string.
  void add_cells(Tokens tokens, const Phrase& phrase) {
    const std::size_t runs = tokens.packed_runs;
    if (runs > 1 && (phrase.depth > 0 || tokens.row.cells.size() == runs * runs) &&
        !is_one_of('|', phrase.text)) {
      std::string_view rest = phrase.text;
      take_label(rest);
      for (std::string_view run; !(run = take_word(rest, " \t\n,;")).empty();)
        add_row(tokenise(run).row, phrase);
      return;
    }
    Row& row = tokens.row;
    row.is_pair = row.cells.size() == 2 && row.cells[0] >= 0 && row.cells[1] >= 0 && phrase.in_parentheses;
    row.is_blocked = row.is_pair && phrase.name.starts_with("block");
    add_row(std::move(row), phrase);
  }

  void add_row(Row row, const Phrase& phrase) {
    if (row.cells.empty()) return;  // Everything downstream relies on this.
    if (!chess_squares_.empty()) flush();
    row.line = phrase.line;
    row.after_gap = std::exchange(after_gap_, false);
    rows_.push_back(std::move(row));
    count(phrase.line);
  }

  void add_chess(std::vector<NamedSquare>& squares) {
    if (!rows_.empty()) flush();
    const bool is_whole_board = squares.size() > 1;
    squares.front().after_gap = std::exchange(after_gap_, is_whole_board) || is_whole_board;
    for (const NamedSquare& square : squares) {
      chess_squares_.push_back(square);
      count(square.line);
    }
  }

  void count(int line) {
    if (++phrases_ > max_phrases) {
      fail(line, "is past the limit of " + std::to_string(max_phrases) +
                     " rows or squares; only plain lists may be longer");
    }
  }

  void flush() {
    if (!chess_squares_.empty()) read_squares(std::exchange(chess_squares_, {}), Naming::chess, reader_);
    if (!rows_.empty() && !read_grids(rows_, reader_))
      read_numbers(std::move(rows_), heading_ == Heading::column_then_row, reader_);
    rows_.clear();
  }

  Reader& reader_;
  std::vector<Row> rows_;
  std::vector<NamedSquare> chess_squares_;
  std::size_t phrases_ = 0;
  bool after_gap_ = false;
  bool has_titles_ = false;
  Heading heading_ = Heading::none;
};

}  // namespace

void read_lines(std::string_view text, Reader& reader) {
  LineReader lines(reader);
  split_into_phrases(text, reader, [&](const Phrase& phrase) { lines.add(phrase); });
  lines.finish();
}

}  // namespace queens::notation
