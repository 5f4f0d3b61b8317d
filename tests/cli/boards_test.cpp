// The verbs solve, list, check and convert.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expect_answer(const std::string& command, const std::string& out, int status = 0) {
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.out, out) << command << '\n' << outcome.err;
  EXPECT_EQ(outcome.status, status) << command;
}

TEST(SolveVerb, DrawsTheTextbooksSolution) {
  expect_answer("queens solve 4",
                "-----------------\n|   | Q |   |   |\n-----------------\n|   |   |   | Q |\n"
                "-----------------\n| Q |   |   |   |\n-----------------\n|   |   | Q |   |\n"
                "-----------------\n");
  expect_answer("queens solve --format list", "0 4 7 5 2 6 1 3\n");
  expect_answer("queens solve 3", "no solution for 3 queens\n", 1);
}

TEST(SolveVerb, ConstructsAbove32AndSaysSo) {
  EXPECT_THAT(run("queens solve 33").err, HasSubstr("construction"));
  expect_answer("queens solve 100001 | queens check -", "a solution for 100001 queens\n");
  expect_answer("queens solve 5000 --json | queens check -", "a solution for 5000 queens\n");
}

TEST(SolveVerb, NamesTheSeedThatItChose) {
  const Outcome first = run("queens solve 50 --method random");
  ASSERT_THAT(first.err, StartsWith("--seed "));
  expect_answer("queens solve 50 " + first.err.substr(0, first.err.find(" gives")), first.out);
}

TEST(SolveVerb, CompletesOrBlames) {
  expect_answer("queens solve --queen b4 --queen 3,3 --method first --format list", "4 0 7 3 1 6 2 5\n");
  expect_answer("queens solve 6 --queen a6 --queen c5", "no solution: the queen on a6 (0,0) is to blame\n",
                1);
  expect_answer("queens solve --queen a8 --queen c7",
                "no solution: the queens on a8 (0,0) and c7 (1,2) are together to blame\n", 1);
  EXPECT_THAT(run("queens solve 6 --queen a6 --json").out, HasSubstr(R"("blame":[[0,0]],"solution":null})"));
  expect_answer("printf '1 . . .\\n0 . . .\\n' | queens solve - --base 0",
                "1 3 0 2\nBoard 2: no solution: the queen on a4 (0,0) is to blame\n", 1);
}

TEST(SolveVerb, ExplainsPinsThatBreakARule) {
  expect_answer(
      "queens solve --queen 0,0 --queen 1,1",
      "no solution: the queens on a8 (0,0) and b7 (1,1) attack each other along a falling diagonal\n", 1);
  expect_answer("queens solve 30 --queen 0,0 --queen 0,9",
                "no solution: the queens on (0,0) and (0,9) attack each other along a row\n", 1);
  expect_answer("queens solve --queen 0,0 --block 0,0",
                "no solution: the queen on a8 (0,0) is on a blocked square\n", 1);
  EXPECT_THAT(run("queens solve -", "n = 8\ninit = [[0,0]]\ndiags = [[7,1],[0,1],[0,0],[7,0]]").out,
              HasSubstr("is on an excluded diagonal"));
}

TEST(ProblemArguments, SaysWhenFaultsAreNumberedUnlikeTheInput) {
  for (const std::string verb : {"queens check ", "queens solve "}) {
    EXPECT_THAT(run(verb + "'1 2 3 4'").err, HasSubstr("counts from 1"));
    EXPECT_THAT(run(verb + "-", "(1,1) (2,2) (3,3) (4,4)").err, HasSubstr("counts from 1"));
    EXPECT_EQ(run(verb + "'0 1 2 3'").err, "");
    EXPECT_EQ(run(verb + "'2 4 1 3'").err, "");
  }
}

TEST(SolveVerb, ATimeLimitIsNoAnswer) {
  EXPECT_TRUE(refused(run("queens solve 500 --method first --time-limit 0.05"), "time limit", 3));
}

