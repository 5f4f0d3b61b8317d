#include "count/plain_colours.hpp"

#include <cstdlib>
#include <stdexcept>

namespace queens::counting {
namespace {

// Which sets of one parity's columns a quarter may end up using.
struct Columns {
  Columns(int size, int parity, std::span<const LineSet> sets, bool white)
      : index_of(all_lines(size, parity) + 1, -1) {
    for (int index = 0; index < std::ssize(sets); ++index) {
      const Lines own = white ? sets[index].black ^ all_lines(size, parity) : sets[index].black;
      index_of[own] = index;
      usable |= own;
    }
  }

  std::vector<int> index_of;
  Lines usable = 0;
};

class QuarterSearch {
 public:
  QuarterSearch(const std::vector<std::uint32_t>& open, int row_parity, Lines rows, int column_parity,
                const Columns& columns)
      : columns_(columns) {
    const int size = static_cast<int>(open.size());
    std::vector<int> numbers;
    for (int row = row_parity; row < size; row += 2) {
      if ((rows >> row / 2 & 1) != 0) numbers.push_back(row);
    }
    // Central rows cross the most diagonals, so dead ends show soonest.
    std::ranges::sort(numbers, {}, [&](int row) { return std::abs(2 * row - (size - 1)); });
    for (const int row : numbers) {
      Lines allowed = 0;
      for (int column = column_parity; column < size; column += 2)
        allowed |= (open[row] >> column & 1) << column / 2;
      rows_.push_back({allowed, (row + column_parity) / 2, (column_parity - row + size) / 2});
    }
  }

  /// Calls found(index of the column set, rising, falling) for each placement that avoids the given
  /// diagonals.
  template <class Found>
  void each(std::uint32_t rising, std::uint32_t falling, const Found& found) const {
    const int* const index_of = columns_.index_of.data();
    const auto leaf = [&, usable = columns_.usable](Lines unused, std::uint32_t all_rising,
                                                    std::uint32_t all_falling) {
      if (const int index = index_of[unused ^ usable]; index >= 0) found(index, all_rising, all_falling);
    };
    if (rows_.empty()) return leaf(columns_.usable, rising, falling);
    place(&rows_.front(), &rows_.back(), columns_.usable, rising, falling, leaf);
  }

 private:
  struct Row {
    Lines allowed;
    int rising_shift, falling_shift;
  };

  template <class Leaf>
  static void place(const Row* row, const Row* last, Lines unused, std::uint32_t rising,
                    std::uint32_t falling, const Leaf& leaf) {
    Lines safe = unused & row->allowed & ~(rising >> row->rising_shift | falling >> row->falling_shift);
    for (; safe != 0; safe &= safe - 1) {
      const Lines bit = safe & -safe;
      if (row == last) {
        leaf(unused ^ bit, rising | bit << row->rising_shift, falling | bit << row->falling_shift);
      } else {
        place(row + 1, last, unused ^ bit, rising | bit << row->rising_shift,
              falling | bit << row->falling_shift, leaf);
      }
    }
  }

  const Columns& columns_;
  std::vector<Row> rows_;
};

}  // namespace

std::optional<BigCount> count_plainly(const std::vector<std::uint32_t>& open, const ColourUnit& unit,
                                      const std::stop_token& stop) {
  const int size = static_cast<int>(open.size());
  const auto evens = unit.kept(unit.even_columns), odds = unit.kept(unit.odd_columns);
  const Columns black_even(size, 0, evens, false), black_odd(size, 1, odds, false);
  const Columns white_even(size, 0, evens, true), white_odd(size, 1, odds, true);
  const QuarterSearch black_first(open, 0, unit.even_rows.black, 0, black_even);
  const QuarterSearch white_second(open, 0, unit.even_rows.black ^ all_lines(size, 0), 1, white_odd);

  BigCount total;
  for (const LineSet& odd_rows : unit.kept(unit.odd_rows)) {
    const QuarterSearch black_second(open, 1, odd_rows.black, 1, black_odd);
    const QuarterSearch white_first(open, 1, odd_rows.black ^ all_lines(size, 1), 0, white_even);

    std::vector<std::uint32_t> table(evens.size() * odds.size());
    black_first.each(0, 0, [&](int even, std::uint32_t rising, std::uint32_t falling) {
      if (stop.stop_requested()) return;
      black_second.each(rising, falling,
                        [cells = &table[even * odds.size()]](int odd, std::uint32_t, std::uint32_t) {
                          // This leaves room for the weights, and for adding up 2^32 cells.
                          if (++cells[odd] == 1U << 28)
                            throw std::overflow_error("a table cell passed 28 bits");
                        });
    });

    std::vector<char> row_is_used(evens.size());
    for (std::size_t even = 0; even < evens.size(); ++even) {
      for (std::size_t odd = 0; odd < odds.size(); ++odd) {
        std::uint32_t& cell = table[even * odds.size() + odd];
        cell *= unit.column_weight(evens[even], odds[odd]);
        if (cell != 0) row_is_used[even] = 1;
      }
    }

    BigCount solutions;
    white_first.each(0, 0, [&](int even, std::uint32_t rising, std::uint32_t falling) {
      if (row_is_used[even] == 0 || stop.stop_requested()) return;
      std::uint64_t sum = 0;
      white_second.each(rising, falling,
                        [&, cells = &table[even * odds.size()]](int odd, std::uint32_t, std::uint32_t) {
                          sum += cells[odd];
                        });
      solutions += sum;
    });
    if (stop.stop_requested()) return std::nullopt;
    total += solutions * unit.row_weight(odd_rows);
  }
  return total;
}

}  // namespace queens::counting
