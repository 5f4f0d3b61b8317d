#include "count/plain_colours.hpp"

#include <bit>
#include <cstdlib>
#include <stdexcept>

#include "count/necklace.hpp"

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
    if (is_most(sets)) return;
    may_leave.resize(index_of.size());
    for (Lines unused = 0; unused < may_leave.size(); ++unused) {
      if ((unused & ~usable) == 0 && index_of[unused ^ usable] >= 0) may_leave[unused] = 1;
      for (Lines rest = unused; rest != 0; rest &= rest - 1)
        may_leave[unused] = static_cast<char>(may_leave[unused] | may_leave[unused ^ (rest & -rest)]);
    }
  }

  // Whether the sets are a quarter or more of all those of their size on the usable columns.
  bool is_most(std::span<const LineSet> sets) const {
    const auto own = std::ranges::find(index_of, 0) - index_of.begin();
    std::size_t all = 1;
    for (int taken = 0; taken < std::popcount(static_cast<Lines>(own)); ++taken)
      all = all * (std::popcount(usable) - taken) / (taken + 1);
    return sets.empty() || 4 * sets.size() >= all;
  }

  std::vector<int> index_of;
  /// Whether a search that has left these usable columns so far can still end on one of the sets. Empty if
  /// it mostly can, so that asking does not pay.
  std::vector<char> may_leave;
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
    const char* const may_leave = columns_.may_leave.data();
    if (columns_.may_leave.empty()) {
      place(&rows_.front(), &rows_.back(), columns_.usable, rising, falling, leaf,
            [](Lines) { return true; });
    } else {
      place(&rows_.front(), &rows_.back(), columns_.usable, rising, falling, leaf,
            [may_leave](Lines unused) { return may_leave[unused] != 0; });
    }
  }

 private:
  struct Row {
    Lines allowed;
    int rising_shift, falling_shift;
  };

  template <class Leaf, class Hopeful>
  static void place(const Row* row, const Row* last, Lines unused, std::uint32_t rising,
                    std::uint32_t falling, const Leaf& leaf, Hopeful is_hopeful) {
    Lines safe = unused & row->allowed & ~(rising >> row->rising_shift | falling >> row->falling_shift);
    for (; safe != 0; safe &= safe - 1) {
      const Lines bit = safe & -safe;
      if (row == last) {
        leaf(unused ^ bit, rising | bit << row->rising_shift, falling | bit << row->falling_shift);
      } else if (is_hopeful(unused ^ bit)) {
        place(row + 1, last, unused ^ bit, rising | bit << row->rising_shift,
              falling | bit << row->falling_shift, leaf, is_hopeful);
      }
    }
  }

  const Columns& columns_;
  std::vector<Row> rows_;
};

// The terms of given column sets, for one choice of rows at a time.
class Terms {
 public:
  Terms(const std::vector<std::uint32_t>& open, std::span<const LineSet> evens, std::span<const LineSet> odds)
      : open_(open),
        size_(static_cast<int>(open.size())),
        evens_(evens.size()),
        odds_(odds.size()),
        black_even_(size_, 0, evens, false),
        black_odd_(size_, 1, odds, false),
        white_even_(size_, 0, evens, true),
        white_odd_(size_, 1, odds, true) {}

  /// `weight` takes the index of an even and of an odd column set, and is at most 32.
  template <class Weight>
  BigCount sum(Lines even_rows, Lines odd_rows, const Weight& weight, const std::stop_token& stop) const {
    const QuarterSearch black_first(open_, 0, even_rows, 0, black_even_),
        black_second(open_, 1, odd_rows, 1, black_odd_),
        white_first(open_, 1, odd_rows ^ all_lines(size_, 1), 0, white_even_),
        white_second(open_, 0, even_rows ^ all_lines(size_, 0), 1, white_odd_);

    std::vector<std::uint32_t> table(evens_ * odds_);
    black_first.each(0, 0, [&](int even, std::uint32_t rising, std::uint32_t falling) {
      if (stop.stop_requested()) return;
      black_second.each(rising, falling,
                        [cells = &table[even * odds_]](int odd, std::uint32_t, std::uint32_t) {
                          // This leaves room for the weights, and for adding up 2^32 cells.
                          if (++cells[odd] == 1U << 26)
                            throw std::overflow_error("a table cell passed 26 bits");
                        });
    });

    std::vector<char> row_is_used(evens_);
    for (std::size_t even = 0; even < evens_; ++even) {
      for (std::size_t odd = 0; odd < odds_; ++odd) {
        std::uint32_t& cell = table[even * odds_ + odd];
        cell *= weight(even, odd);
        if (cell != 0) row_is_used[even] = 1;
      }
    }

    BigCount solutions;
    white_first.each(0, 0, [&](int even, std::uint32_t rising, std::uint32_t falling) {
      if (row_is_used[even] == 0 || stop.stop_requested()) return;
      std::uint64_t sum = 0;
      white_second.each(
          rising, falling,
          [&, cells = &table[even * odds_]](int odd, std::uint32_t, std::uint32_t) { sum += cells[odd]; });
      solutions += sum;
    });
    return solutions;
  }

