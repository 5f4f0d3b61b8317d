// Your code, where there is an editor.
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

struct Programs : ::testing::Test {
  void SetUp() override { user.press("Your code"); }
  static std::string source_of(User& someone) { return someone.app.view().editor->source; }

  User user{{.browser = true}};
  const std::string recording = file_of_tests("program/data/recording-1.queens");
  const std::string recorded_source = homework::read_recording(recording).program.sources[0].text;
};

TEST_F(Programs, StartOverIsUndoneWithAButtonAndAfterAReloadFromTheList) {
  user.app.edit_program("mine", "6");
  user.press("Start over");
  EXPECT_THAT(source_of(user), HasSubstr("What about the diagonals?"));
  Reloaded later(user);
  later.run("code.programs", "0");
  EXPECT_EQ(source_of(later), "mine");
  user.press("Undo");
  EXPECT_EQ(user.app.view().editor->input, "6");
  EXPECT_EQ(user.copied("code.download"), "mine");
}

TEST_F(Programs, ARunOpensOnItsVerdictAndOutlastsAReload) {
  user.app.edit_program(recorded_source, "");
  user.press("Run");
  EXPECT_EQ(user.effects.back().kind, Effect::Kind::run_program);
  user.app.finish_run(recording, "");
  EXPECT_THAT(user.said(), StartsWith("Not taken back"));
  EXPECT_GE(user.app.view().editor->marked, 0);
  const std::string link = user.app.view().link;
  EXPECT_THAT(Reloaded(user).said(), StartsWith("Not taken back"));
  user.press("Play");
  user.return_to(link);
  EXPECT_THAT(user.said(), StartsWith("Not taken back"));
}

TEST_F(Programs, WhatIsTypedDuringARunStays) {
  user.app.edit_program(recorded_source, "");
  user.press("Run");
  user.app.edit_program("# more\n" + recorded_source, "");
  user.app.finish_run(recording, "");
  EXPECT_THAT(source_of(user), StartsWith("# more"));
  EXPECT_THAT(user.said(), HasSubstr("The code has changed since this run"));
  EXPECT_EQ(user.app.view().editor->marked, -1);
}

TEST_F(Programs, AnOpenedRecordingFileOrPasteBringsItsOwnCode) {
  user.app.edit_program("mine", "");
  user.paste(recording, "run.queens");
  EXPECT_EQ(source_of(user), recorded_source);
  user.press("Undo");
  user.paste("x = 1\n", "lab.py");
  EXPECT_EQ(user.app.view().title, "lab.py");
  user.press("Learn");
  user.paste("def solve(n):\n    return [1, 3, 0, 2]\n");
  EXPECT_THAT(source_of(user), StartsWith("def solve"));
  EXPECT_EQ(user.control("code.programs").options.size(), 4U);
}

}  // namespace
}  // namespace queens::pages
