#include <set>

#include "board/random.hpp"
#include "draw/recorder.hpp"
#include "lesson/search_track.hpp"
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Commands, HaveNamesAndKeysOfTheirOwn) {
  for (const bool browser : {false, true}) {
    for (const char* link : {"algorithm=repair&compare=backtrack&queens=0,0&panels=chart", "predict=true",
                             "algorithm=hill&compare=genetic&panels=experiment&runs=1", "page=play",
                             "page=browse", "page=code", "course=first&stop=4"}) {
      User user({.browser = browser});
      user.open(link);
      std::set<std::string> seen;
      for (const Control& control : user.app.view().controls) {
        EXPECT_TRUE(seen.insert(control.id).second) << control.id;
        for (const std::string& key : control.keys) EXPECT_TRUE(seen.insert(key).second) << key;
        if (!browser && !control.menu.empty() && control.kind <= Control::Kind::choice) {
          EXPECT_FALSE(control.keys.empty() || control.name.empty()) << control.id;
        }
      }
      EXPECT_EQ(seen.contains("Ctrl+T"), !browser);
    }
  }
}

TEST(Commands, AnySequenceLeavesAViewThatPaintsAndALinkThatReopensIt) {
  Random random(1);
  User user({.browser = true, .count_shares = 3});
  for (int move = 0; move < 1500; ++move) {
    const View before = user.app.view();
    const Control& control =
        before.controls[random.below(static_cast<std::uint32_t>(before.controls.size()))];
    const Panel& panel = before.panels[random.below(static_cast<std::uint32_t>(before.panels.size()))];
    if (control.id.ends_with("larger") || control.id.find("export") != std::string::npos ||
        control.id.ends_with("make"))
      continue;
    user.app.run(control.id, std::to_string(random.below(7)));
    const draw::Point at{1.0 * random.below(480), 1.0 * random.below(480)};
    if (user.shows(panel.id)) {
      for (const auto kind : {Input::Kind::press, static_cast<Input::Kind>(random.below(9))})
        user.app.input(panel.id, {kind, at, 2, "Up"});
    }
    user.wait(300ms);
    const View view = user.app.view();
    draw::Recorder canvas;
    for (const Panel& shown : view.panels) user.app.paint(shown.id, canvas);
    ASSERT_FALSE(canvas.marks.empty());
    ASSERT_THAT(view.notice, Not(::testing::ContainsRegex("vector|array|optional|stopped:")));
    if (move % 10 != 0 || (view.page == "learn" && user.app.learn().scene().lesson.predict)) continue;
    User other;
    other.open(view.link);
    ASSERT_EQ(other.app.view().link, view.link);
  }
}

TEST(Learn, ComparingBeginsWithAnotherAlgorithmAndShowsBothTrees) {
  for (const std::string& algorithm : lesson::algorithm_names()) {
    User user;
    user.open("predict=true&algorithm=" + algorithm);
    user.run("learn.compare");
    const lesson::Lesson lesson = user.app.learn().scene().lesson;
    EXPECT_TRUE(!lesson.rival.empty() && lesson.rival != algorithm && !lesson.predict);
    EXPECT_TRUE(user.shows("tree0") && user.shows("tree1"));
  }
}

TEST(Learn, ADoubleClickIsOneGuessAndAFinishedQuizHasAResult) {
  User user;
  user.open("n=2&predict=true");
  user.click({0, 0}, 150ms);
  user.click({0, 0});
  EXPECT_EQ(user.app.learn().score(), (lesson::Score{1, 1, 1}));
  EXPECT_FALSE(user.control("learn.result").in_bar);
  for (const Square square : {Square{1, 1}, {0, 0}, {0, 1}, {0, 1}}) user.click(square);
  user.press("Copy the result");
  EXPECT_THAT(user.effects.back().text, HasSubstr("Backtracking, 2 queens: 3 of 4 answers right first time"));
}

TEST(Learn, AnotherLessonAtTheSameStepMarksItsOwnLine) {
  User user;
  user.open("n=8&step=17&panels=code");
  const int marked = user.app.view().code.marked;
  user.open("n=4&step=17");
  EXPECT_NE(user.app.view().code.marked, marked);
  EXPECT_THAT(user.app.view().code.lines.at(user.app.view().code.marked), HasSubstr("search(row + 1)"));
}

