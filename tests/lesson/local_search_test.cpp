#include <gmock/gmock.h>

#include <set>

#include "lesson/experiment.hpp"
#include "lesson/helpers.hpp"
#include "lesson/session.hpp"

namespace queens::lesson {
namespace {

using ::testing::HasSubstr;

Search local_search(const std::string& name, const Board& board, std::uint64_t seed = 1,
                    const Tuning& tuning = {}) {
  return {find_algorithm(name), Problem(board, Goal::first_solution, seed, tuning)};
}

Tally tally_of(const Search& search, std::uint64_t runs) {
  Tally tally;
  for (std::uint64_t seed = 1; seed <= runs; ++seed) tally.add(run_with_seed(search, seed));
  return tally;
}

int recounted_pairs(const Solution& columns) {
  int pairs = 0;
  for (int row = 0; row < std::ssize(columns); ++row) {
    for (int above = 0; above < row; ++above) {
      const int gap = std::abs(columns[row] - columns[above]);
      pairs += gap == 0 || gap == row - above ? 1 : 0;
    }
  }
  return pairs;
}

TEST(Hill, GivesTheFiguresOfTheTextbook) {
  const Tally plain = tally_of(local_search("hill", {8}), 10'000);
  EXPECT_NEAR(plain.share(), 0.14, 0.01);
  EXPECT_NEAR(*plain.mean_moves_solved(), 4.1, 0.1);
  EXPECT_NEAR(*plain.mean_moves_stuck(), 3.1, 0.1);
  const Tally sideways = tally_of(local_search("hill", {8}, 1, {{"sideways", 100}}), 10'000);
  EXPECT_NEAR(sideways.share(), 0.94, 0.01);
  EXPECT_NEAR(*sideways.mean_moves_solved(), 20, 2);
  EXPECT_NEAR(*sideways.mean_moves_stuck(), 64, 6);
}

/// Checks the numbers, the marks and the verdicts of a step that weighs, and returns the least number.
int check_weighing(SearchTrack& track, const Solution& queens) {
  const Problem& problem = track.search().problem();
  const Picture picture = track.lane({}).picture;
  std::map<Square, int> after;
  int least = 1000;
  for (int index = 0; index < std::ssize(picture.cells); ++index) {
    const Square square{index / picture.size, index % picture.size};
    Solution moved = queens;
    moved[square.row] = square.column;
    const bool is_move = moved != queens && !problem.is_pinned(square.row) && !problem.is_blocked(square);
    after[square] = is_move ? recounted_pairs(moved) : -1;
    if (is_move) least = std::min(least, after[square]);
  }
  for (const auto& [square, pairs] : after) {
    EXPECT_EQ(picture.at(square).number, pairs);
    EXPECT_EQ(picture.at(square).is_best, pairs == least);
    if (!track.question(Labels::from_zero)) continue;
    EXPECT_EQ(track.judge(square, Labels::from_zero).right, pairs == least);
  }
  return least;
}

TEST(Hill, ShowsThePairsAfterEveryMoveAcceptsAnyOfTheBestAndSaysWhereItIs) {
  Random random(3);
  std::set<std::string> badges;
  for (int round = 0; round < 40; ++round) {
    const Search search = local_search("hill", round == 0 ? Board{32} : random_board(random, 9), round,
                                       round == 0 ? Tuning{} : brisk_tuning());
    const auto track = follow(search);
    for (const Seen& seen : every_step(search)) {
      if (seen.event.action != Action::weigh) continue;
      track->seek(seen.step);
      const int gain = recounted_pairs(seen.queens) - check_weighing(*track, seen.queens);
      const std::string badge = track->lane({}).caption.badge;
      ASSERT_EQ(badge, gain > 0 ? "Weigh" : gain == 0 ? "Plateau" : "Local minimum");
      badges.insert(badge);
    }
  }
  EXPECT_EQ(badges.size(), 3U);
}

TEST(Hill, PredictKeepsTheNumbersAndHidesTheMarks) {
  Session session({.board = {8}, .algorithm = "hill", .predict = true});
  const Picture picture = session.scene().lanes[0].picture;
  EXPECT_EQ(std::ranges::count(picture.cells, -1, &SquareLook::number), 8);
  EXPECT_EQ(std::ranges::count(picture.cells, true, &SquareLook::is_best), 0);
}

TEST(Anneal, TakesBadMovesAsOftenAsItSaysItWill) {
  // Without cooling the temperature stays 2, so a move that adds one pair has the chance e^(−1/2).
  const Search search = local_search("anneal", {12}, 1, {{"cooling", 0}});
  const std::vector<Seen> steps = every_step(search);
  const auto track = follow(search);
  std::array<double, 2> refused_and_taken = {};
  for (const Seen& seen : steps) {
    if (seen.event.action != Action::weigh) continue;
    Solution moved = seen.queens;
    moved[seen.event.square.row] = seen.event.square.column;
    const int cost = recounted_pairs(moved) - recounted_pairs(seen.queens);
    const bool taken = steps[seen.step + 1].queens == moved;
    ASSERT_TRUE(taken || cost > 0);
    if (cost != 1) continue;
    ++refused_and_taken.at(taken ? 1 : 0);
    track->seek(seen.step);
    ASSERT_THAT(track->sentence(),
                HasSubstr("add 1 attacking pair. At temperature 2.00 its chance is 60.7%."));
  }
  const auto [refused, taken] = refused_and_taken;
  EXPECT_NEAR(taken / (refused + taken), 0.607, 0.03);
}

TEST(Genetic, ShowsEachChildAsItsParentsCutAndMutationMakeIt) {
  const auto track = follow(local_search("genetic", {9}, 1, brisk_tuning()));
  std::array<int, 2> children = {};
  for (; !track->now().finished(); track->seek(track->now().step + 1)) {
    if (track->now().event.action != Action::mutate) continue;
    const Breeding shown = *track->lane({}).picture.breeding;
    ASSERT_EQ(shown.old.size(), 5U);
    for (const auto& [columns, fitness] : shown.old) ASSERT_EQ(fitness, 36 - recounted_pairs(columns));
    const auto& [child, fitness] = shown.young.back();
    ASSERT_EQ(fitness, 36 - recounted_pairs(child));
    for (int row = 0; row < 9; ++row) {
      const int inherited = shown.old[shown.parents->at(row < shown.cut ? 0 : 1)].columns[row];
      ASSERT_EQ(child[row] != inherited, shown.mutated_row == row);
    }
    ++children.at(shown.mutated_row ? 1 : 0);
  }
  EXPECT_TRUE(children[0] > 0 && children[1] > children[0]);
}

TEST(LocalSearches, SolveEightQueensWhileAClassWatches) {
  for (const std::string& name : local_search_names()) {
    const Search search = local_search(name, {8}, 1, {{"restarts", 100}});
    std::vector<std::uint32_t> steps;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
      const lesson::Run run = run_with_seed(search, seed);
      ASSERT_TRUE(run.solved) << name << " " << seed;
      steps.push_back(run.steps);
    }
    std::ranges::sort(steps);
    EXPECT_LT(steps[100], 1200U) << name;  // A minute, at 50 ms a step.
  }
}

TEST(Repair, SolvesEverySizeThatHasASolutionAndClaimsNothingOtherwise) {
  for (int size = 1; size <= max_size; ++size) {
    const auto track = follow(local_search("repair", {size}));
    track->run_to(last_step);
    EXPECT_EQ(track->ending(), size != 2 && size != 3 ? Ending::solved : Ending::gave_up) << size;
    EXPECT_TRUE(track->lane({}).picture.attacks.empty());
  }
}

TEST(LocalSearches, KeepTheStepsThatSavedLessonsCountOn) {
  const auto steps = [](const Search& search) { return run_with_seed(search, search.problem().seed).steps; };
  EXPECT_EQ(steps(local_search("repair", {8})), 76U);
  EXPECT_EQ(steps(local_search("repair", {7, {{3, 1}}, {{0, 2}}}, 99)), 313U);
  EXPECT_EQ(steps(local_search("repair", {3}, 2)), 2452U);
  EXPECT_EQ(steps(local_search("hill", {8})), 17U);
  EXPECT_EQ(steps(local_search("anneal", {8})), 384U);
  EXPECT_EQ(steps(local_search("genetic", {8})), 1635U);
}

TEST(Plot, HasEveryStepOfAShortRunAndTheExtremesOfALongOne) {
  const Search search = local_search("hill", {8}, 1, {{"restarts", 3}});
  const std::vector<Seen> steps = every_step(search);
  const auto track = follow(search);
  track->run_to(last_step);
  track->seek(9);
  const Plot plot = *track->lane({}).plot;
  ASSERT_EQ(plot.points.size(), steps.size());
  EXPECT_EQ(plot.now.step, 9U);
  for (const auto [step, pairs] : plot.points) {
    const Solution& queens = steps[step].queens;
    EXPECT_EQ(pairs, std::ranges::count(queens, no_queen) > 0 ? Plot::gap : recounted_pairs(queens));
  }

  std::vector<std::int16_t> long_run(1'000'000, 5);
  long_run[123'456] = 9;
  long_run[654'321] = 1;
  const Plot thinned = plot_of(long_run, 777);
  EXPECT_LT(thinned.points.size(), 1100U);
  for (const Step step : {0, 777, 123'456, 654'321, 999'999})
    EXPECT_EQ(std::ranges::count(thinned.points, step, &Plot::Point::step), 1) << step;
}

TEST(Tally, HasWilsonsInterval) {
  // At either end, the observed share lies 1.96 standard errors from the true one.
  const auto [low, high] = Tally{.runs = 263, .solved = 81}.interval();
  for (const double end : {low, high})
    EXPECT_NEAR(std::abs(81.0 / 263 - end) / std::sqrt(end * (1 - end) / 263), 1.96, 0.0001);
  EXPECT_LT(low, high);
  EXPECT_EQ(cells_of({.runs = 20, .moves_stuck = 50}),
            (std::array<std::string, 5>{"20", "0%", "0% to 16.1%", "-", "2.5"}));
  EXPECT_EQ(cells_of({.runs = 10'000, .solved = 9999})[1], ">99.9%");
}

TEST(Settings, AreSavedWithALessonAndChecked) {
  const Course course =
      read_link("algorithm=hill&sideways=100&restarts=0&runs=50&sizes=4..9&algorithms=anneal,hill");
  EXPECT_EQ(course.lesson.experiment, (ExperimentPlan{50, {{4, 9}}, {"anneal", "hill"}}));
  EXPECT_EQ(course.lesson.tuning, (Tuning{{"sideways", 100}}));
  EXPECT_EQ(read_lesson(write_lesson(course)), course);
  EXPECT_EQ(read_link(write_link(course)), course);
  EXPECT_THAT([] { read_link("algorithm=genetic&population=1"); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("from 2 to 100")));
  EXPECT_THAT([] { read_link("panels=experiment&sizes=9..4"); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("4..12")));
  // A file of the first release may have used the same names for its own ends.
  EXPECT_EQ(read_lesson(R"({"format": "queens-lesson", "version": 2, "n": 8, "tries": "two", "runs": []})"),
            Course{});
  std::set<std::string_view> names;
  for (const Setting& setting : all_settings()) EXPECT_TRUE(names.insert(setting.name).second);
}

}  // namespace
}  // namespace queens::lesson
