// Backtracking that treats rows and columns alike.
//
// Every open row and column holds its remaining squares as the bits of one word. Placing a queen is an AND of
// all those words with a table entry, and the same pass finds the tightest line. A line with no square ends
// the branch, and a line with one takes it. Otherwise the search picks a square of a tight line and tries it
// twice: with a queen, and then crossed out. Near the root, where a poor choice costs most, it looks ahead to
// pick.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/cover.hpp"
#include "solve/deadline.hpp"
#include "solve/look_ahead.hpp"
#include "solve/narrow.hpp"

namespace queens {

class CoverSearch {
 public:
  static constexpr int max_rows = 256;
  static constexpr int max_line_width = 31;

  /// The cover must be within those limits, and outlive the search.
  explicit CoverSearch(const Cover& cover);
  CoverSearch(const CoverSearch&) = delete;
  CoverSearch& operator=(const CoverSearch&) = delete;

  /// Gives up after this many branches; another call then carries on.
  Completion run(std::int64_t branches, const Deadline& deadline);

 private:
  struct Place {
    int row, column;
    LineState row_bit, column_bit;
  };
  struct Level {
    int tried = 0;
    int queens = 0;
  };

  LineState* state_at(int depth) { return states_ + depth * lines_; }
  const LineState* spared_by(int square) const { return spared_ + square * lines_; }
  int first_square(const LineState* state, std::uint32_t line) const;

  bool place(int square, const LineState* from, LineState* to);
  bool cross_out(int square, LineState* state);
  bool place_forced(LineState* state);
  int look_ahead(const LineState* state);

  const Cover& cover_;
  std::size_t lines_;
  std::vector<Place> places_;
  std::vector<int> square_by_bit_;

  std::vector<LineState> storage_;  ///< For the next two, which start on a cache line.
  LineState* spared_;               ///< By square: what a queen there leaves of every line.
  LineState* states_;               ///< By depth.

  int depth_ = 0;
  int queens_ = 0;
  Tightest tightest_{};
  std::vector<Level> levels_;
  std::vector<int> chosen_by_row_;

  std::vector<int> alive_;
  LookAhead look_ahead_;
};

}  // namespace queens
