#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include "desktop/learn/learn_page.hpp"
#include "desktop/window.hpp"

namespace queens::desktop {
namespace {

using lesson::Action;
using ::testing::HasSubstr;
using Learn = Window;
using KnownFault = Window;

TEST_F(Learn, OpensPausedWithOnlyTheBoardAndRemembersThePanels) {
  EXPECT_FALSE(scene().running);
  EXPECT_EQ(words("Pace"), "400 ms a step");
  EXPECT_FALSE(has_control("Code listing") || has_control("Calls") || has_control("Tree of placements"));
  click("Code");
  press(Qt::Key_T);
  open_window();
  EXPECT_TRUE(has_control("Code listing") && has_control("Tree of placements"));
  EXPECT_FALSE(has_control("Calls"));
}

TEST_F(Learn, AllViewsShowTheSameStep) {
  click("Code");
  press(Qt::Key_Right, {}, 4);
  EXPECT_THAT(words("Explanation"),
              HasSubstr("Row 1, column 0 is attacked along its column by the queen in row 0"));
  EXPECT_EQ(words("Code listing"), "if (is_safe(row, col)) {");
  EXPECT_EQ(board().picture().attacks.size(), 1U);
  click("Step back");
  press(Qt::Key_L);
  EXPECT_EQ(words("Code listing"), "if search(row + 1):");
  press(Qt::Key_L, Qt::ControlModifier, 2);
  click("Step forward");
  EXPECT_THAT(words("Explanation"), HasSubstr("Square a7"));
}

TEST_F(Learn, JumpsHaveButtons) {
  click("Next backtrack");
  EXPECT_EQ(scene().lanes[0].state.event, (lesson::Event{Action::remove, {4, 3}}));
  click("Step over the call");
  EXPECT_EQ(scene().lanes[0].state.event.square, (Square{4, 4}));
  click("Step out of the call");
  EXPECT_THAT(words("Explanation"), HasSubstr("search(4) returns false"));
  click("Next solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("tests: 876. placements: 113. removals: 105. solutions: 1."));
  click("Next solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("Solution 2!"));
  click("Previous solution");
  EXPECT_THAT(words("Explanation"), HasSubstr("Solution 1!"));
}

TEST_F(Learn, ClickingACallShowsItsBoardAndClickingANodeGoesThere) {
  press(Qt::Key_S);
  press(Qt::Key_T);
  press(Qt::Key_N);
  ASSERT_EQ(queens_shown(), 8);
  auto* stack = static_cast<StackView*>(control("Calls"));
  const int frame = stack->rows().first + 2;
  click(stack->viewport(), stack->rows().box(frame).center());
  EXPECT_EQ(queens_shown(), frame);

  auto* tree = static_cast<TreeView*>(control("Tree of placements"));
  const auto nodes = scene().lanes[0].tree.nodes;
  const auto folded = *std::ranges::find(nodes, true, &lesson::TreeNode::folded);
  click(tree, tree->nodes().triangle(folded).center() + QPointF(0, 4));
  const auto unfolded = scene().lanes[0].tree.nodes;
  EXPECT_GT(unfolded.size(), nodes.size());
  click(tree, tree->nodes().centre(unfolded[2]));
  EXPECT_EQ(scene().step(), unfolded[2].branch.placed);
}

TEST_F(Learn, ComparesTwoAlgorithms) {
  press(Qt::Key_V, {}, 3);
  press(Qt::Key_End);
  EXPECT_THAT(words("Explanation"), HasSubstr("tests: 876."));
  EXPECT_THAT(words("Second explanation"), HasSubstr("Fewest choices · Finished"));
}

TEST_F(Learn, ComparingEndsPredictAndShowsEachSidesSteps) {
  press(Qt::Key_Q);
  press(Qt::Key_V, {}, 2);
  press(Qt::Key_Q);
  EXPECT_FALSE(scene().predicting);
  press(Qt::Key_End);
  EXPECT_THAT(words("Explanation"), HasSubstr("steps: 1,322. tests: 876."));
  EXPECT_THAT(words("Second explanation"), HasSubstr("steps: 364. tests: 902."));
  press(Qt::Key_V, {}, 3);
  EXPECT_FALSE(control("Predict the next move")->property("checked").toBool());
}

TEST_F(Learn, PredictKeepsAScore) {
  click("Predict the next move");
  click_square({0, 0});
  click_square({1, 0});
  EXPECT_THAT(words("Explanation"), HasSubstr("Not quite. Row 1, column 0 is attacked"));
  EXPECT_THAT(words("Explanation"), HasSubstr("right: 1. asked: 2."));
}

TEST_F(Learn, TheSearchStartsFromPinsAndBlocks) {
  type("Size", "4");
  click_square({0, 1}, Qt::RightButton);
  click_square({3, 1});
  EXPECT_EQ(scene().lesson.board, (Board{4, {{3, 1}}, {{0, 1}}}));
  press(Qt::Key_End);
  EXPECT_EQ(scene().lanes[0].state.queens[0], 2);
}

TEST_F(Learn, FollowsTheSystemTheme) {
  const QPalette usual = QApplication::palette();
  QApplication::setPalette(QPalette(Qt::darkGray, QColor(30, 30, 30)));
  EXPECT_TRUE(eventually([] { return theme() == Theme::dark(); }));
  QApplication::setPalette(usual);
  EXPECT_TRUE(eventually([] { return theme() == Theme::light(); }));
}

TEST_F(Learn, EveryControlHasANameAndRoomAndEveryCommandAKey) {
  window->resize(window->minimumSize());
  window->start({{8, {{0, 0}}}, "repair"});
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
  for (const QAction* action : window->findChildren<QAction*>()) {
    if (qobject_cast<QMenu*>(action->parent()) == nullptr || action->isSeparator()) continue;
    const bool reached_otherwise = action->menu() != nullptr || action->actionGroup() != nullptr;
    EXPECT_TRUE(reached_otherwise || !action->shortcut().isEmpty()) << action->text().toStdString();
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
    EXPECT_FALSE(scene().running);
  }
}

TEST_F(KnownFault, StopDoesNotWaitForTheSlowestPace) {
  press(Qt::Key_Minus, {}, 12);
  EXPECT_EQ(words("Pace"), "2 s a step");
  click("Start or pause");
  ASSERT_TRUE(scene().running);
  QElapsedTimer timer;
  timer.start();
  click("Stop and rewind");
  EXPECT_FALSE(scene().running);
  EXPECT_EQ(scene().step(), 0U);
  EXPECT_LT(timer.elapsed(), 1900);
}

TEST_F(KnownFault, ClosingAtFullSpeedOnTheLargestBoardDoesNotWaitForTheSearch) {
  window->start({.board = {32}, .goal = lesson::Goal::all_solutions});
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
  press(Qt::Key_Plus, {}, 12);
  for (const auto& [size, ending, nodes] :
       {std::tuple{"1", "solutions: 1", 2U}, {"2", "no solution", 3U}, {"3", "no solution", 6U}}) {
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
    control("Notice")->hide();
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
  window->start({.board = {7}, .goal = lesson::Goal::all_solutions});
  for (const Qt::Key key : {Qt::Key_T, Qt::Key_F, Qt::Key_End}) press(key);
  const auto nodes = scene().lanes[0].tree.nodes;
  ASSERT_EQ(nodes.size(), 552U);
  const auto* view = static_cast<TreeView*>(control("Tree of placements"));
  double radius = 0;
  for (int zoom = 0; zoom < 3; ++zoom, press(Qt::Key_Z, {}, 4)) {
    const TreeLayout layout = view->nodes();
    EXPECT_GT(layout.radius(), radius);
    radius = layout.radius();
    for (std::size_t a = 0; a < nodes.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (QLineF(layout.centre(nodes[a]), layout.centre(nodes[b])).length() < 2.35 * radius)
          FAIL() << a << " " << b;
      }
    }
  }
}

}  // namespace
}  // namespace queens::desktop
