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
            "Backtracking in ten minutes: 7 of 7 stops done, and 4 of 6 predictions right first time, with 0 "
            "questions skipped. Attempt 1.\n");

  User later({}, user.app.settings());
  later.app.welcome();
  EXPECT_FALSE(later.app.view().guide);
}

TEST(Course, IsSkippableAndRemembersItsPlace) {
  User user;
  user.app.welcome();
  user.press("Start the course");
  user.press("Skip", 2);
  EXPECT_THAT(user.app.view().link, ::testing::StartsWith("course=first&stop=3&"));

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

constexpr auto two_stops = R"({"format": "queens-lesson", "version": 2, "title": "Mine", "n": 4, "stops": [
    {"note": "Read."}, {"predict": true, "until": "answers 2"}, {"note": "Goodbye."}]})";

TEST(Course, GoesOnWhereItWasWhenItIsOpenedAgain) {
  User lecturer({.browser = true});
  lecturer.paste(two_stops);
  const std::string link = "#" + lecturer.copied("link");
  for (const std::string course : {two_stops, link.c_str(), "https://example.org/queens/#course=first"}) {
    User user;
    user.paste(course);
    for (int stop = 1; stop < 3; ++stop) user.run("course-next");
    User later({}, user.app.settings());
    later.paste(course);
    EXPECT_THAT(later.app.view().guide->heading, HasSubstr("3 of "));
    later.press("Start afresh");
    EXPECT_THAT(later.app.view().guide->heading, HasSubstr("1 of "));
    later.run("offer");
    EXPECT_THAT(later.app.view().guide->heading, HasSubstr("3 of "));
  }
}

TEST(Course, ItsResultOutlastsAReloadAndTheNextAttemptHasItsOwn) {
  User user;
  user.paste(two_stops);
  user.press("Next");
  user.click({0, 3});
  Reloaded midway(user);
  for (const Square square : {Square{0, 0}, {1, 2}}) midway.click(square);
  midway.press("Next");
  midway.press("Finish");
  Reloaded after(midway);
  const std::string first =
      "Mine: 3 of 3 stops done, and 1 of 2 predictions right first time, with 0 questions skipped. Attempt "
      "1.\n";
  EXPECT_EQ(after.copied("course-result"), first);

  after.paste(two_stops);
  for (int stop = 0; stop < 3; ++stop) after.run("course-next");
  const std::string second = "Mine: 2 of 3 stops done. Attempt 2.\n";
  EXPECT_EQ(after.copied("course-result"), second);
  after.run("results");
  EXPECT_EQ(after.app.view().dialog_text, first + second);
}

TEST(Course, SharesNothingWithAnotherOfTheSameTitleAndNotes) {
  User user;
  user.paste(two_stops);
  user.press("Next");
  std::string other = two_stops;
  other.replace(other.find("\"n\": 4"), 6, "\"n\": 5");
  user.paste(other);
  EXPECT_THAT(user.app.view().guide->heading, HasSubstr("1 of 3"));
}

TEST(Course, ItsCardShowsOnlyWithItsStopAndLeavingShowsTheWayBack) {
  User user;
  user.open("course=first&stop=2");
  for (const char* away : {"browse", "course-leave"}) {
    user.run(away);
    EXPECT_FALSE(user.app.view().guide);
    user.press("Go back to it");
    EXPECT_THAT(user.app.view().guide->heading, HasSubstr("2 of 7"));
  }
}

TEST(Course, TheBlueButtonNeverPassesThePointOfAStop) {
  User user;
  user.open("course=first&stop=2");
  user.press("Start");
  for (int frame = 0; frame < 60; ++frame) user.wait(400ms);
  EXPECT_EQ(user.app.learn().scene().step(), 14U);
  user.press("Next");
  EXPECT_FALSE(user.control("learn.play").enabled);
  EXPECT_THAT(user.app.view().guide->note, HasSubstr("not been tried yet"));
  user.run("course-next");
  EXPECT_FALSE(user.control("learn.play").offered);
  EXPECT_EQ(user.control("learn.forward").look, Control::Look::primary);
}

TEST(Course, ShowsAndExplainsWhatItSpeaksOf) {
  User user;
  user.open("course=first");
  EXPECT_FALSE(user.control("play.hint").offered);
  user.open("course=first&stop=5");
  EXPECT_TRUE(user.shows("code") && user.shows("stack"));
  user.open("course=first&stop=7&now.step=end");
  const auto& lanes = user.app.learn().scene().lanes;
  EXPECT_GT(lanes[1].moment.counters.tests, lanes[0].moment.counters.tests);
  EXPECT_THAT(user.app.view().guide->note, HasSubstr("more tests"));
}

TEST(Course, ALinkHasTheMomentAndAFileStartsAtTheStart) {
  User user({.browser = true});
  user.open("course=first&stop=2");
  user.press("Step", 5);
  User other;
  other.open(user.copied("link"));
  EXPECT_EQ(other.app.learn().scene().step(), 5U);
  EXPECT_THAT(other.app.view().guide->heading, HasSubstr("2 of 7"));
  EXPECT_EQ(lesson::read_link(user.copied("one-file")), lesson::first_course());
}

}  // namespace
}  // namespace queens::pages
