// What one phrase holds. It is rows, or prose, or an error: whatever looks like a board is never prose.
#pragma once

#include "notation/reader.hpp"
#include "notation/tokens.hpp"

namespace queens::notation {

struct Phrase {
  int line = 1;
  char bracket = '\0';  ///< The one that opened it.
  bool names_block = false;
  std::string text = {};
  std::vector<Cell> streamed = {};  ///< The start of a list that is too long to keep as text.

  void append(std::string_view more);
};

class PhraseReader {
 public:
  explicit PhraseReader(Reader& reader) : reader_(reader) {}

  struct Found {
    std::vector<Row> rows;
    std::optional<Board> board;
  };
  /// Beside a bracket with rows in it, one or two numbers are only a label.
  Found read(Phrase& phrase, bool is_beside_rows);

 private:
  /// A heading such as "name,row,column" says where the lines below it have their pairs.
  struct Table {
    std::size_t fields = 0;
    std::size_t row = 0;
    std::size_t column = 0;
  };
  void read_text(std::string_view text, const Phrase& phrase, bool is_beside_rows, Found& found);
  bool read_table_line(std::string_view text, int line, Found& found);
  void note_prose(std::string_view text);

  Reader& reader_;
  std::optional<Table> table_;
  std::size_t numbers_above_ = 0;  ///< If the line before held just one or two.
};

/// Removes "init =", "blocks =" or "diags =" from the end.
std::optional<Row::Kind> take_csplib_key(std::string& text);

/// The cell, if the text holds only one. It is empty if the text is.
std::optional<std::string_view> as_one_cell(std::string_view text);
bool has_prose(std::string_view text);

// Each of these finds nothing unless the phrase has its form.

/// "0: 1, 1: 3", "Q_4 = 8", "1/2, 2/4", "row 1, column 2"
std::vector<Row> as_pairs(std::span<const Token> tokens);
/// "v -1 2 -3 0"
std::vector<Row> as_literals(std::span<const Token> tokens);
/// "Qa8, Qb2"
std::vector<Row> as_chess_squares(std::string_view text, int line);
std::optional<Board> as_fen(std::string_view text, int line);
/// Numbers and marks, with or without labels. Throws InputError if they have a slip in them.
std::vector<Row> as_cells(std::vector<Token> tokens, const Phrase& phrase, bool is_beside_rows,
                          int last_size);

Row make_row(std::vector<Cell> cells, bool is_packed = false);

}  // namespace queens::notation
