// The report, used as a stranger would: by running the commands that it gives.
#include "store/fixture.hpp"

namespace queens::store {
namespace {

/// The indented command in the file REPORT that has this word.
std::string command_with(const std::string& word) { return "grep '^    .*" + word + "' REPORT"; }

TEST_F(SavedCount, AReportHasWhatOneWouldPublish) {
  output("queens count 12 --save a.db && queens runs audit a.db --sample 3 --seed 7");
  const std::string report = output("queens runs report a.db | tee REPORT");
  for (const std::string text : {"The total is **14200**", "OEIS A000170", "3 by a plain audit",
                                 "--seed 7 --sample 3", "H = 80 ", "T = 8.", "1787 distinct solutions"}) {
    EXPECT_THAT(report, HasSubstr(text));
  }
  const std::string hash = output(command_with("sha256sum") + " | sh | cut -c-64 | tr -d '\\n'");
  EXPECT_THAT(report, HasSubstr("SHA-256 is " + hash + ","));

  // Another count of the same job has the same table.
  output("queens count 12 --save b.db --threads 3");
  EXPECT_THAT(output("queens runs report b.db --table t.csv"),
              AllOf(HasSubstr(hash), Not(HasSubstr("first_unit"))));
  EXPECT_THAT(output("sha256sum t.csv"), HasSubstr(hash));
  EXPECT_EQ(output("awk -F, 'NR > 1 { sum += $4 } END { print sum }' t.csv"), "14200\n");
  EXPECT_TRUE(refused(run("queens runs report b.db --table a.db"), "--force"));
}

TEST_F(SavedCount, AStrangerRecountsAnyBatchWithoutTheFile) {
  write("excluded.json", "n = 11\ninit = [[0,3]]\ndiags = [[7,1]]\n");
  for (const std::string problem : {"12", "13 --queen 0,1 --block 4,4", "excluded.json"}) {
    output("queens count " + problem +
           " --save a.db && queens runs report a.db --table t.csv >REPORT && rm a.db");
    const std::string recipe = output(command_with("recount") + " | sed 's/ --units.*//' | tr -d '\\n'");
    const std::string rows = "sed -n '2p;3p;$p' t.csv | uniq | ";
    for (const std::string method : {"fast", "plain"}) {
      std::string recount = rows + "while IFS=, read -r _ first last _; do ";
      recount.append(recipe).append(" --units $first-$last --method ").append(method).append("; done");
      EXPECT_EQ(output(recount), output(rows + "cut -d, -f4")) << problem;
    }
  }
  EXPECT_TRUE(refused(run("queens runs recount 12 --numbering other --units 0"), "no numbering 'other'"));
  EXPECT_TRUE(refused(run("queens runs recount 12"), "--numbering and --units"));
}

TEST_F(SavedCount, AReportHidesNothingThatSpeaksAgainstTheCount) {
  output("queens count 12 --part 1/2 --save a.db");
  EXPECT_THAT(output("queens runs report a.db"),
              AllOf(HasSubstr("not complete"), Not(HasSubstr("The total is"))));
  output("queens count 12 --save a.db");
  miscount("a.db", 3);
  run("queens runs audit a.db --all");
  const test::Outcome report = run("queens runs report a.db");
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.out,
              AllOf(HasSubstr("DIFFERS"), HasSubstr("Batch 3 is disputed"), HasSubstr("**it is not**")));
  EXPECT_THAT(output("queens runs audit a.db --sample 0 --redo && queens runs report a.db"),
              HasSubstr("put right: 1 result"));
}

TEST_F(SavedCount, AReportOnALargeBoardChecksTheQuarterTurnAndKeepsTextAsText) {
  for (const int extra : {0, 2}) {
    const std::string name = std::to_string(extra);
    {
      CountFile file(path(name), {Board{24}, "made `up`", Layout({{{0, 1}, 1, 1}})});
      file.update({}, [&] { file.add({0, BigCount(227514171973736) + extra, 1, {.host = "<b>|\n# x"}}); });
    }
    EXPECT_THAT(run("queens runs report " + name).out,
                AllOf(HasSubstr(extra == 0 ? "by 4: they do." : "**they do not**"),
                      HasSubstr("| \\<b\\>\\| # x |"), HasSubstr("--numbering 'made `up`'")));
  }
}

}  // namespace
}  // namespace queens::store
