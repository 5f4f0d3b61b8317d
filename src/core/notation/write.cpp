#include <fmt/format.h>

#include <charconv>
#include <numeric>
#include <ostream>
#include <utility>

#include "board/cnf.hpp"
#include "board/geometry.hpp"
#include "notation/chess.hpp"
#include "notation/limits.hpp"
#include "notation/writers.hpp"

namespace queens {
namespace {

using namespace notation;

std::vector<std::string> marks_of(const Board& board, char empty) {
  std::vector<std::string> rows(board.size, std::string(board.size, empty));
  for (const auto [row, column] : board.blocked) rows[row][column] = '*';
  for (const auto [row, column] : board.queens) rows[row][column] = 'Q';
  return rows;
}

std::string grid_text(const Board& board) {
  const std::string rule = std::string(4 * board.size + 1, '-') + '\n';
  std::string text = rule;
  for (const std::string& row : marks_of(board, ' ')) {
    for (const char mark : row) text += {'|', ' ', mark, ' '};
    text += "|\n" + rule;
  }
  return text;
}

std::string dots_text(const Board& board) {
  std::string text;
  for (const std::string& row : marks_of(board, '.')) text += row + '\n';
  return text;
}

/// By file, as chess players list them. The size is stated unless it is plain to see.
std::string chess_text(const Board& board) {
  std::vector<Square> queens = board.queens;
  std::ranges::sort(queens, {}, [](Square queen) { return std::pair(queen.column, queen.row); });
  const bool is_evident =
      board.size >= 8 && std::ssize(queens) == board.size && queens.back().column == board.size - 1;
  std::string text = is_evident ? "" : fmt::format("n={}: ", board.size);
  for (const Square& queen : queens)
    text += (&queen == queens.data() ? "Q" : ", Q") + square_name(queen, board.size);
  return text + '\n';
}

std::string fen_text(const Board& board) {
  std::string text;
  for (const std::string& row : marks_of(board, '.')) {
    if (!text.empty()) text += '/';
    for (std::size_t start = 0; start < row.size();) {
      const std::size_t queen = std::min(row.find('Q', start), row.size());
      if (queen > start) text += std::to_string(queen - start);
      if (queen < row.size()) text += 'Q';
      start = queen + 1;
    }
  }
  return text + " w - - 0 1\n";
}

/// Every square has a variable, so that a model is easy to read.
std::string dimacs_text(const Board& board) {
  const int size = board.size;
  std::string clauses;
  int count = 0;
  const auto add_clause = [&](std::span<const int> literals) {
    for (const int literal : literals) clauses += std::to_string(literal) + ' ';
    clauses += "0\n";
    ++count;
  };
  const auto variable = [size](Square square) { return square.row * size + square.column + 1; };
  std::vector<Square> squares(size * size);
  for (int i = 0; i < size * size; ++i) squares[i] = {i / size, i % size};
  std::vector<int> lines(size);
  std::iota(lines.begin(), lines.end(), 0);
  const int variables = encode_rules(squares, lines, lines, add_clause);

  using enum Diagonal::Direction;
  for (const Square square : squares) {
    if (std::ranges::binary_search(board.queens, square)) add_clause(std::array{variable(square)});
    if (std::ranges::binary_search(board.blocked, square) ||
        std::ranges::binary_search(board.excluded, Diagonal{rising, rising_index(square)}) ||
        std::ranges::binary_search(board.excluded, Diagonal{falling, falling_index(square, size)})) {
      add_clause(std::array{-variable(square)});
    }
  }
  return fmt::format(
      "c {}\nc Variable {} * row + column + 1 says that the square has a queen.\np cnf {} {}\n{}",
      json_form(board), size, variables, count, clauses);
}

std::string text_of(const Board& board, Format format) {
  switch (format) {
    case Format::grid: return grid_text(board);
    case Format::dots: return dots_text(board);
    case Format::chess: return chess_text(board);
    case Format::fen: return fen_text(board);
    case Format::svg: return svg_picture(board);
    case Format::dimacs: return dimacs_text(board);
    default: return json_form(board) + '\n';
  }
}

}  // namespace

void notation::write_list(std::span<const int> columns, const std::function<void(std::string_view)>& write,
                          char ending) {
  constexpr int longest_entry = 12;
  std::array<char, 1 << 14> buffer;
  char* end = buffer.data();
  for (const int column : columns) {
    if (buffer.data() + buffer.size() - end < longest_entry)
      write({buffer.data(), std::exchange(end, buffer.data())});
    if (column < 0) *end++ = '.';
    if (column >= 0) end = std::to_chars(end, end + longest_entry, column).ptr;
    *end++ = ' ';
  }
  if (!columns.empty()) end[-1] = ending;
  write({buffer.data(), end});
}

void notation::write_text(Board board, Format format, const std::function<void(std::string_view)>& write) {
  validate(board);
  normalise(board);
  if (const auto reason = misfit(board, format)) throw InputError(*reason);
  if (format == Format::list) {
    std::vector<int> columns(board.size, -1);
    for (const auto [row, column] : board.queens) columns[row] = column;
    return write_list(columns, write);
  }
  const std::string text = text_of(board, format);
  if (text.size() > max_text_bytes)
    throw InputError("the picture would be too large; the format dots is not");
  write(text);
}

void write_board(std::ostream& output, const Board& board, Format format) {
  write_text(board, format, [&](std::string_view piece) { output << piece; });
}

std::string to_text(const Board& board, Format format) {
  std::string text;
  write_text(board, format, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace queens
