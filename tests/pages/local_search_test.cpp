#include "draw/plot.hpp"
#include "draw/recorder.hpp"
#include "lesson/experiment.hpp"
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

void click_panel(User& user, const std::string& panel, draw::Point point) {
  for (const auto kind : {Input::Kind::press, Input::Kind::release}) user.app.input(panel, {kind, point});
  user.wait();
}

/// The cells of the runs as they are painted: the last so many squares that are filled.
std::vector<draw::Mark> run_cells(User& user, std::size_t runs) {
  draw::Recorder canvas;
  user.app.paint("experiment", canvas);
  std::erase_if(canvas.marks, [](const draw::Mark& mark) {
    return mark.kind != draw::Mark::Kind::box || !mark.fill.visible();
  });
  return {canvas.marks.end() - static_cast<std::ptrdiff_t>(runs), canvas.marks.end()};
}

bool is_green(const draw::Mark& cell) { return cell.fill == draw::Theme::light().good; }

TEST(Plot, TakesTheTreesPlaceAndAClickGoesToThatStep) {
  for (const std::string& algorithm : lesson::local_search_names()) {
    User user;
    user.open("step=end&algorithm=" + algorithm);
    user.press("Plot");
    const lesson::Plot plot = *user.app.learn().scene().lanes[0].plot;
    const draw::PlotLayout layout({0, 0, 480, 480}, plot, draw::Theme::light());
    for (const lesson::Step step : {lesson::Step{9}, plot.now.step - 2}) {
      click_panel(user, "tree", layout.at({step, 1}));
      EXPECT_EQ(user.app.learn().scene().step(), step) << algorithm;
    }
  }
}

TEST(Experiment, AClickOnAnyRunOpensThatRun) {
  User user;
  user.open("algorithm=hill&runs=40");
  user.run("learn.sideways", "2");
  user.press("Experiment");
  const std::vector<draw::Mark> cells = run_cells(user, 40);
  EXPECT_THAT(std::ranges::count_if(cells, is_green), ::testing::AllOf(::testing::Gt(0), ::testing::Lt(40)));
  for (std::uint64_t seed = 0; const draw::Mark& cell : cells) {
    click_panel(user, "experiment", cell.box.centre());
    const lesson::Scene& scene = user.app.learn().scene();
    ASSERT_EQ(scene.lesson.seed, ++seed);
    ASSERT_TRUE(scene.at_end());
    ASSERT_EQ(scene.lanes[0].picture.solved, is_green(cell));
  }
}

TEST(Experiment, TakesSeveralSizesAndAlgorithmsAndExportsThem) {
  User user;
  user.open("algorithm=hill&panels=experiment&tries=2000");
  user.press("Set up…");
  user.run("learn.experiment-runs", "150");
  user.run("learn.experiment-from", "6");
  user.press("Annealing");
  user.press("Close");
  user.press("CSV");
  std::string expected = lesson::csv_heading();
  for (const int size : {6, 7, 8}) {
    for (const char* name : {"hill", "anneal"}) {
      const lesson::Search search(lesson::find_algorithm(name),
                                  lesson::Problem({size}, {}, 1, {{"tries", 2000}}));
      lesson::Tally tally{&search.algorithm(), size};
      for (std::uint64_t seed = 1; seed <= 150; ++seed) tally.add(run_with_seed(search, seed));
      expected += csv_row(tally, search.problem().tuning, 1);
    }
  }
  EXPECT_EQ(user.effects.back().text, expected);
  user.press("Export");
  EXPECT_THAT(user.effects.back().document->svg(0), HasSubstr(">Annealing, n = 7<"));

  // From the row of hill climbing at 8, to the second run of annealing at 7.
  for (const char* key : {"Up", "Right", "Right", "Return"})
    user.app.input("experiment", {.kind = Input::Kind::key, .key = key});
  user.wait();
  EXPECT_THAT(user.app.view().link, HasSubstr("n=7&algorithm=anneal&seed=2&"));
  User other;
  other.open(user.app.view().link);
  other.press("CSV");
  EXPECT_EQ(other.effects.back().text, expected);
}

TEST(Experiment, StopsWhenItIsClosedAndExportsNothingHalfDone) {
  App app;
  app.open_link("algorithm=genetic&panels=experiment&runs=10000");
  ASSERT_TRUE(app.is_busy());
  EXPECT_THROW(app.document({Subject::experiment}), InputError);
  app.run("learn.experiment");
  EXPECT_FALSE(app.is_busy());
}

TEST(Course, OnLocalSearchGoesFromGettingStuckToRestartsAndSaysWhatIsSo) {
  User user({.touch = true, .window = {360, 640}});
  user.run("local-course");
  const auto finish_stop = [&](const char* said, const char* button = "Next") {
    EXPECT_TRUE(user.app.view().guide->done) << said;
    EXPECT_THAT(user.said(), HasSubstr(said));
    user.press(button);
  };
  const auto play = [&](const char* from) {
    EXPECT_FALSE(user.app.view().guide->done);
    EXPECT_THAT(user.said(), HasSubstr(from));
    user.press("Go on");
    for (int frame = 0; frame < 100; ++frame) user.wait(400ms);
  };
  const auto choose_run = [&](int solved, bool green) {
    EXPECT_FALSE(user.app.view().guide->done);
    const std::vector<draw::Mark> cells = run_cells(user, 300);
    EXPECT_EQ(std::ranges::count_if(cells, is_green), solved);
    click_panel(user, "experiment", std::ranges::find(cells, green, is_green)->box.centre());
  };
  for (const Square square : {Square{0, 0}, {2, 0}, {0, 4}, {1, 6}}) user.click(square);
  finish_stop("with 1 attacking pair");
  choose_run(44, true);
  EXPECT_THAT(user.app.view().link, ::testing::StartsWith("course=local&stop=2&"));
  finish_stop("Solved");
  play("but 2 moves would do as well");
  EXPECT_EQ(user.app.view().captions[0].figures[0].value, "7");
  finish_stop("A solution");
  choose_run(283, false);
  finish_stop("Stuck");
  play("A local minimum");
  finish_stop("A solution", "Finish");
  EXPECT_THAT(user.app.view().guide->note, HasSubstr("5 of 5 stops"));
}

}  // namespace
}  // namespace queens::pages
