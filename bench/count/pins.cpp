#include "pins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "common/output.hpp"
#include "queens/count.hpp"
#include "timing.hpp"

namespace queens::app {
namespace {

// Longer counts are projected from a sample.
constexpr double longest_seconds = 5;

struct Attacks {
  std::uint32_t columns = 0;
  std::uint64_t rising = 0, falling = 0;

  std::uint32_t safe(std::uint32_t open) const {
    return open & ~static_cast<std::uint32_t>(columns | rising | falling);
  }
  Attacks below(std::uint32_t queen) const {
    return {columns | queen, (rising | queen) >> 1, (falling | queen) << 1};
  }
};

// The squares that the pins attack are closed from the start, as in any good solver.
std::uint64_t backtrack(const std::uint32_t* row, const std::uint32_t* end, Attacks attacks) {
  if (row == end) return 1;
  std::uint64_t found = 0;
  for (std::uint32_t safe = attacks.safe(*row); safe != 0; safe &= safe - 1)
    found += backtrack(row + 1, end, attacks.below(safe & -safe));
  return found;
}

// Knuth's estimate: a random path to the last few open rows stands for as many as it passed by.
double project_backtracking(const std::vector<std::uint32_t>& open, Random& random) {
  constexpr int rows_searched = 15;
  double spent = 0, weighted = 0;
  int paths = 0;
  static volatile std::uint64_t found = 0;
  for (; spent < 1 && paths < 1'000'000; ++paths) {
    Attacks attacks;
    double weight = 1;
    const std::uint32_t *row = open.data(), *const end = row + open.size();
    const auto is_open = [](std::uint32_t columns) { return std::popcount(columns) > 1; };
    for (; weight > 0 && std::count_if(row, end, is_open) > rows_searched; ++row) {
      std::uint32_t safe = attacks.safe(*row);
      weight *= std::popcount(safe);
      for (auto skip = random.below(std::max(1, std::popcount(safe))); skip > 0; --skip) safe &= safe - 1;
      attacks = attacks.below(safe & -safe);
    }
    if (weight == 0) continue;
    const double seconds = seconds_for([&] { found = found + backtrack(row, end, attacks); });
    spent += seconds;
    weighted += weight * seconds;
  }
  return weighted / paths;
}

Board with_random_pins(int size, int pins, Random& random) {
  Board board{size};
  while (std::ssize(board.queens) < pins) {
    const Square square{static_cast<int>(random.below(size)), static_cast<int>(random.below(size))};
    if (std::ranges::none_of(board.queens, [&](Square pin) { return pin == square || attack(pin, square); }))
      board.queens.push_back(square);
  }
  return board;
}

}  // namespace

void print_pinned_times(int size) {
  Random random(size);
  for (int pins = size / 2; pins > 0; --pins) {
    const Board board = with_random_pins(size, pins, random);
    const std::vector<std::uint32_t> open = open_columns(board);
    double plain = project_backtracking(open, random), product = 0;
    if (plain < 0.5) continue;
    BigCount total;
    const bool plain_is_whole = plain < longest_seconds, product_is_whole = plain < 20 * longest_seconds;
    if (product_is_whole) {
      product = seconds_for([&] { total = *count(board, {.threads = 1}); });
    } else {
      product = estimate_count(board, {.threads = 1})->seconds;
    }
    if (plain_is_whole) {
      plain = seconds_for([&] {
        if (total != backtrack(open.data(), open.data() + size, {}))
          throw std::runtime_error("the counts differ");
      });
    }
    print_line(fmt::format("n = {}, {:>2} pins: {}{:.3g} s against {}{:.3g} s, a ratio of {:.1f}", size, pins,
                           product_is_whole ? "" : "~", product, plain_is_whole ? "" : "~", plain,
                           plain / product));
    flush_output();
    // With still fewer pins the colour split is hundreds of times faster.
    if (plain > 100 * product) return;
  }
}

}  // namespace queens::app
