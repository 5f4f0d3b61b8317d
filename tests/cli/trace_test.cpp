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

TEST(Trace, SumsUpRunsThatCanEachBeFollowed) {
  const std::string hill = "queens trace 8 --algorithm hill --sideways 2 ";
  const std::string from_json = R"( | python3 -c 'import json, sys
sum = json.load(sys.stdin)
print(sum["runs"] + 0, sum["solved"] + 0, round(sum["mean_moves_solved"] * sum["solved"]))')";
  const std::string from_each =
      R"( | awk -F, 'NR > 1 { ++runs } $4 == "true" { ++solved; moves += $5 } END { print runs, solved, moves }')";
  const std::string summed = run(hill + "--runs 50 --seed 7 --summary --json" + from_json).out;
  EXPECT_THAT(summed, ::testing::StartsWith("50 "));
  EXPECT_EQ(summed, run(hill + "--runs 50 --seed 7 --each --csv" + from_each).out);
  EXPECT_EQ(summed, run("for seed in $(seq 7 56); do " + hill + "--summary --seed $seed; done" +
                        " | awk '/^solutions/ { ++runs; solved += (won = $3) } /^moves/ { moves += won * $3 }"
                        " END { print runs, solved, moves }'")
                        .out);
}

TEST(Trace, RunsSeveralSizesAndAlgorithms) {
  const std::string command = "queens trace 3..5 --algorithm hill --algorithm anneal --tries 500 --runs 20 ";
  EXPECT_EQ(run(command + "--csv | cut -d, -f1-3 | xargs").out,
            "n,algorithm,runs 3,hill,20 3,anneal,20 4,hill,20 4,anneal,20 5,hill,20 5,anneal,20\n");
  EXPECT_THAT(run(command + "--json | head -1").out, HasSubstr(R"("mean_moves_solved":null)"));
  EXPECT_THAT(run(command + "--svg").out, HasSubstr(">Annealing: cooling 3, tries 500<"));
  EXPECT_EQ(run("queens trace 6 --runs 3 --csv | cut -d, -f2 | xargs").out,
            "algorithm repair hill anneal genetic\n");
}

TEST(Trace, RefusesOptionsThatWouldDoNothing) {
  EXPECT_TRUE(refused(run("queens trace --sideways 0"), "--algorithm hill"));
  EXPECT_TRUE(refused(run("queens trace --algorithm hill --restarts 1001"), "from 0 to 1000"));
  EXPECT_TRUE(refused(run("queens trace --algorithm forward --runs 5"), "repair, hill"));
  EXPECT_TRUE(refused(run("queens trace --algorithm hill --runs 5 --limit 9"), "--limit"));
  EXPECT_TRUE(refused(run("queens trace --algorithm hill --svg"), "--runs"));
  EXPECT_TRUE(refused(run("queens trace --algorithm hill --algorithm anneal"), "--summary"));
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
