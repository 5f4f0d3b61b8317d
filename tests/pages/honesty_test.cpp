// What the app says is what happened, and what it hands out opens as it looked.
#include "game/puzzle.hpp"
#include "pages/user.hpp"
#include "queens/notation.hpp"

namespace queens::pages {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Quiz, MissesOutlastAReload) {
  User user;
  user.open("n=2&predict=true");
  user.click({0, 1});
  Reloaded later(user);
  for (const Square square : {Square{0, 0}, {0, 0}, {0, 1}, {0, 1}}) later.click(square);
  EXPECT_THAT(later.copied("learn.result"),
              AllOf(HasSubstr("3 of 4 answers right first time, and 0 questions skipped"),
                    HasSubstr("the end. Attempt 1.")));
}

TEST(Quiz, CountsWhatWasSkippedAndAgainIsAnotherAttempt) {
  User user;
  user.open("n=8&predict=true");
  user.click({0, 0});
  user.run("learn.end");
  const std::string result = user.copied("learn.result");
  // The textbook makes 113 placements and 105 removals.
  EXPECT_THAT(result, HasSubstr("1 of 1 answer right first time, and 217 questions skipped"));
  user.press("Again");
  EXPECT_EQ(user.app.learn().score(), lesson::Score{});
  user.press("Undo");
  EXPECT_EQ(user.copied("learn.result"), result);
  user.press("Again");
  user.click({0, 5});
  EXPECT_THAT(user.copied("learn.result"), AllOf(HasSubstr("0 of 1 answer"), HasSubstr("Attempt 2.")));
}

TEST(Quiz, AMoveThatWasSeenEarnsNothing) {
  User user;
  user.open("n=4&predict=true");
  user.run("learn.backtrack");
  user.run("learn.rewind");
  user.click({0, 0});
  EXPECT_EQ(user.app.learn().score(), (lesson::Score{0, 0, 1, 3}));
}

TEST(Quiz, EveryQuestionIsAnsweredOrSkippedWhateverTheAlgorithm) {
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    const auto track = lesson::follow({*algorithm, lesson::Problem({5})});
    std::uint64_t questions = 0;
    for (; !track->now().finished(); track->seek(track->now().step + 1))
      questions += track->question(Labels::from_zero) ? 1 : 0;
    User user;
    user.open("n=5&predict=true&algorithm=" + std::string(algorithm->name));
    user.run("learn.end");
    EXPECT_EQ(user.app.learn().score().skipped, questions) << algorithm->name;
  }
}

TEST(Quiz, ForwardCheckingAsksAboutTheTopEmptyRow) {
  const lesson::RecursiveSearch search({lesson::find_algorithm("forward"), lesson::Problem({6})});
  int dead_ends_further_down = 0;
  for (lesson::State state = search.start(); !state.finished(); search.advance(state)) {
    const auto question = question_at(search, state, Labels::from_zero);
    if (!question) continue;
    const int top = first_empty_row(search.problem(), state);
    EXPECT_EQ(question->row, top);
    EXPECT_THAT(question->text, HasSubstr("any row"));
    dead_ends_further_down += dead_row(search.problem(), state) > top ? 1 : 0;
  }
  EXPECT_GT(dead_ends_further_down, 0);
}

TEST(Puzzle, IsNotSolvedByABoardThatIgnoresItsPins) {
  User user;
  user.open("page=play&n=4&queens=0,1");
  user.paste("[2, 0, 3, 1]");
  EXPECT_THAT(user.said(), HasSubstr("attacking pair"));
  EXPECT_THAT(user.app.view().notice, HasSubstr("leaves out this puzzle's pinned queen on row 1, column 2"));
  user.paste("[1, 3, 0, 2]");
  EXPECT_THAT(user.said(), HasSubstr("Solved"));
  user.press("Next puzzle");
  EXPECT_THAT(user.said(), HasSubstr("Easy puzzle"));
}

TEST(Puzzle, KeepsItsNameAndIsSharedWithoutItsAnswer) {
  User user({.browser = true});
  user.run("play");
  EXPECT_THAT(user.said(), HasSubstr("Free play"));
  EXPECT_EQ(user.control("play.seed").value, "");
  user.run("play.seed", "7");
  user.run("play.difficulty", "2");
  user.press("New puzzle");
  user.click({0, 0});
  Reloaded later(user);
  User other;
  other.open(user.copied("link"));
  for (User* each : std::array<User*, 2>{&later, &other}) {
    EXPECT_EQ(each->app.view().title, "Hard puzzle 7 with 8 queens");
    EXPECT_EQ(each->control("play.seed").value, "7");
    EXPECT_EQ(each->control("play.difficulty").position, 2);
    EXPECT_EQ(each->app.play().lesson().board, game::make_puzzle(8, game::Difficulty::hard, 7));
  }
  EXPECT_EQ(later.queens().size(), 1U);
  EXPECT_TRUE(other.queens().empty());
  other.open(user.copied("play.link-moves"));
  EXPECT_EQ(other.queens().size(), 1U);
}

