// What each format can hold. Nothing is ever dropped in silence.
#include <fmt/format.h>

#include <algorithm>

#include "notation/limits.hpp"
#include "notation/writers.hpp"

namespace queens::notation {

std::optional<std::string> misfit(const Board& board, Format format) {
  const auto cannot_hold = [format](std::string_view what, std::string_view instead) {
    return fmt::format("the format {} cannot hold {}; {}", format_names[static_cast<int>(format)], what,
                       instead);
  };
  const bool holds_all = format == Format::json || format == Format::svg || format == Format::dimacs;
  const bool is_grid = format == Format::grid || format == Format::dots;
  if (!board.excluded.empty() && !holds_all) return cannot_hold("excluded diagonals", "json and svg can");
  if (!board.blocked.empty() && !holds_all && !is_grid)
    return cannot_hold("blocked squares", "dots and json can");
  if (is_grid && std::ranges::any_of(board.queens, [&](Square queen) {
        return std::ranges::binary_search(board.blocked, queen);
      })) {
    return cannot_hold("a queen on a blocked square", "json and svg can");
  }
  if (format == Format::list &&
      std::ranges::adjacent_find(board.queens, {}, &Square::row) != board.queens.end()) {
    return cannot_hold("two queens in one row", "dots and json can");
  }
  if (format == Format::chess && board.queens.empty())
    return cannot_hold("a board without queens", "fen can");
  if (holds_all && board.queens.size() + board.blocked.size() + board.excluded.size() > max_json_squares) {
    return cannot_hold(fmt::format("more than {} squares", max_json_squares),
                       "list holds any number of queens");
  }
  const int largest = format == Format::chess                            ? max_chess_size
                      : format == Format::dimacs                         ? max_dimacs_size
                      : format == Format::list || format == Format::json ? max_board_size
                                                                         : max_drawn_size;
  if (board.size > largest)
    return cannot_hold(fmt::format("a board larger than {}", largest), "list and json can");
  return std::nullopt;
}

}  // namespace queens::notation
