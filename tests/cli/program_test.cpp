// What all verbs have in common.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Program, NamesItsVerbsWhenGivenNoneOrAWrongOne) {
  EXPECT_TRUE(refused(run("queens"), "count"));
  EXPECT_TRUE(refused(run("queens cuont 8"), "unknown command 'cuont'"));
}

TEST(Program, RefusesWhatItDoesNotKnow) {
  EXPECT_TRUE(refused(run("queens count 8 --fast"), "unknown option '--fast'"));
  EXPECT_TRUE(refused(run("queens count 8 9"), "'9'"));
  EXPECT_TRUE(refused(run("queens count --threads"), "--threads"));
  EXPECT_TRUE(refused(run("queens count --threads 1 --threads 2"), "--threads is given 2 times"));
  EXPECT_TRUE(refused(run("queens count --threads 'a\nb'"), "'a b'"));
}

TEST(Program, GivesHelpAndItsVersion) {
  EXPECT_THAT(run("queens count --help").out, HasSubstr("Examples:\n  queens count"));
  EXPECT_THAT(run("queens --version").out, StartsWith("queens 1."));
}

TEST(Program, SaysWhenItsAnswerCannotBeWritten) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  EXPECT_TRUE(refused(run("queens count 8 >/dev/full"), "cannot write to standard output", 3));
}

TEST(Program, TakesHelpAsAVerb) {
  for (const std::string verb : {"", "count", "runs", "runs merge"}) {
    const Outcome outcome = run("queens help " + verb);
    EXPECT_EQ(outcome.status, 0) << verb;
    EXPECT_EQ(outcome.out, run("queens " + verb + " --help").out);
  }
  EXPECT_EQ(run("queens runs help audit").out, run("queens runs audit --help").out);
  EXPECT_TRUE(refused(run("queens help cuont"), "unknown command 'cuont'"));
}

}  // namespace
}  // namespace queens::test
