#include "solve/endgame.hpp"

#include <bit>

namespace queens {

Endgame::Endgame(const Remainder& remainder) : rows_(remainder.open_rows()) {
  constexpr std::uint16_t everything = 0xFFFF;
  const std::vector<int>& rows = remainder.rows();
  std::ranges::copy(remainder.columns(), columns_.begin());
  const auto columns_where = [&](auto holds) {
    unsigned bits = 0;
    for (int j = 0; j < rows_; ++j) bits |= (holds(columns_[j]) ? 1U : 0U) << j;
    return static_cast<std::uint16_t>(bits);
  };

  Choices& start = choices_[0];
  start.fill(everything);  // Rows that do not exist must never look empty.
  for (int i = 0; i < rows_; ++i) {
    start[i] = columns_where([&](int column) { return remainder.allows({rows[i], column}); });
  }
  untried_[0] = start[0];

  for (int i = 0; i < rows_; ++i) {
    for (int j = 0; j < rows_; ++j) {
      if ((start[i] >> j & 1) == 0) continue;
      spared_[i][j].fill(everything);
      for (int below = i + 1; below < rows_; ++below) {
        spared_[i][j][below] =
            columns_where([&](int column) { return !attack({rows[i], columns_[j]}, {rows[below], column}); });
      }
    }
  }
}

bool Endgame::advance(const Deadline& deadline) {
  int depth = depth_;
  while (depth >= 0 && depth < rows_) {
    if (++steps_ % 65536 == 0 && deadline.passed()) break;
    const unsigned untried = untried_[depth];
    if (untried == 0) {
      --depth;
      continue;
    }
    const int column = chosen_[depth] = std::countr_zero(untried);
    untried_[depth] = static_cast<std::uint16_t>(untried & (untried - 1));

    Choices next;
    std::uint16_t empty_rows = 0;
    for (int row = 0; row < max_rows; ++row) {
      next[row] = choices_[depth][row] & spared_[depth][column][row];
      empty_rows |= next[row] == 0 ? std::uint16_t{0xFFFF} : std::uint16_t{0};
    }
    if (empty_rows != 0) continue;
    choices_[++depth] = next;
    if (depth < rows_) untried_[depth] = choices_[depth][depth];
  }
  const bool found = depth == rows_;
  depth_ = found ? depth - 1 : depth;
  return found;
}

void Endgame::append_columns(std::vector<int>& columns) const {
  for (int i = 0; i < rows_; ++i) columns.push_back(columns_[chosen_[i]]);
}

}  // namespace queens
