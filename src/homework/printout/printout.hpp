// What a program's output says about a board of a known size.
//
// The readers in src/core/notation must understand all of a text or refuse it. A program's output has
// prompts, timings and traces among its boards, and knowing the size, we can pick the boards out of those and
// leave the rest.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board.hpp"
#include "recording/value.hpp"

namespace queens::homework {

struct PrintedBoard {
  std::vector<Square> queens;
  std::size_t offset = 0;  ///< Of the line on which it ends.
  bool is_solution = false;
};

struct PrintedNumber {
  enum class Role {
    total,  ///< The words around it call it the number of solutions.
    alone,  ///< It has a line to itself.
    other,
  };
  std::uint64_t value = 0;
  Role role = Role::other;
  std::size_t offset = 0;
};

struct Printout {
  std::vector<PrintedBoard> boards;
  std::vector<PrintedNumber> numbers;  ///< But for labels, timings, the size and the numbers in boards.
  bool denies = false;                 ///< Its last word on the matter is "no solution", "False" or the like.
  bool affirms = false;                ///< Or "solved", "True" or the like.
  bool speaks_of_symmetry = false;
};

/// The first `prompt` bytes are a question, whose answer, with its line end, is not part of the output.
Printout read_printout(std::string_view output, int size, std::size_t prompt = 0);

/// A line of output, without colours.
struct PrintedLine {
  std::u32string text;
  std::size_t offset = 0;
  bool in_board = false;
};

/// These add the boards that they find, and mark the lines.
void find_grids(std::vector<PrintedLine>& lines, int size, std::vector<PrintedBoard>& boards);
void find_lists(std::vector<PrintedLine>& lines, int size, std::vector<PrintedBoard>& boards);

PrintedBoard printed_board(std::vector<Square> queens, int size, std::size_t offset);

}  // namespace queens::homework
