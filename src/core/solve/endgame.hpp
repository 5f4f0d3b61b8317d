// Backtracking over the last few open rows of a board of any size, in lexicographic order.
//
// The open columns are renumbered from 0, so a row's choices fit in 16 bits and the whole position in two
// vector registers. Placing a queen is one AND with a table entry, and a row left without choices shows at
// once, however far down it is.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/deadline.hpp"
#include "solve/remainder.hpp"

namespace queens {

class Endgame {
 public:
  static constexpr int max_rows = 16;

  explicit Endgame(const Remainder& remainder);

  /// Moves to the next completion. False if there is none, or if the deadline passed first.
  bool advance(const Deadline& deadline);
  bool finished() const { return depth_ < 0; }

  /// Appends the current completion's column for each open row.
  void append_columns(std::vector<int>& columns) const;

 private:
  using Choices = std::array<std::uint16_t, max_rows>;

  int rows_;
  int depth_ = 0;
  std::uint32_t steps_ = 0;
  std::array<int, max_rows> columns_{};
  std::array<int, max_rows> chosen_{};
  /// By depth: each row's choices, given the queens above that depth.
  std::array<Choices, max_rows + 1> choices_{};
  /// By depth: the choices that have not been tried there.
  std::array<std::uint16_t, max_rows + 1> untried_{};
  /// By row and column: what a queen there leaves to the rows below.
  std::array<std::array<Choices, max_rows>, max_rows> spared_{};
};

}  // namespace queens
