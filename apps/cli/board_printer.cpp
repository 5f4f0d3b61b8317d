#include "cli/board_printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/output.hpp"
#include "notation/writers.hpp"

namespace queens::app {

using notation::format_names;

Option format_option(std::optional<Format>& target) {
  return {.name = "--format",
          .value_name = "FORMAT",
          .help = "How to write a board (default: grid for one board of up to 32, else list)",
          .accept =
              [&target](const std::string& name) {
                target = static_cast<Format>(std::ranges::find(format_names, name) - format_names.begin());
              },
          .choices = {format_names.begin(), format_names.end()}};
}

void refuse_json_with_format(bool json, std::optional<Format> format) {
  if (json && format) throw InputError("--json and --format both say how to print; give one");
}

BoardPrinter::BoardPrinter(std::optional<Format> format, bool several) : format_(format), several_(several) {
  if (several && (format == Format::svg || format == Format::dimacs)) {
    throw InputError(
        fmt::format("the format {} holds only one board; pick one with --board K, or with --limit 1 "
                    "when listing",
                    format_names[static_cast<int>(*format)]));
  }
}

Format BoardPrinter::preferred_format(int size) const {
  constexpr int largest_grid = 32;
  return format_.value_or(several_ || size > largest_grid ? Format::list : Format::grid);
}

Format BoardPrinter::format_for(const Board& board) const {
  const Format preferred = preferred_format(board.size);
  return !format_ && notation::misfit(board, preferred) ? Format::json : preferred;
}

void BoardPrinter::print_board(Board board) {
  const Format format = format_for(board);
  const bool is_drawing = format == Format::grid || format == Format::dots;
  if (!std::exchange(is_first_, false) && is_drawing) print("\n");
  notation::write_text(std::move(board), format, print);
}

void BoardPrinter::print_solution(const Solution& solution, const Board& problem) {
  const Format format = preferred_format(problem.size);
  if (format == Format::list) return notation::write_list(solution, print);
  Board board = to_board(solution);
  if (format != Format::chess && format != Format::fen) {
    board.blocked = problem.blocked;
    if (format != Format::grid && format != Format::dots) board.excluded = problem.excluded;
  }
  print_board(std::move(board));
}

void print_json_list(const Solution& solution) {
  const auto with_commas = [](std::string_view piece) {
    std::string text(piece);
    std::ranges::replace(text, ' ', ',');
    print(text);
  };
  print("[");
  notation::write_list(solution, with_commas, ']');
}

std::string json_squares(const std::vector<Square>& squares) {
  std::string text;
  for (const auto [row, column] : squares)
    text += fmt::format("{}[{},{}]", text.empty() ? "" : ",", row, column);
  return "[" + text + "]";
}

}  // namespace queens::app
