#include "pages/user.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// The stop is open and not yet done; after `task` it is.
void take_stop(User& user, const std::string& asks, const std::function<void()>& task,
               const std::string& next = "Next") {
  SCOPED_TRACE(asks);
  ASSERT_THAT(user.app.view().guide->task, HasSubstr(asks));
  ASSERT_FALSE(user.app.view().guide->done);
  task();
  ASSERT_TRUE(user.app.view().guide->done);
  user.press(next);
}

TEST(Course, IsPlayedToItsEndOnAPhoneWithMistakesOnTheWay) {
  User user({.touch = true, .window = {360, 640}});
  const auto play = [&](const char* button) {
    user.press(button);
    for (int frame = 0; frame < 100; ++frame) user.wait(400ms);
  };
  user.app.welcome();
  user.press("Start the course");
  take_stop(user, "without a dot", [&] {
    user.click({1, 1});
    EXPECT_FALSE(user.app.view().guide->done);
    user.click({1, 1});
    user.click({1, 2});
    EXPECT_THAT(user.said(), HasSubstr("Row 2 needs a queen, but has no safe square"));
  });
  take_stop(user, "Press Step", [&] {
    user.click({2, 2});
    user.press("Step", 14);
    EXPECT_THAT(user.said(), HasSubstr("it left no safe square in row 2"));
  });
  take_stop(user, "six moves", [&] {
    for (const Square square : {Square{0, 0}, {1, 1}, {1, 2}, {2, 0}, {0, 0}, {1, 2}, {1, 3}, {2, 1}, {2, 1}})
      user.click(square);
  });
  take_stop(user, "Step in", [&] {
    EXPECT_TRUE(user.shows("code"));
    user.press("Step", 2);
    user.press("Step in");
    EXPECT_THAT(user.said(), HasSubstr("equal distances mean a diagonal"));
  });
  take_stop(user, "three times", [&] {
    user.press("Step");
    EXPECT_EQ(user.app.view().stack.at(2).status, "↑ false");
    user.press("Step", 2);
    EXPECT_EQ(user.app.view().stack.back().variables, "row=1 col=3");
  });
  take_stop(user, "Go on", [&] { play("Go on"); });
  take_stop(
      user, "race",
      [&] {
        play("Start");
        const auto& lanes = user.app.learn().scene().lanes;
        EXPECT_TRUE(user.shows("tree0") && user.shows("tree1"));
        EXPECT_EQ(lanes[0].picture.cells, lanes[1].picture.cells);
        EXPECT_THAT(user.app.view().guide->note,
                    HasSubstr(with_commas(lanes[1].moment.counters.placements) + " queens placed, not " +
                              with_commas(lanes[0].moment.counters.placements)));
      },
      "Finish");
  user.press("Copy the result");
  EXPECT_EQ(user.effects.back().text,
            "Backtracking in ten minutes: 7 of 7 stops done, and 4 of 6 predictions right first time.\n");

  User later({}, user.app.settings());
  later.app.welcome();
  EXPECT_FALSE(later.app.view().guide);
}

TEST(Course, IsSkippableAndRemembersItsPlace) {
  User user;
  user.app.welcome();
  user.press("Start the course");
  user.press("Skip", 2);
  EXPECT_EQ(user.app.view().link, "course=first&stop=3&version=2");

  User later({}, user.app.settings());
  later.app.welcome();
  later.press("Go on with the course");
  EXPECT_THAT(later.app.view().guide->heading, HasSubstr("3 of 7"));
  later.press("Skip", 5);
  EXPECT_THAT(later.app.view().guide->note, HasSubstr("0 of 7 stops done."));
}

TEST(Course, ALecturersOwnIsSavedAsItWasOpened) {
  const std::string file = R"({"format": "queens-lesson", "version": 2, "title": "Mine", "n": 5, "stops": [
      {"note": "Read."}, {"step": 20, "panels": ["stack"], "task": "Look back.", "until": "call"}]})";
  User user;
  user.app.open_text(file);
  user.run("save");
  EXPECT_EQ(lesson::read_lesson(user.effects.back().text), lesson::read_lesson(file));
  user.press("Next");
  take_stop(user, "Look back", [&] { user.run("learn.call", "1"); }, "Finish");
}

}  // namespace
}  // namespace queens::pages
