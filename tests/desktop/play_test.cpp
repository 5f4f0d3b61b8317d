#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include "desktop/window.hpp"

namespace queens::desktop {
namespace {

using ::testing::HasSubstr;

class Play : public Window {
 protected:
  void SetUp() override {
    Window::SetUp();
    click("Play");
  }
};

TEST_F(Play, TheGameIsOnTheDiskAtOnceAndOutlastsTheWindow) {
  for (const int row : {0, 1}) click_square({row, 2 * row});
  QFile file(settings.fileName());
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  EXPECT_TRUE(file.readAll().contains("moves"));
  click("Larger board");
  open_window();
  start({});
  click("Play");
  click("Undo");
  EXPECT_EQ(queens_shown(), 2);
  click("Undo");
  EXPECT_EQ(queens_shown(), 1);
}

TEST_F(Play, ThreeQueensInALineAreThreePairsAndAClickTakesOneOff) {
  for (const int index : {0, 2, 5}) click_square({index, index});
  EXPECT_THAT(words("Explanation"), HasSubstr("3 attacking pairs"));
  EXPECT_EQ(board().picture().attacks.size(), 3U);
  click_square({2, 2});
  EXPECT_EQ(queens_shown(), 2);
  click("Undo");
  EXPECT_EQ(queens_shown(), 3);
  press(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_EQ(queens_shown(), 2);
}

TEST_F(Play, WorksFromTheKeyboard) {
  press(Qt::Key_Right, {}, 2);
  press(Qt::Key_Return);
  press(Qt::Key_Down);
  press(Qt::Key_X);
  EXPECT_EQ(board().picture().at({0, 1}).piece, lesson::SquareLook::Piece::queen);
  EXPECT_EQ(board().picture().at({1, 1}).mark, lesson::SquareLook::Mark::ruled_out);
}

TEST_F(Play, SaysInHowManyWaysOrWhichQueenSpoilsIt) {
  click_square({0, 0});
  click("Can it be completed?");
  EXPECT_TRUE(says("Explanation", "in 4 ways"));
  type("Size", "4");
  click_square({0, 0});
  press(Qt::Key_C);
  EXPECT_TRUE(says("Explanation", "The queen on row 1, column 1 spoils it"));
}

TEST_F(Play, HintsSolveAPuzzle) {
  click("New puzzle");
  ASSERT_TRUE(says("Explanation", "exactly one way"));
  for (int queens = queens_shown(); queens < 8; ++queens) {
    click("Hint");
    ASSERT_TRUE(says("Explanation", "Hint 1 of 3"));
    press(Qt::Key_H, {}, 3);
  }
  EXPECT_THAT(words("Explanation"), HasSubstr("A solution!"));
  type("Size", "3");
  press(Qt::Key_N);
  EXPECT_TRUE(says("Explanation", "no easy puzzle of size 3"));
}

TEST_F(Play, PastingABoardChecksIt) {
  QGuiApplication::clipboard()->setText("[2, 4, 1, 3]");
  press(Qt::Key_V, Qt::ControlModifier);
  EXPECT_THAT(words("Explanation"), HasSubstr("A solution!"));
  press(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), ".Q..\n...Q\nQ...\n..Q.\n");
}

TEST_F(Play, UntouchedPagesFollowTheSizeLastChosen) {
  type("Size", "5");
  click("Browse");
  EXPECT_EQ(words("Size"), "5");
  click("Learn");
  EXPECT_EQ(words("Size"), "5");
  type("Size", "6");
  click("Play");
  EXPECT_EQ(board().picture().size, 6);
}

TEST_F(Play, ASizeChosenElsewhereDiscardsNothing) {
  click_square({0, 0});
  click("Learn");
  type("Size", "5");
  press(Qt::Key_Right);
  click("Play");
  EXPECT_EQ(words("Size"), "8");
  EXPECT_EQ(queens_shown(), 1);
  click("Browse");
  EXPECT_EQ(words("Size"), "5");
  type("Size", "6");
  click("Learn");
  EXPECT_EQ(words("Size"), "5");
  click("Play");
  type("Size", "7");
  act([](pages::App& model) { model.open_text(R"({"format": "queens-lesson", "version": 1, "n": 4})"); });
  EXPECT_EQ(words("Size"), "4");
}

TEST_F(Play, HelpFollowsThePageAndCloses) {
  click("Keys and symbols");
  EXPECT_TRUE(has_control("Keys for Play"));
  act([](pages::App& model) { model.run("browse"); });
  EXPECT_TRUE(has_control("Keys for Browse"));
  EXPECT_FALSE(has_control("Keys for Play"));
  static_cast<QAbstractButton*>(control("Close"))->click();
  EXPECT_FALSE(has_control("Keys for Browse"));
}

class Browse : public Window {
 protected:
  void SetUp() override {
    Window::SetUp();
    click("Browse");
  }
  const pages::Gallery& gallery() const { return app().browse().gallery(); }
  QScrollBar* bar() const { return static_cast<PanelView*>(control("Solutions"))->verticalScrollBar(); }
};

TEST_F(Browse, GroupsNinetyTwoIntoTwelve) {
  EXPECT_TRUE(eventually([&] { return gallery().complete() && says("Explanation", "92 solutions"); }));
  EXPECT_EQ(gallery().found(), 92);
  click("Group by symmetry");
  EXPECT_TRUE(eventually([&] { return gallery().complete() && says("Explanation", "12 families"); }));
  EXPECT_EQ(gallery().found(), 12);
}

TEST_F(Browse, OffersToScrollOnlyWhenThereIsMore) {
  EXPECT_TRUE(eventually([&] { return bar()->isEnabled(); }));
  type("Size", "4");
  ASSERT_TRUE(eventually([&] { return gallery().complete(); }));
  EXPECT_FALSE(bar()->isEnabled());
}

TEST_F(Browse, TurnsASolutionIntoItsRelatives) {
  ASSERT_TRUE(eventually([&] { return gallery().complete(); }));
  click("Solutions", gallery().layout().tile(1).centre());
  EXPECT_EQ(gallery().selected(), 1);
  EXPECT_EQ(words("Selected"), "Number 1 in a family of 8");
  click("Mirror left to right");
  EXPECT_EQ(words("Selected"), "Number 8 in a family of 8");
}

TEST_F(Browse, FindsSolutionsOnlyAsTheyAreScrolledTo) {
  type("Size", "14");
  ASSERT_TRUE(eventually([&] { return says("Explanation", "365,596 solutions") && gallery().found() > 0; }));
  EXPECT_LT(gallery().found(), 500);
  bar()->setValue(bar()->maximum() / 100);
  EXPECT_TRUE(eventually([&] { return gallery().found() > 3650; }));
  EXPECT_LT(gallery().found(), 4500);
}

TEST_F(Browse, ALongCountCanBeFollowedAndStopped) {
  type("Size", "21");
  click("Start or stop counting");
  EXPECT_THAT(words("Explanation"), HasSubstr("%"));
  click("Start or stop counting");
  EXPECT_THAT(words("Explanation"), HasSubstr("Stopped"));
}

}  // namespace
}  // namespace queens::desktop
