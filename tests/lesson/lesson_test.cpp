#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "lesson/player.hpp"

namespace queens::lesson {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string sample(const std::string& name) {
  std::stringstream text;
  text << std::ifstream(QUEENS_SOURCE_DIR "/tests/lesson/data/" + name).rdbuf();
  return text.str();
}

TEST(LessonFile, VersionOneReadsAndIsWrittenAsVersionTwo) {
  const std::string text = sample("version-1.lesson");
  const Course course{{{6, {{2, 5}}, {{0, 0}, {4, 4}}}, "forward", "repair", Goal::all_solutions, 7, 12}};
  EXPECT_EQ(read_lesson(text), course);
  EXPECT_EQ(read_lesson("\xEF\xBB\xBF" + text + "\r\n"), course);
  EXPECT_THAT(write_lesson(course), HasSubstr(R"("version": 2)"));
  EXPECT_EQ(read_lesson(write_lesson(course)), course);
  EXPECT_EQ(read_lesson(R"({"format": "queens-lesson", "version": 1, "n": 8, "page": 12})"), Course{});
}

TEST(LessonFile, VersionTwoReadsAsAFileAndAsALink) {
  const Course course = read_lesson(sample("version-2.lesson"));
  EXPECT_EQ(course.title, "Week 3: <b>recursion</b> & \"pruning\"");
  ASSERT_EQ(course.stops.size(), 3U);
  EXPECT_EQ(course.stop, 1U);
  EXPECT_EQ(course.stops[0], (Stop{{.board = {5, {{0, 1}}},
                                    .page = PageName::play,
                                    .dots = true,
                                    .placed = {{1, 3}},
                                    .marked = {{2, 2}}},
                                   "Try it.",
                                   "Fill the board.",
                                   {Until::Kind::solved},
                                   "Well done."}));
  EXPECT_EQ(course.stops[1].lesson, (Lesson{.board = {6, {{0, 1}}},
                                            .step = last_step,
                                            .inside = 2,
                                            .predict = true,
                                            .panels = Panels{true, false, true, false},
                                            .language = Language::java}));
  EXPECT_EQ(course.stops[1].until, (Until{Until::Kind::answers, 3}));
  EXPECT_EQ(course.stops[2].lesson, (Lesson{.board = {5},
                                            .rival = "fewest",
                                            .page = PageName::browse,
                                            .level = true,
                                            .solution = 2,
                                            .grouped = true}));
  EXPECT_EQ(read_lesson(write_lesson(course)), course);
  EXPECT_EQ(read_link(write_link(course)), course);
}

TEST(Link, EverySavedOneOpensAndIsWrittenTheSame) {
  std::istringstream links(sample("version-2.links"));
  std::vector<Course> courses;
  for (std::string link; std::getline(links, link);) {
    courses.push_back(read_link(link));
    EXPECT_EQ(write_link(courses.back()), link);
  }
  ASSERT_EQ(courses.size(), 4U);
  EXPECT_EQ(courses[0].lesson,
            (Lesson{{6, {{2, 5}}, {{0, 0}, {4, 4}}}, "forward", "repair", Goal::all_solutions, 7, 12}));
  EXPECT_EQ(courses[1].lesson.panels, (Panels{true, true, false, false}));
  EXPECT_EQ(courses[2].lesson.placed, (std::vector<Square>{{1, 3}, {2, 0}}));
  EXPECT_EQ(courses[3].stops, first_course().stops);
  EXPECT_EQ(courses[3].stop, 2U);
}

TEST(Link, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(read_link("n=6&algorithm=forward&compare=backtrack&step=12&page=learn").lesson,
            (Lesson{.board = {6}, .algorithm = "forward", .rival = "backtrack", .step = 12}));
  EXPECT_EQ(read_link("step=end&queens=0%2C1%3B2,%202&").lesson,
            (Lesson{.board = {8, {{0, 1}, {2, 2}}}, .step = last_step}));
  EXPECT_EQ(read_link("title=%FF%").title, "\xEF\xBF\xBD%");
  for (const auto& [link, cause] : {std::pair{"n=99", "from 1 to 32"},
                                    {"stpe=3", "\"stpe\""},
                                    {"queens=1", "pairs"},
                                    {"queens=a,b", "pairs"},
                                    {"version=3&x=1", "newer release"},
                                    {"course=first&stop=99", "number of a stop"},
                                    {"stops=[", "JSON"}}) {
    EXPECT_THAT([&] { read_link(link); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

TEST(LessonFile, NamesWhatIsWrong) {
  const auto refused = [](const std::string& fields, const std::string& cause) {
    EXPECT_THAT([&] { read_lesson(R"({"format": "queens-lesson", )" + fields + "}"); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refused(R"("version": 3, "n": 8)", "newer release");
  refused(R"("version": 2, "n": 8, "stops": [{}, {"until": "step"}])", "at stop 2, the lesson's \"until\"");
  refused(R"("version": 2, "n": 8, "queens": [[7, 7]], "stops": [{"n": 4}])", "from 0 to 3");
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
  player.open(std::make_unique<Session>(Lesson{{6}}));
  player.set_pace(Pace::zero(), 0s);
  player.play_or_pause(0s);
  while (player.tick(0s).wake) continue;
  EXPECT_FALSE(player.running());
  EXPECT_EQ(player.session().track().now().counters.tests, 171U);
}

TEST(Player, KeepsItsPaceAndMakesUpNoLongStall) {
  Player player;
  player.play_or_pause(1s);
  const auto next_wake = [&](Time now) {
    while (player.tick(now).changed) continue;
    return player.tick(now).wake;
  };
  EXPECT_EQ(next_wake(1s), 1400ms);
  EXPECT_FALSE(player.tick(1399ms).changed);
  EXPECT_EQ(next_wake(1410ms), 1800ms);
  EXPECT_EQ(player.session().step(), 2U);
  player.tick(1h);
  EXPECT_EQ(player.session().step(), 3U);
  player.steer();
  EXPECT_EQ(next_wake(2h), std::nullopt);
}

}  // namespace
}  // namespace queens::lesson
