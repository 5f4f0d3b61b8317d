#include "mpi/loans.hpp"
#include "count/numbering.hpp"

#include <gmock/gmock.h>

namespace queens::cluster {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

/// Two batches, each of which should take ten seconds.
class TwoLoans : public ::testing::Test {
 protected:
  const std::unique_ptr<counting::Plan> plan_ = counting::make_plan(Board{8});
  const counting::Job job_{Board{8}, "made up", counting::Layout({{{0, 2}, 1, 10}})};
  const counting::Task task_{*plan_, job_};
  std::uint64_t next_ = 0;
  std::vector<std::uint64_t> finished_;
  std::vector<bool> repeats_;
  const counting::BatchSupply supply_{
      [this] { return next_ < 2 ? std::optional(next_++) : std::nullopt; },
      [this](const counting::Batch& batch) { finished_.push_back(batch.number); },
      [this](const counting::Batch&, bool agrees) { repeats_.push_back(agrees); }};
  Loans loans_{task_, supply_};
  const Loans::Time start_;
};

TEST_F(TwoLoans, AnOverdueBatchGoesToAnotherRankAndCountsOnce) {
  EXPECT_EQ(loans_.lend(1, start_), 0U);
  EXPECT_EQ(loans_.lend(2, start_), 1U);
  loans_.take_back({1, 5, 10'000'000});
  EXPECT_THAT(loans_.mark_overdue(start_ + 30s), IsEmpty());
  EXPECT_FALSE(loans_.lend(2, start_ + 30s));
  EXPECT_FALSE(loans_.are_all_back());

  EXPECT_THAT(loans_.mark_overdue(start_ + 100s), ElementsAre(Pair(1, 1)));
  EXPECT_FALSE(loans_.lend(1, start_ + 100s));
  EXPECT_EQ(loans_.lend(2, start_ + 100s), 0U);
  EXPECT_THAT(loans_.mark_overdue(start_ + 200s), ElementsAre(Pair(2, 1)));
  EXPECT_EQ(loans_.lend(0, start_ + 200s), 0U);
  EXPECT_TRUE(loans_.take_back({0, 7}));
  EXPECT_TRUE(loans_.are_all_back());
  EXPECT_TRUE(loans_.take_back({0, 7}));
  EXPECT_FALSE(loans_.take_back({0, 8}));
  EXPECT_THAT(finished_, ElementsAre(1, 0));
  EXPECT_THAT(repeats_, ElementsAre(true, false));
}

TEST_F(TwoLoans, SlowMachinesAreGivenLonger) {
  loans_.lend(1, start_);
  loans_.lend(2, start_);
  loans_.take_back({1, 5, 90'000'000});
  EXPECT_THAT(loans_.mark_overdue(start_ + 300s), IsEmpty());
}

TEST_F(TwoLoans, AnOverdueBatchThatComesBackIsNotHandedOutAgain) {
  loans_.lend(1, start_);
  loans_.mark_overdue(start_ + 100s);
  loans_.take_back({0, 7});
  EXPECT_EQ(loans_.lend(2, start_ + 100s), 1U);
  EXPECT_THAT(repeats_, IsEmpty());
}

}  // namespace
}  // namespace queens::cluster
