#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::HasSubstr;

class OutputFiles : public ::testing::Test {
 protected:
  void SetUp() override { shell.run("mkdir class; echo 1 3 0 2 >class/ann.txt; echo 2 0 3 1 >class/bo.txt"); }
  Outcome mark(const std::string& rest, const std::string& first = "") const {
    return shell.run(first + "queens mark --size 4 --expect one " + rest);
  }

  Shell shell;
};

TEST_F(OutputFiles, AForgottenNameCostsNoSubmission) {
  EXPECT_TRUE(refused(mark("--csv class/*.txt"), "--force"));
  EXPECT_EQ(shell.read("class/ann.txt"), "1 3 0 2\n");
}

TEST_F(OutputFiles, NeverReplaceAnInputUnderAnyName) {
  shell.run("ln -s class/ann.txt soft; ln class/ann.txt hard");
  for (const std::string name : {"class/../class/ann.txt", "soft", "hard"})
    EXPECT_TRUE(refused(mark("class --force --csv " + name), "one of the inputs"));
  EXPECT_EQ(shell.read("class/ann.txt"), "1 3 0 2\n");
  shell.run("queens count 6 --save 6.db");
  EXPECT_TRUE(refused(shell.run("queens runs report 6.db --table 6.db --force"), "one of the inputs"));
  EXPECT_TRUE(refused(mark("class --csv 6.db"), "--force"));
}

TEST_F(OutputFiles, ReplaceTheirOwnUntilSomebodyChangesIt) {
  ASSERT_EQ(mark("class/ann.txt --csv marks.csv").status, 0);
  ASSERT_EQ(mark("class --csv marks.csv").status, 0);
  EXPECT_THAT(shell.read("marks.csv"), HasSubstr("bo.txt"));

  // Even an edit that keeps the length and the time.
  shell.run("cp -p marks.csv old; sed -i s/yes/YES/ marks.csv; touch -r old marks.csv");
  EXPECT_TRUE(refused(mark("class --csv marks.csv"), "--force"));
  EXPECT_THAT(shell.read("marks.csv"), HasSubstr("YES"));
  EXPECT_EQ(mark("class --csv marks.csv --force").status, 0);
  EXPECT_EQ(shell.read("marks.csv"), shell.read("old"));
}

TEST_F(OutputFiles, AFullDiskLeavesTheOldFileAndNoDraft) {
  ASSERT_EQ(mark("class --csv marks.csv").status, 0);
  const std::string table = shell.read("marks.csv");
  shell.run("for i in $(seq 60); do cp class/ann.txt class/$i.txt; done");
  const Outcome full = mark("class --csv marks.csv >/dev/null", "ulimit -f 1; ");
  EXPECT_TRUE(refused(full, "cannot write 'marks.csv'", 3));
  EXPECT_EQ(shell.read("marks.csv"), table);
  EXPECT_EQ(shell.run("ls -A").out, "class\nmarks.csv\n");
}

TEST_F(OutputFiles, KeepLinksPermissionsAndNeighbours) {
  shell.run("touch real; chmod 600 real; ln -s real link; echo mine >link.part");
  ASSERT_EQ(mark("class --csv link").status, 0);
  EXPECT_EQ(shell.run("readlink link; stat -c %a real; cat link.part").out, "real\n600\nmine\n");
  EXPECT_THAT(shell.read("real"), HasSubstr("ann.txt"));
  EXPECT_THAT(mark("class --csv /dev/stdout | cat").out, HasSubstr("file,pass"));
}

}  // namespace
}  // namespace queens::test
