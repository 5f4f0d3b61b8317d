#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "support/samples.hpp"
#include "support/shell.hpp"

namespace queens::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(MarkVerb, GivesTheSamplesTheirMarks) {
  const std::map<std::string, std::string> words = {
      {"forty.txt", "52 solutions are missing, of 92; the first is 3 6 2 7 1 4 0 5."},
      {"one-repeated.txt", "one solution 92 times"},
      {"exception.txt", "3 solutions, then an exception: java.lang.ArrayIndexOutOfBoundsException"},
      {"aliased.txt",
       "All 92 boards are identical and empty, so the list was probably saved without a copy."},
      {"one-diagonal.txt", "Every attack is on a rising diagonal, so that test is probably missing"},
      {"wrong-size.txt", "for 4 queens, not 8"},
      {"empty.txt", "no output"},
      {"array-address.txt", "no board"},
      {"wrong-total.txt", "all 92 solutions, but states a total of 91"}};
  const Outcome outcome = run("queens mark '" + samples + "homework/handed-in' --size 8 --expect all --json");
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  const nlohmann::json report = nlohmann::json::parse(outcome.out);
  std::map<std::string, nlohmann::json> marks;
  for (const auto& mark : report["submissions"])
    marks[std::filesystem::path(mark["file"].get<std::string>()).filename()] = mark;
  const auto rows = expected_of("homework");
  ASSERT_EQ(rows.size(), 13U);
  EXPECT_EQ(marks.size(), rows.size());
  for (const auto& row : rows) {
    EXPECT_EQ(marks.at(row[0])["pass"], row[1] == "yes") << marks.at(row[0]);
    EXPECT_THAT(marks.at(row[0])["reason"].get<std::string>(),
                HasSubstr(row[1] == "yes" ? "all 92" : words.at(row[0])));
  }
  EXPECT_EQ(report["faults"][0], nlohmann::json({{"fault", "all-alike"}, {"submissions", "2"}}));
}

TEST(MarkVerb, FailsABadFileAlone) {
  Shell shell;
  const Outcome outcome = shell.run(
      "mkdir -p class/ann && cd class && queens list 4 > ann/out.txt && touch .hidden && mkfifo pipe && ln "
      "-s nowhere link && "
      "truncate -s 1T huge && printf 'PK\\3\\4' > essay.docx && cd .. && queens mark class --size 4 --expect "
      "all");
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  for (const char* line :
       {"pass  class/ann/out.txt", "FAIL  class/essay.docx: The output is not text",
        "FAIL  class/huge: The file is larger than 16 MiB", "FAIL  class/link", "FAIL  class/pipe",
        "5 submissions: 1 passed, 4 failed\n    4  cannot be read\n"}) {
    EXPECT_THAT(outcome.out, HasSubstr(line));
  }
  EXPECT_EQ(shell.run("queens mark class/ann class/ann/out.txt --size 4 --expect all").status, 0);
  EXPECT_EQ(shell.run("queens mark class/ann --size 4 --expect all --queen b4").status, 1);
}

TEST(MarkVerb, WritesATableAndNeverOverASubmission) {
  Shell shell;
  shell.write("=cmd.txt", "=1+1");
  shell.write("\xFF\x1B[2J.txt", "1 3 0 2");
  for (int time = 0; time < 2; ++time) {
    const Outcome outcome = shell.run("queens mark * --size 4 --expect one --csv marks.csv");
    EXPECT_THAT(outcome.out, HasSubstr("2 submissions"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("\x1B")));
    EXPECT_THAT(shell.read("marks.csv"), HasSubstr("\r\n'=cmd.txt,no,"));
  }
  EXPECT_TRUE(nlohmann::json::accept(shell.run("queens mark . --size 4 --expect one --json").out));
  EXPECT_TRUE(refused(shell.run("queens mark . --size 4 --expect one --csv =cmd.txt"), "one of the inputs"));
  EXPECT_EQ(shell.read("=cmd.txt"), "=1+1");
  const Outcome full = shell.run("queens mark =cmd.txt --size 4 --expect one --csv /dev/full");
  EXPECT_EQ(full.status, 3);
  EXPECT_THAT(full.out, HasSubstr("1 submission"));
}

TEST(MarkVerb, RefusesWhatMakesNoSense) {
  EXPECT_TRUE(refused(run("queens mark --size 8 --expect all"), "name the files"));
  EXPECT_TRUE(refused(run("queens mark . --expect all"), "--size"));
  EXPECT_TRUE(refused(run("queens mark . --size 8"), "--expect"));
  EXPECT_TRUE(refused(run("queens mark . --size 8 --expect all"), "no files"));
  EXPECT_TRUE(refused(run("queens mark gone --size 8 --expect all"), "no such file"));
  EXPECT_TRUE(refused(run("touch a; queens mark a --size 8 --expect all --csv gone/marks.csv"),
                      "there is no folder"));
  EXPECT_TRUE(refused(run("touch a; queens mark a --size 25 --expect all"), "solutions to compare"));
  EXPECT_TRUE(refused(run("touch a; queens mark a --size 8 --expect unique --queen a1"), "empty board"));
}

}  // namespace
}  // namespace queens::test