TEST(ListVerb, ListsInOrder) {
  expect_answer("queens list 4", "1 3 0 2\n2 0 3 1\n");
  expect_answer("queens list 4 --unique --format dots", ".Q..\n...Q\nQ...\n..Q.\n");
  expect_answer("queens list 8 --limit 2", "0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4\n");
  expect_answer("queens list 3", "", 1);
  expect_answer("queens list 4 --json",
                "{\"n\":4,\"unique\":false,\"solutions\":[\n[1,3,0,2],\n[2,0,3,1]],\"count\":\"2\","
                "\"complete\":true}\n");
}

TEST(ListVerb, EndsQuietlyWhenThePipeCloses) {
  const Outcome outcome = run("queens list 20 | head -n 1");
  EXPECT_THAT(outcome.out, StartsWith("0 2 4 1 3 12 "));
  EXPECT_EQ(outcome.err, "");
}

TEST(CheckVerb, SumsUpWhateverListWrites) {
  expect_answer("queens list 11 | queens check -", "2680 boards: 2680 solutions for 11 queens\n");
  for (const std::string format :
       {"--format grid", "--format dots", "--format chess", "--format fen", "--format json", "--json"}) {
    expect_answer("queens list 6 " + format + " | queens check -", "4 boards: 4 solutions for 6 queens\n");
  }
}

TEST(CheckVerb, ReadsDigitsAsABoardUnlessQueensArePinned) {
  expect_answer("queens check 15863724", "a solution for 8 queens\n");
  EXPECT_THAT(run("queens check 2413").err, HasSubstr("not as a size"));
  EXPECT_THAT(run("queens check 0123").out, StartsWith("not a solution: 6 attacking pairs"));
  EXPECT_THAT(run("queens check 2413 --queen 0,0").out, StartsWith("incomplete: 2412 empty rows"));
  EXPECT_THAT(run("queens check 5000").err, HasSubstr("the empty board"));
  expect_answer("queens solve 2413 | queens check -", "a solution for 2413 queens\n");
}

TEST(CheckVerb, NamesSizesAndRepeats) {
  EXPECT_EQ(run("queens check -", "0\n").out, "a solution for 1 queen\n");
  EXPECT_TRUE(refused(run("queens check -", "No solution\n0\n"), "no board found"));
  EXPECT_EQ(run("queens check -", "1 3 0 2\n0 2 4 1 3\n").out, "2 boards: 2 solutions for 4 to 5 queens\n");
  EXPECT_THAT(run("queens check -", "0 1 2 3\n3 2 1 0\n").out, HasSubstr("2 boards: 0 solutions, 2 not\n"));
  const std::string twice = "(queens list 4; queens list 4) | queens check -";
  expect_answer(twice, "4 boards: 4 solutions for 4 queens; 2 are repeats\n");
  EXPECT_THAT(run(twice + " --json").out, HasSubstr(R"("repeats":"2")"));
}

TEST(CheckVerb, SaysWhatIsWrong) {
  expect_answer("queens check '0 2 . 2' --block a4",
                "not a solution: 1 attacking pair, 1 queen where none may be, 1 empty row\n"
                "  (1,2) and (3,2) share a column\n"
                "  (0,0) is on a blocked square or an excluded diagonal\n"
                "  no queen in row 2\n",
                1);
  EXPECT_THAT(run("queens check '1 2 3 4'").out, HasSubstr("and 1 more"));
  expect_answer(
      "printf '1 3 0 .\\n1 3 0 2\\n' | queens check -",
      "board 1: incomplete: 1 empty row\n  no queen in row 3\n2 boards: 1 solution for 4 queens, 1 not\n", 1);
  EXPECT_THAT(run("queens check '1 2 3 4' --json").out,
              HasSubstr(R"("is_solution":false,"attacks":{"total":"6")"));
}

