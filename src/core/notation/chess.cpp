#include "notation/chess.hpp"

#include <fmt/format.h>

#include "notation/limits.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr std::string_view separators = " \t\n,;'\"";

/// The rank and the file, from 1.
std::optional<Square> rank_and_file(std::string_view name) {
  if (name.size() > 2 && to_lower(name[0]) == 'q' && !is_digit(name[1])) name.remove_prefix(1);
  if (name.size() < 2 || name.size() > 3 || !is_letter(to_lower(name[0]))) return std::nullopt;
  if (!is_number(name.substr(1)) || name[1] == '0') return std::nullopt;
  return Square{to_number(name.substr(1)), to_lower(name[0]) - 'a' + 1};
}

/// "a2b4c1d3"
bool is_run_of_squares(std::string_view word) {
  const int count = static_cast<int>(word.size() / 2);
  if (count < int{least_cells} || word.size() % 2 != 0) return false;
  while (!word.empty()) {
    const std::optional<Square> square = rank_and_file(take(word, 2));
    if (!square || std::max(square->row, square->column) > count) return false;
  }
  return true;
}

/// Adds a FEN rank's queens, and returns its width.
int read_rank(std::string_view rank, int row, int line, Board& board) {
  int column = 0;
  while (!rank.empty() && column <= max_board_size) {
    if (consume(rank, "q")) {
      board.queens.push_back({row, column++});
    } else if (consume(rank, ".")) {
      ++column;
    } else if (is_digit(rank[0])) {
      column += to_number(take_while(rank, is_digit));
    } else {
      fail(line, "has the piece " + excerpt(rank.substr(0, 1)) + ", but only queens belong on this board");
    }
  }
  return column;
}

}  // namespace

std::string square_name(Square square, int size) {
  if (size > max_chess_size) return fmt::format("{},{}", square.row, square.column);
  return fmt::format("{}{}", static_cast<char>('a' + square.column), size - square.row);
}

std::optional<Square> parse_chess_square(std::string_view name, int size) {
  const std::optional<Square> written = rank_and_file(name);
  if (!written) return std::nullopt;
  return Square{size - written->row, written->column - 1};
}

std::vector<Row> as_chess_squares(std::string_view text, int line) {
  std::vector<Row> squares;
  std::string_view stray;
  std::size_t words = 0;
  std::size_t numbered_names = 0;  // "Q1" is a question, and "x1,x2,x3" a heading.
  for (std::string_view word;
       squares.size() <= max_rows && !(word = take_word(text, " \t\n,;.-|'\"")).empty();) {
    for (const bool runs_on = is_run_of_squares(word); runs_on && word.size() > 2; ++words) {
      const Square square = *rank_and_file(take(word, 2));
      squares.push_back({Row::chess, {square.row, square.column}});
    }
    if (const auto square = rank_and_file(word)) {
      squares.push_back({Row::chess, {square->row, square->column}});
      if (is_one_of(word[0], "qvx") && is_digit(word[1])) ++numbered_names;
    } else if (word != "q" && word != "and") {
      ++words;
      if (!squares.empty() || std::ranges::any_of(word, is_digit)) stray = word;
    }
  }
  const bool is_title = (squares.size() == 1 && words > 0) || (!stray.empty() && words >= squares.size());
  if (is_title || numbered_names == squares.size()) return {};
  if (!stray.empty()) fail(line, "has " + excerpt(stray) + ", which is not a square such as b4");
  return squares;
}

std::optional<Board> as_fen(std::string_view text, int line) {
  std::string_view placement = take_word(text, separators);
  if (placement == "fen") placement = take_word(text, separators);
  if (placement.empty() || !made_of(placement, "0123456789./pnbrqk")) return std::nullopt;
  Board board{static_cast<int>(std::ranges::count(placement, '/')) + 1};
  const bool is_no_date = board.size > 3 || (board.size > 1 && is_one_of('q', placement));
  if (!is_among(take_word(text, separators), {"w", "b"}) && (!is_no_date || made_of(placement, "./")))
    return std::nullopt;
  for (int row = 0; row < board.size; ++row) {
    const int width = read_rank(take_while(placement, [](char c) { return c != '/'; }), row, line, board);
    consume(placement, "/");
    if (width == board.size) continue;
    fail(line, fmt::format("has {} ranks, but rank {} has {} squares", board.size, board.size - row, width));
  }
  return board;
}

}  // namespace queens::notation
