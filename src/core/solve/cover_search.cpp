#include "solve/cover_search.hpp"

#include <bit>
#include <memory>

namespace queens {

CoverSearch::CoverSearch(const Cover& cover)
    : cover_(cover),
      lines_((2 * cover.rows + line_block - 1) / line_block * line_block),
      places_(cover.squares.size()),
      square_by_bit_(32 * lines_),
      storage_((cover.squares.size() + cover.rows + 1) * lines_ + line_block),
      levels_(cover.rows + 1),
      chosen_by_row_(cover.rows),
      look_ahead_(cover) {
  void* start = storage_.data();
  std::size_t space = storage_.size() * sizeof(LineState);
  spared_ = static_cast<LineState*>(std::align(line_block * sizeof(LineState), 1, start, space));
  states_ = spared_ + cover.squares.size() * lines_;

  for (int line = 0; line < 2 * cover.rows; ++line) {
    states_[line] = open_line;
    for (int bit = 0; const int square : cover.squares_on[line]) {
      Place& at = places_[square];
      (line < cover.rows ? at.row : at.column) = line;
      states_[line] |= (line < cover.rows ? at.row_bit : at.column_bit) = 1U << bit;
      square_by_bit_[32 * line + bit++] = square;
    }
  }
  for (LineState* spared = spared_; const auto [row, column, rising, falling] : cover.lines_of) {
    std::copy_n(states_, lines_, spared);
    for (const int line : {row, column, rising, falling}) {
      for (const int attacked : cover.squares_on[line]) {
        spared[places_[attacked].row] &= ~places_[attacked].row_bit;
        spared[places_[attacked].column] &= ~places_[attacked].column_bit;
      }
    }
    spared[row] = spared[column] = 0;
    spared += lines_;
  }
  tightest_ = narrow(states_, states_, states_, lines_);
  if (!place_forced(states_)) depth_ = -1;
}

Completion CoverSearch::run(std::int64_t branches, const Deadline& deadline) {
  for (; depth_ >= 0 && tightest_.exists(); --branches) {
    if (branches == 0 || (branches % 4096 == 0 && deadline.passed())) return {Outcome::gave_up};
    LineState* const state = state_at(depth_);
    const bool is_near_root = 5 * queens_ < cover_.rows;
    const int square = is_near_root ? look_ahead(state) : first_square(state, tightest_.line());
    levels_[depth_] = {square, queens_};
    if (place(square, state, state_at(depth_ + 1))) {
      ++depth_;
      continue;
    }
    for (; depth_ >= 0; --depth_) {
      queens_ = levels_[depth_].queens;
      if (cross_out(levels_[depth_].tried, state_at(depth_))) break;
    }
  }
  if (depth_ < 0) return {Outcome::impossible};
  Completion completion{Outcome::solved};
  for (const int square : chosen_by_row_) completion.columns.push_back(cover_.squares[square].column);
  return completion;
}

int CoverSearch::first_square(const LineState* state, std::uint32_t line) const {
  return square_by_bit_[32 * line + std::countr_zero(state[line])];
}

/// Places a queen, and then every queen that is forced. False if a line runs out of squares.
bool CoverSearch::place(int square, const LineState* from, LineState* to) {
  while (true) {
    chosen_by_row_[places_[square].row] = square;
    ++queens_;
    tightest_ = narrow(from, spared_by(square), to, lines_);
    if (tightest_.squares() != 1) return tightest_.squares() != 0;
    square = first_square(to, tightest_.line());
    from = to;
  }
}

bool CoverSearch::cross_out(int square, LineState* state) {
  const Place& at = places_[square];
  state[at.row] ^= at.row_bit;
  state[at.column] ^= at.column_bit;
  tightest_ = narrow(state, state, state, lines_);
  return place_forced(state);
}

bool CoverSearch::place_forced(LineState* state) {
  if (tightest_.squares() != 1) return tightest_.squares() != 0;
  return place(first_square(state, tightest_.line()), state, state);
}

int CoverSearch::look_ahead(const LineState* state) {
  alive_.clear();
  for (int row = 0; row < cover_.rows; ++row) {
    for (LineState bits = state[row] & ~open_line; bits != 0; bits &= bits - 1) {
      alive_.push_back(square_by_bit_[32 * row + std::countr_zero(bits)]);
    }
  }
  return look_ahead_.choose(alive_);
}

}  // namespace queens