TEST(Learn, EscapeNeverRewindsAndAPinIsSaidToChangeTheCode) {
  User user;
  user.click({2, 2});
  EXPECT_THAT(user.said(), HasSubstr("With pins or blocks the code"));
  user.press("Step", 3);
  user.run("escape");
  EXPECT_EQ(user.app.learn().scene().step(), 3U);
  EXPECT_EQ(user.effects.back().kind, Effect::Kind::leave_full_screen);
}

TEST(Learn, TheChartHasTheTracesNumbers) {
  User user;
  user.press("Chart");
  user.run("learn.measure", "2");
  const auto track = lesson::follow(lesson::Lesson{{20}}.searches()[0]);
  track->run_to(lesson::last_step);
  const View view = user.app.view();
  EXPECT_THAT(std::ranges::find(view.panels, "chart", &Panel::id)->description,
              HasSubstr("Backtracking: " + with_commas(track->now().step) + " at n = 20."));
}

TEST(Play, DraggingMovesAQueenAndMissingLeavesHer) {
  User user;
  user.open("page=play&placed=1,1");
  user.drag({1, 1}, {2, 5});
  user.drag({4, 4}, {5, 5});
  EXPECT_EQ(user.app.play().board().queens, (std::vector<Square>{{2, 5}}));
}

TEST(Play, AHardHintDrawsItsChainAsGhosts) {
  User user;
  user.run("play");
  user.run("play.difficulty", "2");
  user.press("New puzzle");
  std::size_t longest = 0;
  for (int asked = 0; asked < 100 && user.said().find("A solution!") == std::string::npos; ++asked) {
    user.press("Hint");
    const lesson::Picture& picture = user.pad().picture();
    longest = std::max(longest, picture.ghosts.size());
    ASSERT_EQ(picture.ghosts.empty(), !picture.dead_row && !picture.dead_column);
    ASSERT_LT(user.app.view().captions[0].text.size(), 130U);
  }
  EXPECT_GE(longest, 2U);
  EXPECT_THAT(user.said(), HasSubstr("A solution!"));
}

TEST(Play, ABadBoardDoesNotHideBehindAGoodOne) {
  User user;
  user.run("play");
  user.app.open_text("[1, 3, 0, 2]\n[0, 1, 2, 3]\n");
  EXPECT_THAT(user.said(), HasSubstr("6 attacking pairs"));
  EXPECT_EQ(user.app.view().notice, "This is board 2 of 2: the first that is not a solution.");
}

TEST(Browse, SharesOfACountAddUp) {
  for (const int shares : {1, 2, 7}) {
    User user({.count_shares = shares});
    user.open("n=16&page=browse&grouped=true");
    user.press("Count");
    EXPECT_THAT(user.said(), HasSubstr("1,846,955 families"));
  }
}

TEST(Browse, ALinkFindsItsSolutionAndAFailedJobIsReported) {
  User user;
  user.open("n=10&page=browse&solution=724");
  EXPECT_EQ(user.app.browse().board(), to_board({9, 7, 4, 2, 0, 5, 1, 8, 6, 3}));
  user.app.run("browse.count");
  user.app.deliver(user.app.take_effects().back().job, Failed{"there is not enough memory"}, true);
  EXPECT_THAT(user.said(), HasSubstr("The count failed."));
  EXPECT_EQ(user.app.view().notice, "There is not enough memory");
}

TEST(Opening, TroubleIsANoticeAndChangesNothing) {
  User user;
  user.open("n=5&step=7");
  const std::string link = user.app.view().link;
  user.app.open_link("n=500");
  EXPECT_THAT(user.app.view().notice, HasSubstr("This link cannot be opened"));
  user.app.open_text("no board here", "<b>.txt");
  EXPECT_THAT(user.app.view().notice, HasSubstr("Cannot open '<b>.txt'"));
  user.app.run("learn.size", "1,2");
  EXPECT_THAT(user.app.view().notice, HasSubstr("from 1 to 32"));
  EXPECT_EQ(user.app.view().link, link);
}

}  // namespace
}  // namespace queens::pages
