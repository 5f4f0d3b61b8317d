#include "queens/count.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "count/crew.hpp"
#include "count/numbering.hpp"
#include "count/published.hpp"
#include "count/sample.hpp"
#include "queens/solve.hpp"

namespace queens::counting {
namespace {

// Knows nothing of bit sets or colours.
std::uint64_t brute_force(const Board& board, std::vector<Square>& queens) {
  const auto has = [](const auto& items, auto item) { return std::ranges::find(items, item) != items.end(); };
  const int row = static_cast<int>(queens.size());
  if (row == board.size)
    return std::ranges::all_of(board.queens, [&](Square pin) { return has(queens, pin); }) ? 1 : 0;
  std::uint64_t found = 0;
  for (int column = 0; column < board.size; ++column) {
    const Square square{row, column};
    if (has(board.blocked, square) ||
        has(board.excluded, Diagonal{Diagonal::Direction::rising, row + column}) ||
        has(board.excluded, Diagonal{Diagonal::Direction::falling, row - column + board.size - 1}) ||
        std::ranges::any_of(queens, [&](Square queen) { return attack(queen, square); })) {
      continue;
    }
    queens.push_back(square);
    found += brute_force(board, queens);
    queens.pop_back();
  }
  return found;
}

Board random_board(Random& random) {
  Board board{1 + static_cast<int>(random.below(9))};
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  for (int pins = below(5) / 2; pins > 0; --pins)
    board.queens.push_back({below(board.size), below(board.size)});
  for (int blocks = below(board.size); blocks > 0; --blocks)
    board.blocked.push_back({below(board.size), below(board.size)});
  if (below(3) == 0)
    board.excluded.push_back({static_cast<Diagonal::Direction>(below(2)), below(2 * board.size - 1)});
  return board;
}

BigCount sum_of_units(const Plan& plan, UnitCounter& counter) {
  BigCount total;
  for (std::uint64_t unit = 0; unit < plan.unit_count(); ++unit) total += *counter.count(unit, {});
  return total;
}

TEST(Count, EqualsThePublishedCounts) {
  for (const auto& [numbering, last] : {std::pair{"colours-1", 18}, {"colours-2", 14}, {"colours-3", 16}}) {
    for (int size = 1; size <= last; ++size) {
      EXPECT_EQ(count(Board{size}, {.numbering = numbering})->to_string(), published_count(size)->to_string())
          << numbering;
    }
  }
}

void expect_slices_like_plain(int size) {
  const std::unique_ptr<Plan> plan = make_plan(Board{size}, "colours-3:2048");
  // Many slices hold no solution, and agreeing on 0 shows little.
  BigCount found;
  for (std::uint64_t seed = 0; seed < 10 && found == 0; ++seed) {
    const Slice slice = *plan->count_slice(sampled_unit(*plan, seed), seed, {});
    EXPECT_EQ(slice.fast, slice.plain);
    found = slice.plain;
  }
  EXPECT_NE(found, 0);
}

TEST(Necklaces, SlicesEqualPlainBacktrackingAt22) { expect_slices_like_plain(22); }
TEST(Necklaces, SlicesEqualPlainBacktrackingAt27) { expect_slices_like_plain(27); }
TEST(Necklaces, SlicesEqualPlainBacktrackingAt30) { expect_slices_like_plain(30); }

TEST(Count, UsesFewerThreadsRatherThanTooMuchMemory) {
  const std::unique_ptr<Plan> plan = make_plan(Board{26}, "colours-2:512");
  EXPECT_EQ(threads_within(8192ULL << 20, *plan, 4), 4);
  EXPECT_EQ(threads_within(1100 << 20, *plan, 4), 2);
  EXPECT_THROW(threads_within(511 << 20, *plan, 4), InputError);
}

TEST(Count, IsTheSameOnAnyNumberOfThreads) {
  for (const int threads : {1, 2, 3, 7, 64})
    EXPECT_EQ(count(Board{14}, {.threads = threads}), published_count(14));
}

TEST(Count, EqualsThePublishedUniqueCounts) {
  // OEIS A002562.
  constexpr std::array unique{1,  0,   0,    1,    2,     1,      6,       12,      46,
                              92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939};
  for (int size = 1; size <= std::ssize(unique); ++size) {
    EXPECT_EQ(count(Board{size}, {.unique = true})->to_string(), std::to_string(unique[size - 1]));
  }
}

TEST(Count, EveryPlanEqualsBruteForceUnderPinsAndBlocks) {
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    const Board board = random_board(random);
    std::vector<Square> queens;
    const BigCount expected = brute_force(board, queens);
    solvable += expected != 0 ? 1 : 0;
    EXPECT_EQ(count(board, {.threads = 1}), expected);
    for (const char* const numbering : {"colours-1", "colours-2", "colours-3", "rows-1", "rows-2"}) {
      const std::unique_ptr<Plan> plan = make_plan(board, numbering);
      EXPECT_EQ(sum_of_units(*plan, *plan->fast_counter()), expected);
      EXPECT_EQ(sum_of_units(*plan, *plan->plain_counter()), expected);
    }
  }
  EXPECT_GT(solvable, 60);
}

TEST(Count, PinsInEveryColumnOfARowAddUpToTheWhole) {
  BigCount total;
  for (int column = 0; column < 14; ++column) total += *count(Board{14, {{5, column}}});
  EXPECT_EQ(total, published_count(14));
}

TEST(Count, ARowPlanOfManyUnitsAddsUp) {
  for (const char* const numbering : {"rows-1", "rows-2"}) {
    const std::unique_ptr<Plan> plan = make_plan(Board{13}, numbering);
    EXPECT_GT(plan->unit_count(), 1U);
    EXPECT_EQ(sum_of_units(*plan, *plan->fast_counter()), published_count(13));
  }
}

TEST(Count, SeesAtOnceThatOneColourCannotHoldAllQueens) {
  Board board{32};
  for (int square = 0; square < 32 * 32; ++square) {
    if ((square / 32 + square % 32) % 2 == 1) board.blocked.push_back({square / 32, square % 32});
  }
  EXPECT_EQ(count(board), BigCount(0));
}

TEST(Count, ReportsRisingProgressThatEndsAtOne) {
  std::vector<double> fractions;
  count(Board{15},
        {.on_progress = [&](const CountProgress& progress) { fractions.push_back(progress.fraction); }});
  ASSERT_GE(fractions.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(fractions));
  EXPECT_EQ(fractions.back(), 1);
}

TEST(Count, GivesNothingWhenStopped) {
  const std::stop_source source;
  EXPECT_FALSE(count(Board{21}, {.stop = source.get_token(),
                                 .on_progress = [&](const CountProgress&) { source.request_stop(); }}));
}

TEST(Count, PassesOnAnExceptionFromTheCallback) {
  const auto fail = [](const CountProgress&) { throw std::logic_error("from the callback"); };
  EXPECT_THROW(count(Board{21}, {.threads = 3, .on_progress = fail}), std::logic_error);
}

TEST(Count, PartsAddUpToTheWhole) {
  BigCount total;
  for (std::uint32_t part = 1; part <= 5; ++part) {
    const BigCount subtotal = *count(Board{14}, {.part = {part, 5}});
    EXPECT_NE(subtotal, 0);
    total += subtotal;
  }
  EXPECT_EQ(total, published_count(14));
}

TEST(Count, GivesNothingWhenOutOfTime) {
  EXPECT_FALSE(count(Board{30}, {.time_limit = std::chrono::milliseconds(20)}));
  EXPECT_FALSE(estimate_count(Board{30}, {.time_limit = std::chrono::milliseconds(20)}));
  EXPECT_EQ(count(Board{8}, {.time_limit = std::chrono::duration<double>::max()}), BigCount(92));
}

TEST(Count, TakesALargeBoardWithLittleLeftOpen) {
  Board board = to_board(solve(Board{100}).solution);
  board.queens.resize(75);
  std::uint64_t listed = 0;
  for (Solutions solutions(board); solutions.next();) ++listed;
  EXPECT_GT(listed, 0U);
  EXPECT_EQ(count(board), BigCount(listed));
  EXPECT_THROW(count(board, {.part = {1, 2}}), InputError);
  EXPECT_THROW(estimate_count(board), InputError);
}

TEST(Count, RefusesWhatItCannotCount) {
  EXPECT_THROW(count(Board{0}), InputError);
  EXPECT_THROW(count(Board{8}, {.part = {0, 2}}), InputError);
  EXPECT_THROW(count(Board{8}, {.part = {3, 2}}), InputError);
  EXPECT_THROW(count(Board{8}, {.unique = true, .part = {1, 2}}), InputError);
  EXPECT_THROW(count(Board{33}), InputError);
  EXPECT_THROW(count(Board{8}, {.numbering = "colours-2:300"}), InputError);
  EXPECT_THROW(count(Board{26}, {.memory = 100 << 20}), InputError);
  EXPECT_THROW(count(Board{8, {{8, 0}}}), InputError);
  EXPECT_THROW(count(Board{8}, {.threads = -1}), InputError);
  EXPECT_THROW(count(Board{8, {{0, 0}}}, {.unique = true}), InputError);
}

}  // namespace
}  // namespace queens::counting
