// One reader for each notation. All take decoded text, and hand their boards to the Reader.
#pragma once

#include <iosfwd>
#include <span>
#include <string_view>
#include <vector>

#include "notation/reader.hpp"
#include "notation/tokens.hpp"

namespace queens::notation {

/// SVG and DIMACS, of which only a saved form inside them is read.
bool is_svg_or_dimacs(std::string_view text);

/// These return false, having done nothing, if the text is in some other notation.
bool read_json(std::string_view text, Reader& reader);
bool read_param(std::string_view text, Reader& reader);
bool read_grids(const std::vector<Row>& rows, Reader& reader);
/// Zeros for the empty squares, and the numbers from 1 to n for the queens.
bool read_numbered_grids(std::span<const Row> rows, Reader& reader);

/// Free-form text: any mixture of titles, grids, lists, pairs and chess notation.
void read_lines(std::string_view text, Reader& reader);

/// The first board in rows that hold nothing but squares. Returns how many rows it took.
std::size_t read_grid(std::span<const Row> rows, Reader& reader);

/// Rows of numbers that are not a grid: lists, or pairs.
void read_numbers(std::vector<Row> rows, bool column_comes_first, Reader& reader);

/// One column for each row; a negative cell is an empty row.
void read_list(std::span<const Cell> cells, int line, Reader& reader);

/// Whether raw bytes look like the start of lists that `read_long_lists` can take.
bool starts_plain_lists(std::string_view bytes);

/// One list a line, with nothing but numbers, dots and separators: `start`, and then the rest of `input`.
void read_long_lists(std::string_view start, std::istream* input, Reader& reader);

/// A square that the text names on its own, as a pair or as in chess.
struct NamedSquare {
  Square square;  ///< As written: for chess, the rank and the file, from 1.
  int line = 0;
  bool after_gap = false;
  bool is_blocked = false;
};
enum class Naming { pairs, chess };
void read_squares(std::span<const NamedSquare> squares, Naming naming, Reader& reader);

bool is_fen(std::string_view text);
void read_fen(std::string_view text, int line, Reader& reader);

/// The squares in "Qa8, Qb2"; none if the text is something else.
std::vector<NamedSquare> find_chess_squares(std::string_view text, int line);

}  // namespace queens::notation
