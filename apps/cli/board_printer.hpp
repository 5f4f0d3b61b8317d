// How the verbs print boards.
#pragma once

#include <optional>
#include <string>

#include "common/command.hpp"
#include "queens/notation.hpp"

namespace queens::app {

/// --format. `target` must outlive it.
Option format_option(std::optional<Format>& target);

/// Throws InputError if both --json and --format were given.
void refuse_json_with_format(bool json, std::optional<Format> format);

class BoardPrinter {
 public:
  /// Without a format, a lone board of up to 32 is a grid and all else a list, or JSON if those cannot hold
  /// it. Throws InputError if there are several boards and the format is a document that holds one.
  BoardPrinter(std::optional<Format> format, bool several);

  Format format_for(const Board& board) const;
  void print_board(Board board);

  /// Shows the problem's blocked squares and excluded diagonals too, if the format has a way to.
  void print_solution(const Solution& solution, const Board& problem);

 private:
  Format preferred_format(int size) const;

  std::optional<Format> format_;
  bool several_;
  bool is_first_ = true;
};

/// [0,4,7,...], a piece at a time.
void print_json_list(const Solution& solution);

/// [[row,column],...]
std::string json_squares(const std::vector<Square>& squares);

}  // namespace queens::app