TEST(Puzzle, DiffersFromVisitToVisit) {
  const auto first_of = [](std::uint32_t seed) {
    User user({.seed = seed});
    user.run("play");
    user.press("New puzzle");
    return user.app.view().title;
  };
  EXPECT_NE(first_of(5), first_of(6));
}

TEST(Puzzle, FromTheCommandLineOpensWithItsPins) {
  for (const game::Difficulty difficulty : game::difficulties) {
    const Board puzzle = *game::make_puzzle(9, difficulty, 3);
    User user;
    user.run("play");
    user.paste(to_text(puzzle, Format::dots));
    EXPECT_EQ(user.app.play().lesson().board, puzzle);
  }
}

TEST(Play, HasRulesAndCountsFromOneUnlessToldOtherwise) {
  User user;
  user.open("page=play&placed=0,0;1,1");
  EXPECT_THAT(user.said(), HasSubstr("row 1, column 1 attacks the one on row 2, column 2"));
  user.run("labels", "0");
  EXPECT_THAT(user.said(), HasSubstr("row 0, column 0"));
  user.run("help");
  EXPECT_THAT(user.app.view().dialog_text, HasSubstr("one queen in every row"));
}

TEST(Play, AQueenThatIsHeldFirstCanBeDragged) {
  User user;
  user.open("page=play&placed=1,1");
  const draw::BoardLayout layout = user.pad().layout();
  for (const auto kind : {Input::Kind::press, Input::Kind::secondary})
    user.app.input("board0", {kind, layout.cell({1, 1}).centre()});
  for (const auto kind : {Input::Kind::move, Input::Kind::release})
    user.app.input("board0", {kind, layout.cell({2, 5}).centre()});
  EXPECT_EQ(user.queens(), (std::vector<Square>{{2, 5}}));
}

TEST(Pasting, OnBrowseShowsItsFilterAndOnLearnASolutionIsSolved) {
  User user;
  user.run("browse");
  user.paste("[0, 1, 2, 3, 4, 5, 6, 7]");
  EXPECT_THAT(user.said(), HasSubstr("0 solutions with the 8 queens of the board that was given"));
  user.press("Show all");
  EXPECT_THAT(user.said(), HasSubstr("92 solutions"));
  user.run("learn");
  user.paste("[1, 3, 0, 2]");
  EXPECT_THAT(user.said(), HasSubstr("Solved"));
}

TEST(Pasting, TakesOurOwnLinksAndNamesNoOption) {
  User user({.browser = true});
  user.paste("https://example.org/queens/#n=6&step=12&version=2\n");
  EXPECT_EQ(user.app.learn().scene().step(), 12U);
  user.run("play");
  for (const char* text : {"b4 d5", "[1, 2, 1, 3]", "(1,2) (3,3)", "[0, 2, 4, 1, 3]"}) {
    user.paste(text);
    EXPECT_THAT(user.app.view().notice, Not(HasSubstr("--"))) << text;
  }
}

TEST(Link, HoldsClosedPanelsAndTheChartsMeasure) {
  User user({.browser = true});
  User other;
  other.press("Tree");
  other.open(user.copied("link"));
  EXPECT_FALSE(other.shows("tree"));
  user.press("Chart");
  user.run("learn.measure", "2");
  other.open(user.copied("link"));
  EXPECT_EQ(other.control("learn.measure").position, 2);
}

TEST(Export, AnSvgOfTheBoardOpensAgain) {
  User user;
  user.open("page=play&n=5&placed=0,1;3,2");
  user.run("export");
  EXPECT_EQ(read_boards(user.effects.back().document->svg(0)).boards, std::vector{user.app.play().board()});
}

TEST(Export, RefusesWhatItCannotYetOrEverShow) {
  User user;
  user.open("n=4");
  user.run("learn.handout");
  user.run("learn.handout-last", "5000");
  user.run("learn.handout-make");
  EXPECT_THAT(user.app.view().notice, HasSubstr("The last step must be"));
  user.app.run("learn.chart");
  user.app.run("learn.export-chart");
  EXPECT_THAT(user.app.view().notice, HasSubstr("still being measured"));
  user.wait();
  EXPECT_TRUE(user.effects.empty());
}

TEST(Lesson, SaysWhichFieldsHaveNoEffectAndOnWhichLineItIsBroken) {
  User user;
  user.paste(R"({"format": "queens-lesson", "version": 2, "n": 4, "stops": [{}, {"untill": "end"}]})");
  EXPECT_THAT(user.app.view().notice, HasSubstr(R"("untill" at stop 2)"));
  user.paste(R"({"format": "queens-lesson", "version": 1, "n": 4, "stops": [{}]})");
  EXPECT_THAT(user.app.view().notice, AllOf(HasSubstr(R"("stops")"), HasSubstr(R"("version": 2)")));
  user.paste("{\"format\": \"queens-lesson\",\n\"version\": 2,\n\"n\" 4}");
  EXPECT_THAT(user.app.view().notice, HasSubstr("on line 3"));
  user.paste(lesson::write_lesson(lesson::first_course()));
  EXPECT_EQ(user.app.view().notice, "");
}

}  // namespace
}  // namespace queens::pages
