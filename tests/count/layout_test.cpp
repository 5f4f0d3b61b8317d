#include "count/layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "board/random.hpp"
#include "count/ledger.hpp"
#include "count/numbering.hpp"
#include "queens/count.hpp"

namespace queens::counting {
namespace {

Layout random_layout(Random& random) {
  std::vector<Tier> tiers;
  for (std::uint64_t first = 0; tiers.empty() || random.below(4) > 0; first = tiers.back().units.end()) {
    tiers.push_back({{first, 1 + random.below(100)}, 1 + random.below(20), 1.0 + random.below(9)});
  }
  return Layout(tiers);
}

TEST(Layout, BatchesCoverEachUnitOnce) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Layout layout = random_layout(random);
    std::uint64_t unit = 0;
    for (std::uint64_t batch = 0; batch < layout.batch_count(); ++batch) {
      ASSERT_EQ(layout.units(batch).first, unit);
      for (; unit < layout.units(batch).end(); ++unit) ASSERT_EQ(layout.batch_holding(unit), batch);
    }
    EXPECT_EQ(unit, layout.tiers().back().units.end());
  }
}

TEST(Layout, PartsShareOutEachBatchOnce) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Layout layout = random_layout(random);
    Ledger ledger(layout);
    for (Part part{1, 1 + random.below(40)}; part.number <= part.count; ++part.number) {
      const std::uint64_t rounds = part.batches_before(layout.batch_count());
      EXPECT_EQ(std::ranges::count(ledger.unfinished_parts(part.count), part.number), rounds > 0 ? 1 : 0);
      double cost = 0;
      for (std::uint64_t round = 0; round < rounds; ++round) {
        const std::uint64_t batch = part.batch_in_round(round);
        ASSERT_EQ(Part::holding(batch, part.count), part);
        ledger.add({batch});
        cost += layout.cost(batch);
      }
      EXPECT_DOUBLE_EQ(layout.cost(part), cost);
      EXPECT_EQ(std::ranges::count(ledger.unfinished_parts(part.count), part.number), 0);
    }
    EXPECT_TRUE(ledger.whole().complete());
  }
}

TEST(Layout, LongCountsHaveBatchesOfSecondsToMinutesAndEvenParts) {
  for (int size = 25; size <= max_count_size; ++size) {
    const Layout layout = Layout::for_plan(*make_plan(Board{size}));
    const double whole = layout.cost(Part{});
    EXPECT_GT(whole / static_cast<double>(layout.batch_count()), 1) << size;
    if (size <= 26) {
      EXPECT_LT(layout.dearest_batch_cost(), 600) << size;
    }
    for (Part part{1, 7}; part.number <= part.count; ++part.number)
      EXPECT_NEAR(layout.cost(part) / whole, 1.0 / 7, 0.002);
  }
}

TEST(Layout, BatchesStartLongAndShortenTowardsTheEnd) {
  const Layout layout = Layout::for_plan(*make_plan(Board{28}, "colours-3:2048"));
  const double for_each_of_many_cores = layout.cost(Part{}) / 10'000;
  EXPECT_GT(layout.cost(0), 100);
  EXPECT_LT(layout.dearest_batch_cost(), 0.7 * for_each_of_many_cores);
  EXPECT_LT(layout.cost(layout.first_batch(layout.tiers().size() - 1)), 0.02 * for_each_of_many_cores);
}

TEST(Layout, RefusesTiersThatDoNotCoverTheUnits) {
  for (const Tier& tier :
       {Tier{{1, 5}, 1, 1}, {{0, 0}, 1, 1}, {{0, 5}, 0, 1}, {{0, 5}, 1, 0}, {{0, 1ULL << 40}, 1, 1}}) {
    EXPECT_THROW(Layout({tier}), std::invalid_argument);
  }
}

TEST(Ledger, NamesGapsAndTakesNothingTwice) {
  Ledger ledger(Layout({{{0, 10}, 1, 2}}));
  for (const std::uint64_t batch : {1, 2, 6}) ledger.add({batch, 5, 4'000'000});
  EXPECT_THROW(ledger.add({6, 5}), std::logic_error);
  EXPECT_EQ(ledger.gaps(9), (std::vector<BatchRange>{{0, 0}, {3, 5}, {7, 9}}));
  EXPECT_EQ(ledger.gaps(1).size(), 1U);
  EXPECT_EQ(ledger.whole().solutions, BigCount(15));
  EXPECT_DOUBLE_EQ(*ledger.whole().seconds_left(), 28);
}

}  // namespace
}  // namespace queens::counting
