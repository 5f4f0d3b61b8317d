#include <gmock/gmock.h>

#include "support/samples.hpp"
#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string debug(const std::string& words) {
  return "queens debug --time-limit 300 '" + samples + "programs/'" + words;
}

TEST(Debug, ShowsTheLineAndTheBoard) {
  const Outcome outcome = run(debug("py18.py"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, StartsWith("attack: Line 14 went on"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(
   14 | out = out + extend(path + [col], n)

     0  1  2  3
   0 Q  .  .  .
   1 .  . [Q] .
   2 . [Q] .  .
   3 .  .  .  .

cause: `no_conflict([0, 2], 1)` said yes at line 6, but the queen on row 1, column 2 attacks row 2, column 1 along a rising diagonal. No line was seen to stop such an attack; line 5 stops those along the other diagonal.

    5 | return False

The board is `path`: 4 × 4, a column for each row so far.
)"));
}

TEST(Debug, HasAStatusForEachAnswer) {
  const Outcome masks = run(debug("py17.py --json -- 6"));
  EXPECT_EQ(masks.status, 0);
  EXPECT_THAT(masks.out,
              StartsWith(R"({"verdict":"correct","n":6,"board":null,"file":null,"line":null,"squares":[],)"));
  EXPECT_THAT(run(debug("py17.py -- 6")).out, HasSubstr("only the output was judged"));
  const Outcome starved = run(debug("py03.py"));
  EXPECT_EQ(starved.status, 3);
  EXPECT_THAT(starved.err, HasSubstr("--input"));
  EXPECT_EQ(run(debug("py03.py --input 4")).status, 0);
}

TEST(Debug, OpensASavedRecordingWithoutRunningIt) {
  const Shell shell;
  const Outcome first = shell.run(debug("py10.py --input 6 --json --save run.queens"));
  EXPECT_THAT(first.out, HasSubstr(R"("squares":[[1,2],[2,1]])"));
  EXPECT_EQ(shell.run("q=$(command -v queens); PATH=/nowhere $q debug run.queens --json").out, first.out);
  EXPECT_TRUE(
      refused(shell.run("head -c 2000 run.queens >cut.queens; queens debug cut.queens"), "cut short"));
  EXPECT_TRUE(refused(shell.run("queens debug run.queens --input 4"), "not run again"));

  shell.run(debug("py20.py --board game.cells --save named.queens"));
  EXPECT_THAT(shell.run("queens debug named.queens").out, HasSubstr("The board is `game.cells`"));
}

TEST(Debug, ReadsASourceAsEditorsSaveIt) {
  const Shell shell;
  std::string wide = "\xFF\xFE";
  for (const char letter : std::string("n = 4\r\nprint(1, 3, 0, 2)\r\n")) wide += {letter, '\0'};
  shell.write("-my solver.PY", wide);
  shell.write("random.py", "\xEF\xBB\xBF# caf\xE9\r\nimport helper\r\nn = 4\r\nprint(helper.answer)");
  shell.write("helper.py", "answer = [2, 0, 3, 1]");
  EXPECT_THAT(shell.run("queens debug './-my solver.PY'").out, StartsWith("correct"));
  EXPECT_THAT(shell.run("queens debug random.py").out, StartsWith("correct"));
}

TEST(Debug, RefusesWhatItCannotDo) {
  const Shell shell;
  for (const char* name : {"a.rb", "a.py", "A.java", "notes.txt"}) shell.write(name, "x = 1");
  EXPECT_TRUE(refused(shell.run("queens debug"), "a program is needed"));
  EXPECT_TRUE(refused(shell.run("queens debug absent.py"), "absent.py"));
  EXPECT_TRUE(refused(shell.run("queens debug a.rb"), "Java or JavaScript"));
  EXPECT_TRUE(refused(shell.run("queens debug a.py --board q"), R"(called "q")"));
  EXPECT_TRUE(refused(shell.run("queens debug a.py --save a.py"), "not a recording"));
  EXPECT_TRUE(refused(shell.run("queens debug a.py --save notes.txt"), "--force"));
  EXPECT_EQ(shell.read("notes.txt"), "x = 1");
  EXPECT_TRUE(
      refused(shell.run("q=$(command -v queens); PATH=/nowhere $q debug A.java"), "default-jdk-headless", 3));
}

}  // namespace
}  // namespace queens::test
