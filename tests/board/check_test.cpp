#include "queens/check.hpp"

#include <gtest/gtest.h>

#include <set>

#include "board/small_boards.hpp"
#include "board/symmetry.hpp"

namespace queens {
namespace {

using namespace test;

TEST(Check, AgreesWithComparingEveryPair) {
  EXPECT_TRUE(rc::check([] {
    const Board board = pick_board(pick(1, 9), 12, 8, 2);
    const std::set<Square> queens(board.queens.begin(), board.queens.end());
    std::uint64_t pairs = 0;
    std::uint64_t forbidden = 0;
    std::set<int> rows;
    for (const Square queen : queens) {
      rows.insert(queen.row);
      forbidden += is_forbidden(queen, board) ? 1 : 0;
      for (const Square other : queens) pairs += other < queen && attack(other, queen) ? 1 : 0;
    }
    const CheckReport report = check(board, 1000);
    RC_ASSERT(report.attacks.total == pairs);
    RC_ASSERT(report.attacks.examples.size() == pairs);
    RC_ASSERT(report.forbidden.total == forbidden);
    RC_ASSERT(report.empty_rows.total == board.size - rows.size());
    for (const Attack& pair : report.attacks.examples) RC_ASSERT(attack(pair.first, pair.second));
  }));
}

TEST(Check, NamesTheLine) {
  const std::vector<Attack> expected = {{{0, 0}, {0, 2}, Line::row},
                                        {{0, 2}, {3, 2}, Line::column},
                                        {{0, 0}, {1, 1}, Line::falling_diagonal},
                                        {{0, 2}, {1, 1}, Line::rising_diagonal}};
  EXPECT_EQ(check({4, {{0, 0}, {0, 2}, {1, 1}, {3, 2}}}).attacks.examples, expected);
}

TEST(Check, CountsBillionsOfPairsWithoutVisitingThem) {
  const CheckReport report = check(to_board(Solution(100'000, 7)));
  EXPECT_EQ(report.attacks.total, 4'999'950'000U);
  EXPECT_EQ(report.attacks.examples.size(), 5U);
}

TEST(Check, AcceptsExactlyTheSolutionsAmongAllListsOfFive) {
  const Board problem{5, {{0, 0}}, {{1, 2}}};
  std::vector<Solution> completions;
  std::vector<Solution> solutions;
  for (int code = 0; code < 3125; ++code) {
    const Solution list = {code / 625, code / 125 % 5, code / 25 % 5, code / 5 % 5, code % 5};
    if (completes(list, problem)) completions.push_back(list);
    if (check(to_board(list)).is_solution()) solutions.push_back(list);
  }
  EXPECT_EQ(completions, (std::vector<Solution>{{0, 3, 1, 4, 2}}));
  EXPECT_EQ(solutions, brute_force({5}));
}

TEST(Check, RejectsMalformedInput) {
  EXPECT_FALSE(completes({1, 3, 0}, {4}));
  EXPECT_FALSE(completes({1, 3, -1, 2}, {4}));
  EXPECT_FALSE(completes({1, 4, 0, 2}, {4}));
  EXPECT_THROW(check({4, {{0, 4}}}), InputError);
  EXPECT_THROW(check({0}), InputError);
}

TEST(Symmetry, CarriesAProblemsSolutionsAlongWithIt) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_board(pick(4, 7), 1, 3, 2);
    const Symmetry symmetry = all_symmetries[pick(0, 7)];
    std::vector<Solution> carried;
    for (const Solution& solution : brute_force(problem)) carried.push_back(transformed(solution, symmetry));
    std::ranges::sort(carried);
    RC_ASSERT(carried == brute_force(transformed(problem, symmetry)));
  }));
}

TEST(Symmetry, TurnsClockwiseAndFindsDistinctImages) {
  EXPECT_EQ(transformed(Square{0, 1}, Symmetry::rotate_90, 4), (Square{1, 3}));
  EXPECT_EQ(images({0}).size(), 1U);
  EXPECT_EQ(images({2, 0, 3, 1}), (std::vector<Solution>{{1, 3, 0, 2}, {2, 0, 3, 1}}));
  EXPECT_EQ(images({2, 4, 1, 7, 0, 6, 3, 5}).size(), 4U);
  EXPECT_EQ(images({0, 4, 7, 5, 2, 6, 1, 3}).size(), 8U);
  EXPECT_EQ(std::ranges::count_if(brute_force({8}), is_canonical), 12);
}

}  // namespace
}  // namespace queens
