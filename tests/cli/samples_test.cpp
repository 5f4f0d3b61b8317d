// The files of tests/samples, and how the verbs read.
#include <gmock/gmock.h>

#include <map>

#include <nlohmann/json.hpp>

#include "support/samples.hpp"
#include "support/shell.hpp"

namespace queens::test {
namespace {

using testing::HasSubstr;

std::string as_lines(std::string lists) {
  for (std::size_t bar = 0; (bar = lists.find(" | ")) != std::string::npos;) lists.replace(bar, 3, "\n");
  return lists.empty() ? "" : lists + '\n';
}

TEST(Samples, BoardsAreReadAndJudgedAsExpected) {
  const auto rows = expected_of("boards");
  ASSERT_EQ(rows.size(), 32U);
  const std::map<std::string, std::string> counts = {
      {"2 completions", "2\n"}, {"no completion", "0\n"}, {"65 solutions", "65\n"}};
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    const std::string file = " '" + samples + "boards/" + row[0] + "'";
    const std::string& result = row[2];
    const Outcome list = run("queens convert --format list" + file);
    const std::string lines = as_lines(row[1]);
    EXPECT_EQ(list.out, lines);
    EXPECT_EQ(list.status, lines.empty() ? 2 : 0);

    const std::string verdict = result.substr(0, result.find(';'));
    const Outcome checked = run("queens check" + file);
    if (verdict.starts_with("error: ")) {
      EXPECT_TRUE(refused(checked, verdict.substr(7)));
      continue;
    }
    EXPECT_EQ(checked.status, verdict == "solution" || verdict == "two solutions" ? 0 : 1);
    if (verdict.starts_with("not") || verdict == "incomplete") {
      EXPECT_THAT(checked.out, HasSubstr(verdict));
    }
    for (const auto& [words, count] : counts) {
      if (!result.ends_with(words)) continue;
      EXPECT_EQ(run("queens count" + file).out, count);
    }
  }
}

TEST(Samples, PrintoutsAreReadAndJudgedAsExpected) {
  const auto rows = expected_of("printouts");
  ASSERT_EQ(rows.size(), 25U);
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    const std::string arguments = " '" + samples + "printouts/" + row[0] + "' " + row[1];
    const Outcome checked = run("queens check --json" + arguments);
    EXPECT_EQ(std::to_string(checked.status), row[2]) << checked.err;
    if (checked.status == 2) {
      EXPECT_TRUE(refused(checked, "line 2"));
      continue;
    }
    EXPECT_THAT(checked.out, HasSubstr(R"("boards":")" + row[3] + '"'));
    const Outcome converted = run("queens convert --format list" + arguments);
    if (row[0] == "star-queens.txt") {
      EXPECT_THAT(converted.err, HasSubstr("cannot hold blocked squares"));
    } else {
      EXPECT_EQ(converted.out, as_lines(row[4]));
    }
  }
  EXPECT_THAT(run("queens check '" + samples + "printouts/unused-slot.txt'").err, HasSubstr("--base 1"));
}

TEST(Reading, TakesTheLastBoardOfAText) {
  const std::string reply = "First try: 1 3 0 9\nThen: 0 1 2 3\nSo the answer is $\\boxed{[1, 3, 0, 2]}$.\n";
  EXPECT_EQ(run("queens check - --board last", reply).out, "a solution for 4 queens\n");
  EXPECT_EQ(run("queens convert - --board last --format list", reply).out, "1 3 0 2\n");
  EXPECT_EQ(run("queens check - --board last", reply + "No, 0 1 2 3").status, 1);
  EXPECT_TRUE(refused(run("queens check - --board last", reply + "No, 1 3 0 9"), "line 4"));
}

TEST(Reading, ReportsABadRecordAsThatRecordsFailure) {
  const std::string records = R"({"id": "Ab ♛", "reply": "1 3 0 9"}
{"id": 2, "reply": "Not [0, 1, 2, 3] but [1, 3, 0, 2]"}
Connection lost.
{"id": 4, "reply": "cut sh
{"id": 5, "reply": "2 0 3 1"}
)";
  const Outcome outcome = run("queens check - --json --board last", records);
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  const nlohmann::json reports = nlohmann::json::parse(outcome.out).at("reports");
  ASSERT_EQ(reports.size(), 5U);
  for (int i = 0; i < 5; ++i) {
    EXPECT_EQ(reports[i].at("line"), i + 1);
    EXPECT_EQ(reports[i].at("is_solution"), i == 1 || i == 4);
    EXPECT_EQ(reports[i].contains("error"), i != 1 && i != 4);
  }
  EXPECT_EQ(reports[0].at("record").at("id"), "Ab ♛");
  EXPECT_THAT(run("queens check -", records).out, HasSubstr("board 1, on line 1: it holds 9"));
}

TEST(Reading, LeavesWholeJsonAfterAnError) {
  const Outcome outcome = run("queens check - --json", "1 3 0 2\n1 3 0 9\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(nlohmann::json::parse(outcome.out).at("error").get<std::string>(), HasSubstr("line 2"));
}

TEST(Reading, MeansTheSameAtAnyLength) {
  EXPECT_EQ(run("(queens list 11; echo 2680) | queens check -").out,
            "2680 boards: 2680 solutions for 11 queens\n");
  EXPECT_EQ(run("(queens list 12; echo 14200) | queens check -").out,
            "14200 boards: 14200 solutions for 12 queens\n");
  EXPECT_TRUE(refused(run("(queens list 6; echo 5) | queens check -"), "line 5 has a lone number"));
}

TEST(Reading, TakesWhateverListAndSolveWriteOfTheSmallestBoards) {
  for (const std::string how : {"--format list", "--format grid", "--format dots", "--format chess",
                                "--format fen", "--format json", "--json"}) {
    for (const std::string verb : {"solve", "list"}) {
      const auto checked = [&](const char* size) {
        return run(("queens " + verb).append(size).append(how).append(" | queens check -"));
      };
      EXPECT_EQ(checked(" 1 ").out, "a solution for 1 queen\n") << verb << how;
      EXPECT_EQ(checked(" 3 ").status, 2) << verb << how;
    }
  }
}

TEST(Reading, StopsAfterTheBoardThatWasAskedFor) {
  for (const std::string board : {"1 3 0 2", R"({"solution": [1, 3, 0, 2]})", ".Q..\n...Q\nQ...\n..Q."})
    EXPECT_EQ(run("yes '" + board + "' | queens convert - --board 2 --format list").out, "1 3 0 2\n");
  EXPECT_EQ(run("queens check - --board 1", "1 3 0 2\n2 0 o3 1\n").status, 0);
}

TEST(Reading, TakesANotationWhereverABoardIsRead) {
  for (const std::string verb : {"check", "convert", "solve", "list", "count", "trace"}) {
    EXPECT_TRUE(refused(run("queens " + verb + " - --from fen", "1 3 0 2"), "--from fen")) << verb;
    EXPECT_EQ(run("queens " + verb + " - --from list", "1 3 0 2").status, 0) << verb;
  }
  for (const std::string format : {"list", "grid", "dots", "chess", "fen", "json", "svg", "dimacs"})
    EXPECT_EQ(
        run(("queens solve 6 --format " + format).append(" | queens check - --from ").append(format)).status,
        0)
        << format;
}

TEST(CheckVerb, NamesSquaresAsTheInputDid) {
  EXPECT_THAT(run("queens check '0 0 . .'").out,
              HasSubstr("  (0,0) and (1,0) share a column\n  no queen in rows 2, 3"));
  EXPECT_THAT(run("queens check '4 4 . .'").out,
              HasSubstr("  (1,4) and (2,4) share a column\n  no queen in rows 3, 4"));
  EXPECT_THAT(run("queens check 'n=4: a4 a3'").out,
              HasSubstr("  a4 and a3 share a column\n  no queen in ranks 2, 1"));
}

}  // namespace
}  // namespace queens::test