TEST(ConvertVerb, ReadsFilesAsTheOptionsSay) {
  Shell shell;
  shell.write("two boards.txt", ". 2 . .\n2 4 1 3\n");
  EXPECT_TRUE(refused(shell.run("queens convert 'two boards.txt'"), "two boards.txt: line 1 could count"));
  EXPECT_EQ(shell.run("queens convert 'two boards.txt' --base 1").out, ". 1 . .\n1 3 0 2\n");
  EXPECT_EQ(shell.run("queens convert 'two boards.txt' --base 1 --board 2 --transpose --format list").out,
            "2 0 3 1\n");
  EXPECT_TRUE(refused(shell.run("queens count 'two boards.txt' --base 1"), "--board"));
  EXPECT_TRUE(refused(shell.run("queens convert 'two boards.txt' --base 1 --board 3"), "from 1 to 2"));
  EXPECT_TRUE(refused(shell.run("queens convert 'two boards.txt' --base 1 --format svg"), "only one board"));
}

TEST(ConvertVerb, FallsBackOnJsonOnlyIfNoFormatIsAskedFor) {
  EXPECT_THAT(run("queens convert 40 --block 1,2").out, HasSubstr(R"("blocked":[[1,2]])"));
  EXPECT_TRUE(refused(run("queens convert 40 --block 1,2 --format list"), "cannot hold blocked squares"));
}

TEST(CountVerb, TakesALargeBoardWithFewOpenRows) {
  const std::string board =
      "queens solve 100 --seed 1 | awk '{for (i = 5; i <= NF; i += 5) $i = \".\"; print}' | ";
  const Outcome listed = run(board + "queens list - --base 0 | awk 'END {print NR}'");
  EXPECT_NE(listed.out, "0\n");
  expect_answer(board + "queens count - --base 0", listed.out);
  EXPECT_TRUE(refused(run("queens count 100 --queen 0,0"), "pin more queens"));
}

TEST(ProblemArguments, SaysWhatWouldWork) {
  for (const std::string board : {"1 3 0 2", "[1, 3, 0, 2]", "b4 d5"})
    EXPECT_TRUE(refused(run("queens check " + board), "put a board in quotes"));
  EXPECT_TRUE(refused(run("queens check a.txt b.txt"), "see 'queens check --help'"));
  EXPECT_THAT(run("queens check out.txt").err, StartsWith("queens: no such file: 'out.txt'"));
  EXPECT_TRUE(refused(run("queens solve '0 2 4 1 3' --size 8"), "pad the list with a ."));
  EXPECT_TRUE(refused(run("queens solve '" QUEENS_SOURCE_DIR "/tests/lesson/data/version-1.lesson'"),
                      "lessons are for 'queens watch FILE' and 'queens trace FILE'"));
}

TEST(ProblemArguments, RefusesWhatMakesNoSense) {
  for (const std::string size : {"0", "-1", "abc", "8.5", "8,5", "1e99", "100000001", "missing/file.txt"}) {
    EXPECT_TRUE(refused(run("queens solve " + size), size));
  }
  EXPECT_TRUE(refused(run("queens solve ."), "folder"));
  EXPECT_TRUE(refused(run("queens solve --queen i1"), "off a board of size 8"));
  EXPECT_TRUE(refused(run("queens solve --queen 44"), "not a square"));
  EXPECT_TRUE(refused(run("queens solve --time-limit soon"), "seconds"));
  EXPECT_TRUE(refused(run("queens solve --seed 1 --method first"), "--seed"));
  EXPECT_TRUE(refused(run("queens solve --queen a1 --method construct"), "empty board"));
  EXPECT_TRUE(refused(run("queens list --queen a1 --unique"), "empty board"));
  EXPECT_TRUE(refused(run("queens check -", "n = 1000000000000\ninit = [[0,0]]"), "too large"));
}

}  // namespace
}  // namespace queens::test
