// Your code, where there is an editor.
#include "pages/code/languages.hpp"
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// What the front end would have reported of this run.
RunReport report_of(const std::string& recording) {
  const std::size_t events = recording.find('\n', recording.find('\n') + 1) + 1;
  return {recording.substr(events, recording.rfind("end") - events),
          homework::read_recording(recording).output};
}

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
  user.app.finish_run(report_of(recording));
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
  user.app.finish_run(report_of(recording));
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

TEST_F(Programs, TheLanguageOfEverySampleIsToldFromItsText) {
  int count = 0;
  for (const char* folder : {"samples/programs", "samples/styles"}) {
    std::istringstream table(file_of_tests(std::string(folder) + "/expected.csv"));
    for (std::string row; std::getline(table, row);) {
      const std::string name = row.substr(0, row.find(','));
      const auto language = homework::language_of(name);
      if (!language) continue;
      const auto told = language_in(file_of_tests(folder + ("/" + name)));
      EXPECT_EQ(told, language) << name;
      ++count;
    }
  }
  EXPECT_GT(count, 40);
  for (const homework::LanguageRow& row : homework::languages)
    EXPECT_EQ(language_in(starter_for(row.language).source), row.language);
  for (const char* board : {"[1, 3, 0, 2]", ". Q .\n# . .", "b1 d2 a3 c4"}) EXPECT_FALSE(language_in(board));
}

TEST_F(Programs, APasteChangesTheLanguageAndTypingDoesNot) {
  user.app.edit_program("#include <iostream>\nint main() {}\n", "");
  EXPECT_EQ(user.app.view().title, "program.cpp");
  user.run("code.language", "1");
  user.app.edit_program("#include <iostream>\nint main() { }\n", "");
  EXPECT_EQ(user.app.view().title, "program.c");
  user.run("code.language", "4");
  EXPECT_THAT(source_of(user), HasSubstr("function isSafe"));
  user.app.edit_program("public class Board { public static void main(String[] all) {} }", "");
  EXPECT_THAT(user.said(), HasSubstr("java QueensRecorder.java Board.java"));
  EXPECT_EQ(user.control("code.programs").options.size(), 2U);
}

TEST_F(Programs, SeveralFilesAreKeptAndTheMarkFollowsTheRunIntoThem) {
  user.app.open_files({{"part.py", "def half(n):\r\n    return n / 0\r\n"},
                       {"main.py", "import part\npart.half(8)\n"},
                       {"report.pdf", "%PDF"}});
  user.app.edit_program(source_of(user), "", " -n  8 ");
  Reloaded later(user);
  EXPECT_THAT(later.control("code.file").options, ::testing::ElementsAre("main.py", "part.py"));
  EXPECT_THAT(later.copied("code.run"), HasSubstr(R"("arguments":["-n","8"])"));
  later.app.finish_run({"c 1 <module>\nl 2\nc 3 half\nl 4\ne crashed 4 \"ZeroDivisionError\"\n"});
  const Editor editor = later.app.view().editor.value_or(Editor{});
  EXPECT_EQ(editor.file, "part.py");
  EXPECT_EQ(editor.marked, 1);
  later.run("code.remove-file");
  later.app.add_file("part.py");
  EXPECT_EQ(source_of(later), "");
  later.app.add_file("../part.py");
  EXPECT_THAT(later.app.view().notice, HasSubstr("plain name"));
}

TEST_F(Programs, ANotebookOpensAsPython) {
  user.paste(R"({"cells": [{"cell_type": "code", "source": ["n = 8"]}], "nbformat": 4})", "lab.ipynb");
  EXPECT_EQ(user.app.view().title, "lab.py");
  EXPECT_THAT(user.copied("code.run"), HasSubstr("n = 8"));
}

TEST_F(Programs, AProgramThatWantsInputIsAskedAndThenTriedWithOtherSizes) {
  user.app.edit_program("n = int(input('Size? '))\n", "");
  user.press("Run");
  user.app.finish_run({"c 1 <module>\nl 1\np 6\ni\ne crashed 1 \"EOFError\"\n", "Size? "});
  user.wait();
  EXPECT_EQ(user.effects.back().kind, Effect::Kind::ask_input);
  EXPECT_EQ(user.effects.back().text, "Size?");
  user.app.add_input("4");
  user.app.finish_run({"c 1 <module>\nl 1\nv 0 n 4\ne exited 0 \"\"\n", "[1, 3, 0, 2]\n"});
  user.wait();
  EXPECT_THAT(user.effects.back().text, HasSubstr(R"("input":"5")"));
  EXPECT_THAT(user.said(), HasSubstr("n = 5"));
  user.app.finish_run({});
  EXPECT_THAT(user.said(), StartsWith("Correct"));
}

}  // namespace
}  // namespace queens::pages
