#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "lesson/player.hpp"

namespace queens::lesson {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(LessonFile, VersionOneReadsAndIsWrittenTheSame) {
  std::stringstream text;
  text << std::ifstream(QUEENS_SOURCE_DIR "/tests/lesson/data/version-1.lesson").rdbuf();
  const Lesson lesson{{6, {{2, 5}}, {{0, 0}, {4, 4}}}, "forward", "repair", Goal::all_solutions, 7, 12};
  EXPECT_EQ(read_lesson(text.str()), lesson);
  EXPECT_EQ(read_lesson("\xEF\xBB\xBF" + text.str() + "\r\n"), lesson);
  EXPECT_EQ(write_lesson(lesson), text.str());
}

TEST(LessonFile, NamesWhatIsWrong) {
  const auto refused = [](const std::string& fields, const std::string& cause) {
    EXPECT_THAT([&] { read_lesson(R"({"format": "queens-lesson", )" + fields + "}"); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refused(R"("version": 2, "n": 8)", "newer release");
  refused(R"("version": 1, "n": 1000000000000)", "from 1 to 32");
  refused(R"("version": 1, "n": 1e999)", "too large");
  refused(R"("version": 1, "n": 8, "queens": [[8, 0]])", "\"queens\"");
  refused(R"("version": 1, "n": 8, "step": -1)", "\"step\"");
  refused(R"("version": 1, "n": 8, "algorithm": "guess")", "backtrack, forward");
  refused(R"("version": 1, "n": )", "not valid JSON");
  refused(R"("version": 1, "n": 8, "queens": )" + std::string(100'000, '[') + std::string(100'000, ']'),
          "pairs");
}

TEST(Player, PlaysToTheEndAndStops) {
  Player player;
  player.open({{6}});
  player.set_pace(Pace::zero());
  player.play();
  player.wait();
  while (player.scene()->running) std::this_thread::sleep_for(1ms);
  EXPECT_TRUE(player.scene()->at_end());
  EXPECT_EQ(player.scene()->lanes[0].state.counters.tests, 171U);
}

TEST(Player, ObeysAtOnceHoweverSlowThePace) {
  Player player;
  player.set_pace(1h);
  for (int round = 0; round < 20; ++round) {
    player.steer([](Session& session) { session.jump(Jump::start); });
    player.play();
    player.play();
    player.wait();
    ASSERT_EQ(player.scene()->step(), 1U);
  }
  player.pause();
  player.wait();
  EXPECT_FALSE(player.scene()->running);
}

TEST(Player, ShowsNothingOfARunThatWasReplaced) {
  Player player;
  player.set_pace(Pace::zero());
  for (int size = 1; size < 10; ++size) {
    player.open({{32}});
    player.play();
    player.open({{size}});
    EXPECT_EQ(player.scene()->lesson, Lesson{{size}});
    EXPECT_FALSE(player.scene()->running);
  }
  EXPECT_THROW(player.open({{33}}), InputError);
}

}  // namespace
}  // namespace queens::lesson
