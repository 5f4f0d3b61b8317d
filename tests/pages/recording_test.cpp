// Your code, showing a recording of the user's own program.
#include "draw/recorder.hpp"
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Four queens in Python, with a queen that is not taken back.
std::string recording() { return file_of_tests("program/data/recording-1.queens"); }

struct Recorded : ::testing::Test {
  void SetUp() override { open(recording()); }
  void open(const std::string& text) {
    user.app.open_text(text, "run.queens");
    user.wait();
  }
  const lesson::Lane& lane(std::size_t index = 0) { return user.app.code().scene().lanes.at(index); }
  std::string output() {
    const View view = user.app.view();
    return std::ranges::find(view.panels, "output", &Panel::id)->description;
  }

  User user;
};

TEST_F(Recorded, OpensOnItsVerdictAndGoesBackThereWithOneKey) {
  EXPECT_THAT(user.said(), StartsWith("Not taken back"));
  user.run("code.rewind");
  EXPECT_THAT(user.said(), HasSubstr("The board is `chess`"));
  EXPECT_EQ(user.control("code.mistake").keys, std::vector<std::string>{"E"});
  user.press("First mistake");
  EXPECT_THAT(user.said(), StartsWith("Not taken back. Line 23 put a queen on row 1, column 2."));
  EXPECT_THAT(lane().code.lines.at(lane().code.marked), HasSubstr("if place_queens(row + 1)"));
  EXPECT_EQ(lane().picture.culprits, (std::vector<Square>{{1, 2}}));
  const auto running =
      std::ranges::find(lane().stack, lesson::Call::Standing::running, &lesson::Call::standing);
  EXPECT_EQ(running->name, "place_queens");
  EXPECT_THAT(running->variables, HasSubstr("row=1 col=2"));
}

TEST_F(Recorded, StepsIntoTheCallThatCausedTheMistake) {
  EXPECT_THAT(user.said(), HasSubstr("Cause: `place_queens(2)` returned False to line 24"));
  EXPECT_EQ(user.control("code.cause").keys, std::vector<std::string>{"Y"});
  user.press("Cause");
  EXPECT_THAT(user.said(), HasSubstr("calls place_queens(1)."));
  EXPECT_THAT(user.said(), HasSubstr("Cause: "));
}

TEST_F(Recorded, LooksTheSameForwardsAndBackwards) {
  const auto state = [&] {
    return std::tuple(user.said(), lane().picture, lane().code.marked, lane().tree.nodes.size(), output());
  };
  user.run("code.rewind");
  std::vector states = {state()};
  while (!user.app.code().scene().at_end()) {
    user.run("code.forward");
    states.push_back(state());
    // The tree and the counters agree, since nothing in so small a tree is folded.
    ASSERT_EQ(lane().tree.nodes.size(), lane().moment.counters.placements + 1);
  }
  EXPECT_EQ(states.size(), 498U);
  EXPECT_THAT(output(), StartsWith("Could not solve it\nQ|Q|Q|Q\n"));
  for (; !states.empty(); states.pop_back(), user.run("code.back"))
    ASSERT_TRUE(states.back() == state()) << states.size();
  EXPECT_EQ(output(), "Nothing yet.");
}

TEST_F(Recorded, IsComparedWithTheTextbookPlacementByPlacement) {
  user.press("Compare");
  user.press("Step", 3);
  EXPECT_EQ(lane(0).picture.at({1, 3}).piece, lesson::SquareLook::Piece::queen);
  EXPECT_EQ(lane(1).picture.at({1, 3}).piece, lesson::SquareLook::Piece::queen);
  EXPECT_EQ(lane(0).picture.at({1, 2}).piece, lesson::SquareLook::Piece::queen);
  EXPECT_EQ(lane(1).picture.at({1, 2}).piece, lesson::SquareLook::Piece::none);
  user.press("First mistake");
  EXPECT_THAT(user.said(), StartsWith("Not taken back"));
}

TEST_F(Recorded, IsSavedAsItselfAndNeverAsALesson) {
  user.run("save");
  EXPECT_THAT(user.app.view().notice, HasSubstr("Save the recording"));
  user.run("code.save-recording");
  ASSERT_EQ(user.effects.size(), 1U);
  EXPECT_EQ(user.effects[0].text, recording());
  user.press("Learn");
  EXPECT_EQ(user.app.view().title, "8 queens: Backtracking");
}

TEST_F(Recorded, StaysWhenADamagedOneOrAProgramIsOpened) {
  open(recording().substr(0, 3000));
  EXPECT_THAT(user.app.view().notice, HasSubstr("cut short"));
  user.app.open_text("print([1, 3, 0, 2])", "solver.py");
  EXPECT_THAT(user.app.view().notice, HasSubstr("not run by opening it"));
  EXPECT_EQ(user.app.view().title, "py08.py");
}

TEST_F(Recorded, SurvivesEveryCommandEvenWithoutAStep) {
  const std::string heading = recording().substr(0, recording().find("\nc 1"));
  for (const std::string& text : {recording(), heading + "\ne not-built 900 \"no\"\nend\n"}) {
    for (const Control& control : (open(text), user.app.view().controls)) {
      const bool is_plain = control.kind == Control::Kind::button || control.kind == Control::Kind::toggle;
      if (!is_plain || !control.offered || !control.id.starts_with("code.") ||
          control.id == "code.export-run")
        continue;
      open(text);
      user.app.run(control.id);
      user.wait();
      EXPECT_THAT(user.app.view().notice, ::testing::AnyOf("", HasSubstr("copied"))) << control.id;
      draw::Recorder canvas;
      for (const Panel& panel : user.app.view().panels) user.app.paint(panel.id, canvas);
    }
  }
}

}  // namespace
}  // namespace queens::pages