 private:
  const std::vector<std::uint32_t>& open_;
  int size_;
  std::size_t evens_, odds_;
  Columns black_even_, black_odd_, white_even_, white_odd_;
};

BigCount count_sets(const std::vector<std::uint32_t>& open, const ColourUnit& unit,
                    const std::stop_token& stop) {
  const auto evens = unit.kept(unit.even_columns), odds = unit.kept(unit.odd_columns);
  const Terms terms(open, evens, odds);
  const auto weight = [&](std::size_t even, std::size_t odd) {
    return unit.column_weight(evens[even], odds[odd]);
  };
  BigCount total;
  for (const LineSet& odd_rows : unit.kept(unit.odd_rows)) {
    if (stop.stop_requested()) break;
    total += terms.sum(unit.even_rows.black, odd_rows.black, weight, stop) * unit.row_weight(odd_rows);
  }
  return total;
}

// Rotations of necklaces as sets of the real board, each with the index of its necklace.
struct Rotations {
  Rotations(const Ring& ring, std::span<const LineSet> necklaces, int first, int turns, int steps,
            bool is_white) {
    for (std::size_t index = 0; index < necklaces.size(); ++index) {
      for (const Lines turn : ring.turns(necklaces[index].black, first, turns)) {
        sets.push_back({ring.turned(is_white ? ring.others(turn) : turn, steps)});
        necklace_of.push_back(index);
      }
    }
  }

  std::vector<LineSet> sets;
  std::vector<std::size_t> necklace_of;
};

// Every term is counted where it stands on the board; nothing slides. A cut that starts at line 1 makes the
// odd necklace's lines even, and the even one's odd. If only the rows or only the columns start there, the
// necklaces' queens are on white squares.
BigCount count_cut(const std::vector<std::uint32_t>& open, const ColourUnit& unit, int row_start,
                   int column_start, const std::stop_token& stop) {
  const Rings rings(static_cast<int>(open.size()));
  const bool is_white = row_start != column_start;
  const auto evens = unit.kept(unit.even_columns), odds = unit.kept(unit.odd_columns);
  const Rotations even_rows(rings.even, {&unit.even_rows, 1}, unit.first_turn, unit.row_turns, row_start,
                            is_white),
      even_columns(rings.even, evens, unit.first_turn, unit.column_turns, column_start, is_white),
      odd_columns(rings.odd, odds, unit.first_turn, unit.column_turns, 0, is_white);
  const Terms terms = column_start == 0 ? Terms(open, even_columns.sets, odd_columns.sets)
                                        : Terms(open, odd_columns.sets, even_columns.sets);
  BigCount total;
  for (const LineSet& necklace : unit.kept(unit.odd_rows)) {
    std::vector<std::uint32_t> weights;
    for (const LineSet& even : evens) {
      for (const LineSet& odd : odds) {
        weights.push_back(
            rings.weight({rings.even.images(unit.even_rows.black), rings.odd.images(necklace.black),
                          rings.even.images(even.black), rings.odd.images(odd.black)}));
      }
    }
    const auto weight = [&](std::size_t even, std::size_t odd) {
      if (column_start == 1) std::swap(even, odd);
      return weights[even_columns.necklace_of[even] * odds.size() + odd_columns.necklace_of[odd]];
    };
    const Rotations odd_rows(rings.odd, {&necklace, 1}, unit.first_turn, unit.row_turns, 0, is_white);
    for (const LineSet& even : even_rows.sets) {
      for (const LineSet& odd : odd_rows.sets) {
        if (stop.stop_requested()) return total;
        total += row_start == 0 ? terms.sum(even.black, odd.black, weight, stop)
                                : terms.sum(odd.black, even.black, weight, stop);
      }
    }
  }
  return total;
}

BigCount count_necklaces(const std::vector<std::uint32_t>& open, const ColourUnit& unit,
                         const std::stop_token& stop) {
  const Rings rings(static_cast<int>(open.size()));
  BigCount total;
  for (int row_start = 0; row_start < rings.starts(); ++row_start) {
    for (int column_start = 0; column_start < rings.starts(); ++column_start)
      total += count_cut(open, unit, row_start, column_start, stop);
  }
  return total / rings.meetings(unit.even_rows.black);
}

}  // namespace

std::optional<BigCount> count_plainly(const std::vector<std::uint32_t>& open, const ColourUnit& unit,
                                      const std::stop_token& stop) {
  const BigCount total =
      unit.kind == UnitKind::necklaces ? count_necklaces(open, unit, stop) : count_sets(open, unit, stop);
  if (stop.stop_requested()) return std::nullopt;
  return total;
}

}  // namespace queens::counting
