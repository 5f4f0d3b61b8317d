// What a program's output holds: boards, stated totals, and what is left unexplained.
//
// The boards are those that `queens check` would read, but a line that it would refuse is only noted. The
// lines that hold no board are statements. Whether any of it is right is for the judge.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "printout/statements.hpp"
#include "queens/notation.hpp"
#include "words/names.hpp"

namespace queens::homework {

struct PrintedBoard {
  Board board;
  Labels labels = Labels::from_zero;
  int line = 0;  ///< Its last, from 1.
};

struct StatedTotal : StatedNumber {
  int line = 0;
  std::string wording;
};

struct Printout {
  /// For the size that was set, without counters, and only those of the highest rank that there is.
  std::vector<StatedTotal> totals;
  std::vector<BigCount> outranked;  ///< The numbers of lower ranks.
  std::string unexplained;          ///< About the first line that looks like a board and cannot be read.
  int unexplained_line = 0;         ///< The last such.
  std::string crash;                ///< The line that names it, as it was printed.
  std::size_t sentences = 0;        ///< Lines that hold no board, and are no asides.
  bool is_blank = true;
  bool denies = false;
  int denial_line = 0;  ///< The last that says so in words.
  bool affirms = false;
  bool speaks_of_symmetry = false;
  bool shows_address = false;  ///< Of an array, in place of its content.
  bool shows_empty_lists = false;
};

/// Boards are handed over one by one, since there may be millions. A list and then its drawing are one.
/// Throws InputError if the bytes are not text.
Printout read_printout(std::string_view output, int size, const ReadOptions& options,
                       const std::function<void(PrintedBoard)>& on_board);

}  // namespace queens::homework
