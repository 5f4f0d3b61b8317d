// Each engine on its own, since the portfolio could hide one's mistakes behind another's answers.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "board/small_boards.hpp"
#include "queens/check.hpp"
#include "solve/cover_search.hpp"
#include "solve/local_search.hpp"
#include "solve/ordered_search.hpp"
#include "solve/plain_search.hpp"
#include "solve/sat.hpp"
#include "solve/weight_bound.hpp"

namespace queens {
namespace {

using namespace test;

const Deadline never({});

Board pick_legal_problem() {
  const int size = pick(1, 8);
  Board problem = pick_board(size, 1, size * size / 2, 2);
  if (!check(problem).is_legal()) problem.queens.clear();
  return problem;
}

void require_right(const Completion& completion, const Board& problem) {
  if (completion.outcome == Outcome::solved) {
    RC_ASSERT(completes(merge_with_pins(completion.columns, problem), problem));
  } else {
    RC_ASSERT(completion.outcome == Outcome::impossible);
    RC_ASSERT(brute_force(problem).empty());
  }
}

template <class Search>
Completion run_in_small_turns(Search& search) {
  Completion completion;
  while (completion.outcome == Outcome::gave_up) completion = search.run(3, never);
  return completion;
}

TEST(CoverSearch, IsRightOnEveryInstructionSet) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(rc::check([] {
      const Board problem = pick_legal_problem();
      const Cover cover{Remainder(problem)};
      CoverSearch search(cover);
      require_right(run_in_small_turns(search), problem);
    })) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(SatSearch, IsRight) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_legal_problem();
    const Remainder remainder(problem);
    const Cover cover(remainder);
    SatSearch search(remainder, cover);
    require_right(run_in_small_turns(search), problem);
  }));
}

TEST(PlainSearch, IsRight) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_legal_problem();
    const Remainder remainder(problem);
    const Cover cover(remainder);
    require_right(PlainSearch(remainder, cover).run(1'000'000, never), problem);
  }));
}

TEST(SatSearch, AgreesWithCoverSearchBeyondBruteForce) {
  int solvable = 0;
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    Board problem{31};
    for (int i = 0; i < 31 * 31; ++i) {
      const bool in_wide_row = i / 31 == trial % 31;  // So that long lines are folded, and every bit is used.
      if (!in_wide_row && random.below(100) < 79) problem.blocked.push_back({i / 31, i % 31});
    }
    const Remainder remainder(problem);
    const Cover cover(remainder);
    const Completion by_sat = SatSearch(remainder, cover).run(1'000'000, never);
    const Completion by_cover = CoverSearch(cover).run(1'000'000, never);
    ASSERT_EQ(by_sat.outcome, by_cover.outcome);
    if (by_sat.outcome != Outcome::solved) continue;
    ++solvable;
    EXPECT_TRUE(completes(by_sat.columns, problem));
    EXPECT_TRUE(completes(by_cover.columns, problem));
  }
  EXPECT_GT(solvable, 2);
  EXPECT_LT(solvable, 28);
}

TEST(LocalSearch, IsRightWheneverItAnswers) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_legal_problem();
    Random random(pick(0, 99));
    const Completion completion = local_search(Remainder(problem), random, never);
    if (completion.outcome != Outcome::gave_up) require_right(completion, problem);
  }));
}

TEST(WeightBound, RulesOutOnlyWhatHasNoSolution) {
  int proofs = 0;
  for (int round = 0; round < 3; ++round) {
    EXPECT_TRUE(rc::check([&] {
      const Board problem = pick_board(5 + round, 0, 15, 5);
      const Cover cover{Remainder(problem)};
      if (!cover.has_perfect_matching()) return;
      if (WeightBound(cover).run(500, never).outcome != Outcome::impossible) return;
      RC_ASSERT(brute_force(problem).empty());
      ++proofs;
    }));
  }
  EXPECT_GT(proofs, 10);
}

TEST(OrderedSearch, VisitsEverySolutionOnceInAShuffledOrder) {
  OrderedSearch search(Remainder({8}), 1);
  std::vector<Solution> found;
  while (search.advance(never)) found.push_back(search.columns());
  EXPECT_FALSE(std::ranges::is_sorted(found));
  std::ranges::sort(found);
  EXPECT_EQ(found, brute_force({8}));
}

TEST(Cover, FindsAMatchingExactlyWhenRooksCanBePlaced) {
  EXPECT_TRUE(rc::check([] {
    const Board problem = pick_board(5, 0, 40, 0);
    Solution rooks = {0, 1, 2, 3, 4};
    bool possible = false;
    do {
      possible = std::ranges::none_of(problem.blocked,
                                      [&](Square square) { return rooks[square.row] == square.column; });
    } while (!possible && std::ranges::next_permutation(rooks).found);
    RC_ASSERT(Cover(Remainder(problem)).has_perfect_matching() == possible);
  }));
}

}  // namespace
}  // namespace queens
