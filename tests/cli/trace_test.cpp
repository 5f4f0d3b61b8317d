#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Trace, TellsTheSearchIndentedByDepth) {
  const Outcome outcome = run("queens trace 4");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr("\n    Row 2, column 1 is attacked along a diagonal by the queen in row 1.\n"));
  EXPECT_THAT(outcome.out, EndsWith("\nSolved, after 26 tests, 8 placements and 4 removals.\n"));
}

TEST(Trace, SumsUp) {
  EXPECT_EQ(run("queens trace --summary").out,
            "squares tested: 876\nqueens placed: 113\nqueens removed: 105\nsolutions found: 1\n");
  EXPECT_THAT(run("queens trace 6 --summary --json").out,
              HasSubstr(R"("tests":"171","placements":"31","removals":"25")"));
}

TEST(Trace, TabulatesARangeOfSizes) {
  const Outcome table = run("queens trace 4..8 --summary --csv");
  EXPECT_THAT(table.out, ::testing::StartsWith(
                             "n,algorithm,steps,tests,placements,removals,solutions,finished\n4,backtrack,"));
  EXPECT_THAT(table.out, HasSubstr("\n8,backtrack,1322,876,113,105,1,true\n8,forward,364,902,88,"));
  EXPECT_EQ(run("queens trace 2..3 --summary --algorithm forward | wc -l").out, "3\n");
  EXPECT_TRUE(refused(run("queens trace 8..4 --summary"), "from 8 to 32"));
  EXPECT_TRUE(refused(run("queens trace 4..8"), "--summary"));
}

TEST(Trace, PrintsJsonThatParses) {
  const std::string steps =
      " --json | python3 -c 'import json, sys; print(len(json.load(sys.stdin)[\"steps\"]))'";
  EXPECT_EQ(run("queens trace 1" + steps).out, "7\n");
  EXPECT_EQ(run("queens trace 8 --algorithm repair --limit 20" + steps).out, "21\n");
}

TEST(Trace, OnlyAProofIsADefiniteNo) {
  EXPECT_EQ(run("queens trace 3").status, 1);
  EXPECT_EQ(run("queens trace 3 --algorithm repair --summary").status, 3);
}

TEST(Trace, ItsListingRuns) {
  EXPECT_EQ(run("queens trace 4 --all --listing python | python3").out, "1 3 0 2\n2 0 3 1\n");
}

TEST(Trace, ReadsASavedLesson) {
  const std::string command = "queens trace '" QUEENS_SOURCE_DIR "/tests/lesson/data/version-1.lesson'";
  EXPECT_THAT(run(command + " --summary --json").out, HasSubstr(R"("n":6,"algorithm":"forward")"));
  EXPECT_TRUE(refused(run(command + " --queen 0,1"), "its own board"));
}

TEST(Trace, RefusesWhatItCannotFollow) {
  EXPECT_TRUE(refused(run("queens trace 33"), "32"));
  EXPECT_TRUE(refused(run("queens trace --algorithm guess"), "backtrack"));
  EXPECT_TRUE(refused(run("queens watch 33"), "32"));
}

#ifndef __APPLE__
TEST(Watch, WithoutADisplayPointsToTrace) {
  EXPECT_TRUE(
      refused(run("unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; queens watch 8"), "queens trace", 3));
}
#endif

}  // namespace
}  // namespace queens::test
