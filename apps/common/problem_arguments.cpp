#include "common/problem_arguments.hpp"

#include "common/values.hpp"

namespace queens::app {
namespace {

Square parse_square(std::string_view text, int size) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos)
    throw InputError(in_quotes(text) + " is not a square; write ROW,COLUMN");
  return {static_cast<int>(parse_whole_number("a row", text.substr(0, comma), 0, size - 1)),
          static_cast<int>(parse_whole_number("a column", text.substr(comma + 1), 0, size - 1))};
}

}  // namespace

std::vector<Option> ProblemArguments::options() {
  return {
      {"N", "", "The size of the board (default 8)", [this](const std::string& text) { source_ = text; }},
      {"--queen", "SQUARE", "Pin a queen", [this](const std::string& text) { queens_.push_back(text); },
       true},
      {"--block", "SQUARE", "Block a square", [this](const std::string& text) { blocked_.push_back(text); },
       true},
  };
}

Board ProblemArguments::board(int max_size) const {
  Board board{static_cast<int>(parse_whole_number("the size", source_, 1, max_size))};
  for (const std::string& text : queens_) board.queens.push_back(parse_square(text, board.size));
  for (const std::string& text : blocked_) board.blocked.push_back(parse_square(text, board.size));
  return board;
}

}  // namespace queens::app
