// Finds the structure of a text. A phrase is a line, or the inside of an innermost pair of brackets, so that
// a row looks the same whether a person, Python or C wrote it.
#pragma once

#include "notation/chooser.hpp"
#include "notation/decode.hpp"
#include "notation/phrase.hpp"

namespace queens::notation {

class Scanner {
 public:
  explicit Scanner(Reader& reader) : reader_(reader), chooser_(reader), phrases_(reader) {}

  void read(Source& source);

  /// For JSON: reads a field as if it stood alone in brackets at that line.
  void scan_aside(std::string_view text, int line);
  /// For notations that need no recogniser.
  void add_board(Board board, int line, Notation notation, int base = 0);
  /// The boards from here on are solutions to this problem, or to none.
  void set_problem(std::optional<Reader::Problem> problem);

 private:
  /// The line, or an open bracket.
  struct Level {
    Phrase phrase;
    std::size_t rows = 0;  ///< Found in it so far, at any depth.

    std::size_t wrapped = 0;  ///< Brackets in it that held one cell.
  };

  void scan(Source& source, bool one_bracket = false);
  bool skip_foreign_line(Source& source);
  bool skip_comment(Source& source);
  void open(Source& source);
  void close(Source& source);
  bool unwrap(const Phrase& phrase, Source& source);
  void end_line();
  void flush(std::size_t depth);
  void add(Row row, std::size_t depth);
  void read_object(Source& source);
  void require_nesting(std::size_t depth) const;
  void next_line();

  Reader& reader_;
  Chooser chooser_;
  PhraseReader phrases_;
  std::vector<Level> levels_ = std::vector<Level>(1);
  int line_ = 1;
  bool after_gap_ = false;
  bool at_line_start_ = true;
  bool is_dimacs_ = false;  ///< Lines that begin with c are comments.
  bool in_svg_ = false;
  int clauses_left_ = 0;
  bool has_foreign_lines_ = false;
};

}  // namespace queens::notation
