#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>
#include <QTest>

#include "desktop/window.hpp"

namespace queens::desktop {
namespace {

using lesson::Action;
using ::testing::HasSubstr;
using Learn = Window;
using KnownFault = Window;

TEST_F(Learn, OpensPausedWithOnlyTheBoardAndRemembersThePanels) {
  EXPECT_FALSE(is_running());
  EXPECT_EQ(words("Pace"), "400 ms a step");
  EXPECT_FALSE(has_control("Code") || has_control("Call stack") || has_control("Search tree"));
  click("Show the code");
  press(Qt::Key_T);
  open_window();
  EXPECT_TRUE(has_control("Code") && has_control("Search tree"));
  EXPECT_FALSE(has_control("Call stack"));
}

TEST_F(Learn, AllViewsShowTheSameStep) {
  click("Show the code");
  press(Qt::Key_Right, {}, 4);
  EXPECT_THAT(words("Explanation"),
              HasSubstr("Row 1, column 0 is attacked along its column by the queen in row 0"));
  EXPECT_EQ(words("Code"), "if (is_safe(row, col)) {");
  EXPECT_EQ(board().picture().attacks.size(), 1U);
  click("Step back");
  press(Qt::Key_L);
  EXPECT_EQ(words("Code"), "if search(row + 1):");
  press(Qt::Key_L, Qt::ControlModifier, 2);
  click("Step forward");
  EXPECT_THAT(words("Explanation"), HasSubstr("Square a7"));
}

TEST_F(Learn, JumpsHaveButtons) {
  click("Next backtrack");
  EXPECT_EQ(scene().lanes[0].moment.event, (lesson::Event{Action::remove, {4, 3}}));
  click("Skip over the next call");
  EXPECT_EQ(scene().lanes[0].moment.event.square, (Square{4, 4}));
  click("Run until this call returns");
  EXPECT_THAT(words("Explanation"), HasSubstr("search(4) returns false"));
  click("Next solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("tests: 876. placements: 113. removals: 105. solution: 1."));
  click("Next solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("Solution 2!"));
  click("Previous solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("Solution 1!"));
}

TEST_F(Learn, ClickingACallShowsItsBoardAndClickingANodeGoesThere) {
  window->resize(1100, 760);
  press(Qt::Key_S);
  press(Qt::Key_T);
  press(Qt::Key_N);
  ASSERT_EQ(queens_shown(), 8);
  const draw::Rows rows =
      draw::stack_rows({0, 0, 100, 1.0 * viewport("Call stack")->height()}, scene().lanes[0], {});
  ASSERT_GT(rows.visible(), 8);
  click("Call stack", rows.box(2).centre());
  EXPECT_EQ(queens_shown(), 2);

  const pages::TreePad& tree = app().learn().tree_pad();
  const auto nodes = scene().lanes[0].tree.nodes;
  const auto folded = *std::ranges::find(nodes, true, &lesson::TreeNode::folded);
  click("Search tree", tree.layout().fold(folded).at(0.5, 0.7));
  const auto unfolded = scene().lanes[0].tree.nodes;
  EXPECT_GT(unfolded.size(), nodes.size());
  click("Search tree", tree.layout().centre(unfolded[2]));
  EXPECT_EQ(scene().step(), unfolded[2].branch.placed);
}

TEST_F(Learn, ComparesTwoAlgorithms) {
  press(Qt::Key_V, {}, 2);
  press(Qt::Key_End);
  EXPECT_THAT(words("Explanation"), HasSubstr("tests: 876."));
  EXPECT_THAT(words("Second explanation"), HasSubstr("Fewest choices · Finished"));
}

TEST_F(Learn, ComparingEndsPredictAndShowsEachSidesSteps) {
  press(Qt::Key_Q);
  press(Qt::Key_V);
  press(Qt::Key_Q);
  EXPECT_FALSE(scene().lesson.predict);
  press(Qt::Key_End);
  EXPECT_THAT(words("Explanation"), HasSubstr("steps: 1,322. tests: 876."));
  EXPECT_THAT(words("Second explanation"), HasSubstr("steps: 364. tests: 902."));
  press(Qt::Key_V, {}, static_cast<int>(lesson::algorithms().size()) - 1);
  EXPECT_FALSE(control("Predict the next move")->property("checked").toBool());
}

TEST_F(Learn, PredictKeepsAScore) {
  click("Predict the next move");
  click_square({0, 0});
  click_square({1, 0});
  EXPECT_THAT(words("Explanation"), HasSubstr("Not quite · try again. Row 1, column 0 is attacked"));
  EXPECT_THAT(words("Explanation"), HasSubstr("right first time: 1. asked: 2."));
}

TEST_F(Learn, TheSearchStartsFromPinsAndBlocks) {
  type("Size", "4");
  click_square({0, 1}, Qt::RightButton);
  click_square({3, 1});
  EXPECT_EQ(scene().lesson.board, (Board{4, {{3, 1}}, {{0, 1}}}));
  press(Qt::Key_End);
  EXPECT_EQ(board().picture().at({0, 2}).piece, lesson::SquareLook::Piece::queen);
}

TEST_F(Learn, FollowsTheSystemTheme) {
  const auto is_dark = [&] { return window->grab().toImage().pixelColor(200, 5).lightness() < 128; };
  const QPalette usual = QApplication::palette();
  QApplication::setPalette(QPalette(Qt::darkGray, QColor(30, 30, 30)));
  EXPECT_TRUE(eventually([&] { return is_dark(); }));
  QApplication::setPalette(usual);
  EXPECT_TRUE(eventually([&] { return !is_dark(); }));
}

TEST_F(Learn, EscapeLeavesFullScreenOrADropDownAndKeepsTheStep) {
  press(Qt::Key_Right, {}, 3);
  press(Qt::Key_F11);
  ASSERT_TRUE(window->isFullScreen());
  press(Qt::Key_Escape);
  EXPECT_FALSE(window->isFullScreen());
  click("Algorithm");
  ASSERT_NE(QApplication::activePopupWidget(), nullptr);
  press(Qt::Key_Escape);
  EXPECT_EQ(scene().step(), 3U);
}

TEST_F(Learn, TheFirstWindowFitsTheScreenAndTheListingItsPanel) {
  QSettings none(folder.filePath("none.ini"), QSettings::IniFormat);
  EXPECT_TRUE(window->screen()->availableGeometry().contains({{}, MainWindow(none).size()}));
  window->resize(1024, 564);
  for (const Qt::Key key : {Qt::Key_C, Qt::Key_S, Qt::Key_T}) press(key);
  const QWidget* panel = viewport("Code");
  const lesson::Code code = scene().lanes[0].code;
  const draw::Rows rows = draw::code_rows({0, 0, 1.0 * panel->width(), 1.0 * panel->height()}, code, {});
  EXPECT_GE(rows.visible(), code.core);
}

TEST_F(Learn, TheCourseIsOfferedAndItsFirstStopCanBeDone) {
  act([](pages::App& model) { model.welcome(); });
  click("Take the ten-minute course");
  click_square({1, 2});
  EXPECT_THAT(words("Course"), HasSubstr("You are stuck"));
  click("Next stop");
  EXPECT_THAT(words("Course"), HasSubstr("A program plays as you did"));
}

TEST_F(Learn, AnExperimentFollowsTheSettingsAndOpensItsRuns) {
  start({{8}, "hill"});
  type("Sideways", "100");
  click("Experiment with many runs");
  EXPECT_TRUE(says("Experiment", "95.5% of 200 runs solved"));
  click("Experiment", {100, 100});
  EXPECT_TRUE(eventually([&] { return scene().lesson.seed > 1 && scene().at_end(); }));
  click("Set up the experiment…");
  EXPECT_TRUE(has_control("Annealing"));
}

TEST_F(Learn, EveryControlHasANameAndRoom) {
  window->resize(1024, 564);
  start({{8, {{0, 0}}}, "repair"});
  for (const Qt::Key key : {Qt::Key_C, Qt::Key_S, Qt::Key_T}) press(key);
  for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
    press(page, Qt::ControlModifier);
    QApplication::processEvents();
    for (const QWidget* widget : window->centralWidget()->findChildren<QWidget*>()) {
      if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0) continue;
      EXPECT_FALSE(widget->accessibleName().isEmpty()) << widget->metaObject()->className();
      // A label may just have come from another thread, with its layout still to follow.
      EXPECT_TRUE(eventually([&] { return widget->width() >= widget->minimumSizeHint().width(); }))
          << widget->accessibleName().toStdString();
    }
  }
}

TEST_F(KnownFault, ResetThenStartRepeatedlyLeavesOneRunAtTheSetSpeed) {
  QElapsedTimer since_start;
  for (int round = 0; round < 15; ++round) {
    click("Stop and rewind");
    since_start.start();
    click("Start or pause");
  }
  ASSERT_TRUE(eventually([&] { return scene().step() >= 3; }));
  const auto step = static_cast<qint64>(scene().step());
  EXPECT_LE(step, 1 + since_start.elapsed() / 400);
}

TEST_F(KnownFault, ChangingTheSizeOrAlgorithmEndsTheRun) {
  type("Size", "32");
  press(Qt::Key_Plus, {}, 12);
  for (const Qt::Key change : {Qt::Key_BracketLeft, Qt::Key_G}) {
    press(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return scene().step() > 0; }));
    press(change);
    const lesson::Picture fresh = lesson::picture_of(Board{31});
    EXPECT_EQ(board().picture().cells, fresh.cells);
    QTest::qWait(100);
    EXPECT_EQ(board().picture().cells, fresh.cells);
    EXPECT_FALSE(is_running());
  }
}

TEST_F(KnownFault, StopDoesNotWaitForTheSlowestPace) {
  press(Qt::Key_Minus, {}, 12);
  EXPECT_EQ(words("Pace"), "2 s a step");
  click("Start or pause");
  ASSERT_TRUE(is_running());
  QElapsedTimer timer;
  timer.start();
  click("Stop and rewind");
  EXPECT_FALSE(is_running());
  EXPECT_EQ(scene().step(), 0U);
  EXPECT_LT(timer.elapsed(), 1900);
}

TEST_F(KnownFault, ClosingAtFullSpeedOnTheLargestBoardDoesNotWaitForTheSearch) {
  start({.board = {32}, .goal = lesson::Goal::all_solutions});
  press(Qt::Key_Plus, {}, 12);
  press(Qt::Key_Space);
  ASSERT_TRUE(eventually([&] { return scene().step() > 100'000; }));
  press(Qt::Key_Q, Qt::ControlModifier);
  EXPECT_FALSE(window->isVisible());
  window.reset();  // The search has no end in sight, so waiting for it would time the test out.
}

TEST_F(KnownFault, NothingHappensPastEitherEnd) {
  press(Qt::Key_Left);
  EXPECT_EQ(scene().step(), 0U);
  press(Qt::Key_End);
  const std::string last = words("Position");
  press(Qt::Key_Right);
  EXPECT_EQ(words("Position"), last);
  EXPECT_TRUE(scene().at_end());
}

TEST_F(KnownFault, TheSmallestBoards) {
  press(Qt::Key_T);
  press(Qt::Key_Plus, {}, 12);
  for (const auto& [size, ending, nodes] :
       {std::tuple{"1", "solution: 1", 2U}, {"2", "no solution", 3U}, {"3", "no solution", 6U}}) {
    type("Size", size);
    press(Qt::Key_Space);
    EXPECT_TRUE(says("Explanation", "Finished"));
    EXPECT_THAT(words("Explanation"), HasSubstr(ending));
    EXPECT_EQ(scene().lanes[0].tree.nodes.size(), nodes);
  }
}

TEST_F(KnownFault, ABadSizeIsAnsweredWithTheRange) {
  for (const char* size : {"0", "-1", "5000", "abc"}) {
    type("Size", size);
    EXPECT_THAT(words("Notice"), HasSubstr("from 1 to 32"));
    EXPECT_EQ(words("Size"), "8");
    act([](pages::App& model) { model.notify({}); });
  }
}

TEST_F(KnownFault, ScrubsToTheStartAfterMillionsOfSteps) {
  type("Size", "20");
  press(Qt::Key_End);
  ASSERT_TRUE(eventually([&] { return scene().at_end(); }));
  EXPECT_GT(scene().step(), 4'000'000U);
  QWidget* scrubber = control("Timeline");
  click(scrubber, scrubber->rect().center());
  EXPECT_NEAR(static_cast<double>(scene().step()) / static_cast<double>(scene().horizon), 0.5, 0.02);
  click(scrubber, QPointF(1, scrubber->height() / 2.0));
  EXPECT_EQ(scene().step(), 0U);
  EXPECT_EQ(queens_shown(), 0);
}

TEST_F(KnownFault, NoNodesOfAWideTreeOverlapAtAnyZoom) {
  start({.board = {7}, .goal = lesson::Goal::all_solutions});
  for (const Qt::Key key : {Qt::Key_T, Qt::Key_F, Qt::Key_End}) press(key);
  const auto nodes = scene().lanes[0].tree.nodes;
  ASSERT_EQ(nodes.size(), 552U);
  QApplication::processEvents();
  double radius = 0;
  for (int zoom = 0; zoom < 3; ++zoom, press(Qt::Key_Z, {}, 4)) {
    const draw::TreeLayout layout = app().learn().tree_pad().layout();
    EXPECT_GT(layout.radius(), radius);
    radius = layout.radius();
    for (std::size_t a = 0; a < nodes.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if ((layout.centre(nodes[a]) - layout.centre(nodes[b])).length() < 2.35 * radius)
          FAIL() << a << " " << b;
      }
    }
  }
}

}  // namespace
}  // namespace queens::desktop
