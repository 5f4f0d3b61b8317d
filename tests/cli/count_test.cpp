#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::HasSubstr;

TEST(Count, PrintsDigitsOnly) {
  const Outcome outcome = run("queens count");
  EXPECT_EQ(outcome.out, "92\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(run("queens count 8 --unique").out, "12\n");
  EXPECT_EQ(run("queens count 8 --queen 4,1 --queen 3,3").out, "2\n");
}

TEST(Count, ZeroIsAnAnswer) {
  const Outcome outcome = run("queens count 3");
  EXPECT_EQ(outcome.out, "0\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Count, WritesJson) {
  const std::string json = run("queens count 10 --threads 3 --json").out;
  for (const char* field :
       {R"("n":10)", R"("count":"724")", R"("seconds":)", R"("threads":3)", R"("target":")"}) {
    EXPECT_THAT(json, HasSubstr(field));
  }
  EXPECT_THAT(run("queens count 12 --estimate --json").out, HasSubstr(R"("estimated_seconds":)"));
}

TEST(Count, TabulatesARangeOfSizes) {
  EXPECT_EQ(run("queens count 8..10").out, " n  count\n 8  92\n 9  352\n10  724\n");
  EXPECT_EQ(run("queens count 3..5 --unique --csv").out, "n,count\n3,0\n4,1\n5,2\n");
  EXPECT_THAT(run("queens count 5..6 --json").out,
              testing::MatchesRegex(R"(."n":5,"count":"10",.*."n":6,"count":"4",.*)"));
  EXPECT_THAT(run("queens count 9..10 --estimate").out, HasSubstr("\n10  about "));
}

TEST(Count, KeepsTheRowsOfARangeThatRunsOutOfTime) {
  const Outcome outcome = run("queens count 4..26 --csv --time-limit 2");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, testing::StartsWith("n,count\n4,2\n"));
  EXPECT_THAT(outcome.err, HasSubstr("Out of time"));
}

TEST(Count, RefusesWhatARangeCannotDo) {
  EXPECT_TRUE(refused(run("queens count 9..4"), "the last size must be a whole number from 9 to 32"));
  EXPECT_TRUE(refused(run("queens count 4..33"), "the last size"));
  EXPECT_TRUE(refused(run("queens count 4..9 --queen 0,1"), "pins or blocks"));
  EXPECT_TRUE(refused(run("queens count 4..9 --save a.db"), "--save"));
  EXPECT_TRUE(refused(run("queens count 4..9 --part 1/2"), "--part"));
  EXPECT_TRUE(refused(run("queens count 4..9 --numbering best"), "must be colours-1"));
  EXPECT_TRUE(refused(run("queens count 4..9 --csv --json"), "--csv"));
  EXPECT_TRUE(refused(run("queens count 9 --csv"), "range"));
}

TEST(Count, RefusesBadSizes) {
  for (const std::string size : {"0", "-1", "abc", "8.5", "1e99"}) {
    EXPECT_TRUE(refused(run("queens count " + size), size));
  }
  EXPECT_TRUE(refused(run("queens count 33"), "32"));
  EXPECT_TRUE(refused(run("queens count 8 --threads 0"), "--threads must be a whole number from 1"));
  EXPECT_TRUE(refused(run("queens count 8 --unique --block 0,0"), "empty board"));
}

TEST(Count, TakesItsMemoryInTheUsualUnits) {
  for (const std::string size : {"64M", "1g", "2GiB", "'1 TB'"})
    EXPECT_EQ(run("queens count 8 --memory " + size).out, "92\n") << size;
  for (const std::string size : {"64", "G", "1.5G", "8K", "2Gx"})
    EXPECT_TRUE(refused(run("queens count 8 --memory " + size), size));
  EXPECT_TRUE(refused(run("queens count 28 --memory 100M"), "needs 128 MB"));
}

TEST(Count, KeepsWithinASlurmAllocation) {
  EXPECT_TRUE(refused(run("SLURM_MEM_PER_NODE=100 queens count 28"), "only 75 MB"));
}

#ifdef __linux__
TEST(Count, KeepsWithinUlimit) {
  for (const std::string limit : {"-v 200000", "-v 320000", "-d 100000"})
    EXPECT_EQ(run("ulimit " + limit + "; queens count 17 --numbering colours-2:128 --threads 4").out,
              "95815104\n")
        << limit;
  EXPECT_TRUE(refused(run("ulimit -d 102400; queens count 28"), "only 75 MB"));
}
#endif

TEST(Count, TakesANumbering) {
  EXPECT_THAT(run("queens count 10 --numbering colours-2:128 --json").out,
              AllOf(HasSubstr(R"("count":"724")"), HasSubstr(R"("numbering":"colours-2:128/10/)")));
  EXPECT_TRUE(refused(run("queens count 8 --numbering best"), "must be colours-1"));
}

TEST(Count, StopsWhenInterrupted) {
  for (const std::string arguments : {"23", "32", "30 --estimate"}) {
    const Outcome outcome = run("timeout --preserve-status -s INT -k 20 1 queens count " + arguments);
    EXPECT_EQ(outcome.status, 130) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("Stopped; nothing was saved.\n"));
  }
}

TEST(Count, DoesNotEstimateASavedCount) {
  EXPECT_TRUE(refused(run("queens count 12 --save e.db --estimate"), "queens runs status"));
}

}  // namespace
}  // namespace queens::test
