#include "queens/solve.hpp"

#include <gtest/gtest.h>

#include "board/random.hpp"
#include "board/small_boards.hpp"
#include "queens/check.hpp"
#include "queens/count.hpp"
#include "solve/completion.hpp"
#include "solve/textbook.hpp"

namespace queens {
namespace {

using namespace test;
using namespace std::chrono_literals;

std::vector<Solution> list_all(const Board& problem, bool unique = false) {
  Solutions solutions(problem, unique);
  std::vector<Solution> all;
  while (auto solution = solutions.next()) all.push_back(*solution);
  EXPECT_TRUE(solutions.finished());
  return all;
}

/// A random solution with all but `open` of its queens pinned.
Board mostly_pinned(int size, int open) {
  Board board = to_board(solve({size}, {Method::random, 5}).solution);
  Random(6).shuffle(board.queens);
  board.queens.resize(size - open);
  return board;
}

void agree_with_brute_force(const Board& problem) {
  const std::vector<Solution> expected = brute_force(problem);
  RC_ASSERT(list_all(problem) == expected);
  RC_ASSERT(count_by_listing(problem, {}) == expected.size());
  for (const Method method : {Method::any, Method::first, Method::random}) {
    const SolveResult result = solve(problem, {method, static_cast<std::uint64_t>(pick(0, 99))});
    RC_ASSERT(result.outcome == (expected.empty() ? Outcome::impossible : Outcome::solved));
    if (expected.empty()) continue;
    RC_ASSERT(std::ranges::binary_search(expected, result.solution));
    RC_ASSERT(method != Method::first || result.solution == expected.front());
  }
}

TEST(Solve, SolveListAndCountAgreeWithBruteForce) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_board(pick(1, 8), 2, 10, 2);
    agree_with_brute_force(problem);
    RC_ASSERT(count(problem, {.threads = 1}) == BigCount(brute_force(problem).size()));
  }));
}

TEST(Solve, AgreesWithBruteForceWhereTheEndgameIsNotEnough) {
  int solvable = 0;
  EXPECT_TRUE(rc::check([&] {
    Board problem{pick(17, 18)};
    Random random(pick(0, 1'000'000));
    const Solution planted = solve(problem, {Method::random, random.next()}).solution;
    for (int row = 0; row < problem.size; ++row) {
      for (int column = 0; column < problem.size; ++column) {
        if (random.below(100) < (column == planted[row] ? 4U : 89U)) problem.blocked.push_back({row, column});
      }
    }
    agree_with_brute_force(problem);
    solvable += solve(problem).outcome == Outcome::solved ? 1 : 0;
  }));
  EXPECT_GT(solvable, 20);
  EXPECT_LT(solvable, 80);
}

TEST(Solve, FindsTheTextbooksSolutionFirst) {
  EXPECT_EQ(textbook_solution(8), (Solution{0, 4, 7, 5, 2, 6, 1, 3}));
  for (int size = 1; size <= 21; ++size) {
    EXPECT_EQ(solve({size}, {Method::first}).solution, textbook_solution(size).value_or(Solution{})) << size;
    EXPECT_EQ(Solutions({size}).next(), textbook_solution(size)) << size;
  }
  // Plain backtracking places 87 million queens to get here.
  EXPECT_EQ(solve({32}, {Method::first}).solution,
            (Solution{0,  2,  4,  1,  3,  8,  10, 12, 14, 5,  17, 23, 25, 29, 24, 30,
                      27, 31, 26, 28, 15, 18, 9,  7,  16, 11, 20, 6,  13, 22, 19, 21}));
}

TEST(Solve, ConstructsEverySizeFromFourToFiveThousand) {
  for (int size = 4; size <= 5000; ++size) {
    ASSERT_TRUE(completes(solve({size}, {Method::construct}).solution, {size})) << size;
  }
  EXPECT_EQ(solve({1}, {Method::construct}).solution, Solution{0});
  EXPECT_EQ(solve({2}, {Method::construct}).outcome, Outcome::impossible);
  EXPECT_EQ(solve({3}, {Method::construct}).outcome, Outcome::impossible);
  EXPECT_THROW(solve({8, {{0, 0}}}, {Method::construct}), InputError);
}

TEST(Solve, FindsARandomSolutionAtEverySmallSize) {
  for (int size = 1; size <= 200; ++size) {
    const Outcome expected = size == 2 || size == 3 ? Outcome::impossible : Outcome::solved;
    ASSERT_EQ(solve({size}, {Method::random, 1}).outcome, expected) << size;
  }
}

