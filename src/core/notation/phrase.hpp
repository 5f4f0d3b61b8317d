// What one phrase holds. It is rows, or prose, or an error: whatever looks like a board is never prose.
#pragma once

#include "notation/reader.hpp"
#include "notation/tokens.hpp"

namespace queens::notation {

struct Phrase {
  int line = 1;
  char bracket = '\0';  ///< The one that opened it.
  bool names_block = false;
  bool is_beside_rows = false;  ///< A bracket in it had rows, so one or two numbers are only a label.
  std::string text = {};
  std::vector<Cell> streamed = {};  ///< The start of a list that is too long to keep as text.

  void append(std::string_view more);
};

/// A heading such as "name,row,column" says where the lines below it have their pairs.
struct Table {
  std::size_t fields = 2;
  std::size_t row = 0;
  std::size_t column = 1;
  char separator = '\0';

  static std::optional<Table> headed_by(std::string_view text);
  /// Nothing if the line is not of the table. Throws InputError if it has a slip.
  std::optional<Row> pair_in(std::string_view text, int line) const;
};

class PhraseReader {
 public:
  explicit PhraseReader(Reader& reader) : reader_(reader) {}

  struct Found {
    std::vector<Row> rows;
    std::optional<Board> board;
  };
  Found read(Phrase& phrase);

 private:
  void read_text(const Phrase& phrase, Found& found);
  void read_prose(std::string_view text, const Phrase& phrase);

  Reader& reader_;
  std::optional<Table> table_;
  std::size_t numbers_above_ = 0;  ///< If the line before held just one or two.
};

[[noreturn]] void refuse_slip(int line, std::string_view word);

// Each of these finds nothing unless the phrase has its form.

/// "0: 1, 1: 3", "Q_4 = 8", "1/2, 2/4", "row 1, column 2"
std::vector<Row> as_pairs(Tokens tokens);
/// "v -1 2 -3 0"
std::vector<Row> as_literals(Tokens tokens);
/// "Qa8, Qb2"
std::vector<Row> as_chess_squares(std::string_view text, int line);
std::optional<Board> as_fen(std::string_view text, int line);
/// Numbers and marks, with or without labels. Throws InputError if they have a slip in them.
std::vector<Row> as_cells(std::vector<Token> tokens, const Phrase& phrase, int last_size);

// For tokens that are all cells.

/// Whether the number's digits could be a list, as in 2413, or a row of a grid, as in 1000.
bool spells_row(const Token& token);
void append_rows(Tokens tokens, const Phrase& phrase, std::vector<Row>& rows);

}  // namespace queens::notation