// People publish seeds, so these values may never change.
TEST(Solve, ASeedAlwaysGivesTheSameBoard) {
  EXPECT_EQ(solve({12}, {Method::random, 1}).solution, (Solution{6, 8, 3, 1, 4, 7, 9, 11, 5, 2, 0, 10}));
  EXPECT_NE(solve({12}, {Method::random, 2}).solution, solve({12}, {Method::random, 1}).solution);
  std::uint64_t hash = 0;
  for (const int column : solve({100'000}, {Method::random, 7}).solution) hash = 31 * hash + column;
  EXPECT_EQ(hash, 10844327447137627346U);
}

TEST(Solve, CompletesLargeBoardsHoweverManyRowsAreOpen) {
  for (const int open : {0, 5, 25, 60, 100, 300, 10'000}) {
    const Board problem = mostly_pinned(20'000, open);
    EXPECT_TRUE(completes(solve(problem).solution, problem)) << open;
  }
}

TEST(Solve, ListsALargeBoardWithFewOpenRows) {
  const Board problem = mostly_pinned(120, 20);
  const std::vector<Solution> all = list_all(problem);
  EXPECT_GT(all.size(), 0U);
  EXPECT_TRUE(std::ranges::is_sorted(all));
  EXPECT_EQ(count_by_listing(problem, {}), all.size());
}

TEST(Solve, ProvesThatTooManyRowsShareTooFewColumns) {
  Board problem{60};
  for (int row = 0; row < 30; ++row) {
    for (int column = 29; column < 60; ++column) problem.blocked.push_back({row, column});
  }
  EXPECT_EQ(solve(problem).outcome, Outcome::impossible);
}

TEST(Solve, ProvesThatTooFewDiagonalsAreLeft) {
  Board problem{60};
  for (int index = 0; index < 119; index += 2)
    problem.excluded.push_back({Diagonal::Direction::rising, index});
  EXPECT_EQ(solve(problem, {.patience = {.time_limit = 60s}}).outcome, Outcome::impossible);
}

TEST(Solve, ProvesThatAHugeBoardHasARowWithNoSquare) {
  Board problem{20'000};
  for (int column = 0; column < problem.size; ++column) problem.blocked.push_back({777, column});
  EXPECT_EQ(solve(problem).outcome, Outcome::impossible);
}

TEST(Solve, GivesUpRatherThanClaimThatThereIsNoSolution) {
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_EQ(solve({500}, {Method::first, 0, {.time_limit = 50ms}}).outcome, Outcome::gave_up);
  EXPECT_EQ(solve({100'000}, {Method::random, 0, {stopped.get_token()}}).outcome, Outcome::gave_up);
  EXPECT_FALSE(blame({6, {{0, 0}}}, {stopped.get_token()}));
}

TEST(Solutions, CarriesOnAfterPatienceRunsOut) {
  Solutions hurried({24});
  Solutions calm({24});
  int pauses = 0;
  for (int i = 0; i < 30; ++i) {
    std::optional<Solution> next;
    for (auto limit = 0us; !(next = hurried.next({.time_limit = limit})); limit = 2 * limit + 20us) ++pauses;
    ASSERT_EQ(next, calm.next());
  }
  EXPECT_GT(pauses, 30);
}

TEST(Solutions, KeepsOneOfEachFamilyWhenUnique) {
  const std::vector<std::size_t> families = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341};
  for (int size = 1; size <= 11; ++size) EXPECT_EQ(list_all({size}, true).size(), families[size - 1]);
  EXPECT_THROW(Solutions({8, {{0, 0}}}, true), InputError);
}

TEST(Blame, NamesAMinimalSetOfPins) {
  int several = 0;
  EXPECT_TRUE(rc::check([&] {
    Board problem = pick_board(pick(4, 8), 1, 3, 0);
    for (const Square pin : pick_board(problem.size, 12, 0, 0).queens) {
      if (std::ranges::none_of(problem.queens, [&](Square queen) { return attack(queen, pin); }) ||
          pick(0, 20) == 0) {
        problem.queens.push_back(pin);
      }
    }
    const auto culprits = blame(problem);
    RC_ASSERT(culprits.has_value() == brute_force(problem).empty());
    if (!culprits) return;
    for (const Square culprit : *culprits) RC_ASSERT(std::ranges::count(problem.queens, culprit) > 0);
    RC_ASSERT(brute_force({problem.size, *culprits, problem.blocked}).empty());
    for (const Square lifted : *culprits) {
      Board rest{problem.size, *culprits, problem.blocked};
      std::erase(rest.queens, lifted);
      RC_ASSERT(!brute_force(rest).empty());
    }
    several += culprits->size() > 1 ? 1 : 0;
  }));
  EXPECT_GT(several, 5);
}

}  // namespace
}  // namespace queens
