#include "lesson/session.hpp"

#include <gmock/gmock.h>

#include <map>

#include "lesson/helpers.hpp"
#include "lesson/recursive_track.hpp"

namespace queens::lesson {
namespace {

using ::testing::HasSubstr;

/// Few snapshots, close together, so that small searches already make the timeline thin them out.
constexpr TimelineLimits cramped{4, 8};

const State& state_of(const Session& session, std::size_t lane = 0) {
  return dynamic_cast<const RecursiveTrack&>(session.track(lane)).state();
}

Caption caption_of(Session& session) { return session.scene().lanes[0].caption; }

Step after(Session& session, Jump jump) {
  session.jump(jump);
  session.finish_jump();
  return session.step();
}

TEST(Session, AnyRouteToAStepGivesTheStateThatSteppingForwardGives) {
  Random random(2);
  const auto any_algorithm = [&] {
    return algorithm_names()[random.below(static_cast<std::uint32_t>(algorithms().size()))];
  };
  for (int round = 0; round < 100; ++round) {
    Lesson lesson{round % 2 == 0 ? Board{4 + round % 5} : random_board(random, 7), any_algorithm(),
                  round % 3 == 0 ? any_algorithm() : "", Goal::first_solution, random.next()};
    lesson.tuning = brisk_tuning();
    Session session(lesson, tracks_of(lesson, cramped));
    std::map<std::pair<Goal, std::size_t>, std::vector<State>> truth;
    for (int move = 0; move < 60; ++move) {
      const auto choice = random.below(15);
      if (choice <= static_cast<unsigned>(Jump::end)) session.jump(static_cast<Jump>(choice));
      if (choice == 14 || choice == 10) session.seek(random.below(choice == 14 ? 50 : 1500));
      if (choice == 11) session.set_moves_only(random.below(2) == 0);
      if (choice == 12) session.explore();
      if (choice == 13) session.set_goal(Goal::first_solution);
      session.finish_jump();
      const Scene scene = session.scene();
      for (std::size_t lane = 0; lane < scene.lanes.size(); ++lane) {
        const Search search = scene.lesson.searches()[lane];
        if (search.algorithm().is_local()) {
          const auto fresh = follow(search);
          fresh->seek(scene.step());
          ASSERT_TRUE(scene.lanes[lane].moment == fresh->now() &&
                      scene.lanes[lane].picture == fresh->lane({}).picture)
              << "round " << round << ", move " << move;
          continue;
        }
        auto& states = truth[{scene.lesson.goal, lane}];
        if (states.empty()) states = every_state(RecursiveSearch(search));
        ASSERT_TRUE(state_of(session, lane) == states[std::min<Step>(scene.step(), states.size() - 1)])
            << "round " << round << ", move " << move;
      }
    }
  }
}

TEST(Session, NothingHappensBeforeTheFirstStepOrAfterTheLast) {
  for (const bool moves_only : {false, true}) {
    Session session(Lesson{{4}});
    session.set_moves_only(moves_only);
    EXPECT_EQ(after(session, Jump::back), 0U);
    EXPECT_EQ(after(session, Jump::previous_solution), 0U);
    const Step last = after(session, Jump::end);
    for (const Jump jump : {Jump::forward, Jump::over, Jump::out, Jump::next_backtrack, Jump::end}) {
      EXPECT_EQ(after(session, jump), last);
    }
  }
}

TEST(Session, StepsOverAndOutOfCalls) {
  Session session({.board = {4}, .step = 3});
  ASSERT_EQ(state_of(session).event.action, Action::call);
  const Step removal = after(session, Jump::over);
  EXPECT_EQ(state_of(session).event, (Event{Action::remove, {0, 0}}));
  session.seek(4);
  EXPECT_EQ(after(session, Jump::over), 5U);
  EXPECT_EQ(after(session, Jump::out), removal - 1);
  session.seek(0);
  after(session, Jump::next_backtrack);
  EXPECT_EQ(state_of(session).event, (Event{Action::remove, {1, 2}}));
}

TEST(Session, MovesOnlyVisitsTheSameStepsInBothDirections) {
  Session session(Lesson{{4}});
  session.set_moves_only(true);
  std::vector<Step> visited = {0};
  while (!session.at_end()) visited.push_back(after(session, Jump::forward));
  EXPECT_EQ(visited.size(),
            1U + 8 + 4 + 1 + 1);  // The start, placements, removals, the solution, the finish.
  for (visited.pop_back(); !visited.empty(); visited.pop_back())
    EXPECT_EQ(after(session, Jump::back), visited.back());
}

TEST(Session, WalksAllSolutionsInBothDirections) {
  Session session({{8}}, tracks_of({{8}}, cramped));
  std::vector<Step> steps(92);
  for (Step& step : steps) step = after(session, Jump::next_solution);
  after(session, Jump::next_solution);
  EXPECT_THAT(caption_of(session).text, HasSubstr("92 solutions in all"));
  for (; !steps.empty(); steps.pop_back()) EXPECT_EQ(after(session, Jump::previous_solution), steps.back());
}

TEST(Session, ARivalGoesOnAfterTheFirstSearchHasFinished) {
  Session session({{8}, "fewest", "backtrack"});
  session.run_on();
  session.finish_jump();
  EXPECT_TRUE(session.at_end());
  EXPECT_EQ(state_of(session, 1).counters.tests, 876U);
}

TEST(Timeline, MemoryStaysFlatOverMillionsOfSteps) {
  const RecursiveSearch search = search_for("backtrack", {32});
  Timeline timeline(search, {64, 128});
  timeline.explore(3'000'000);
  EXPECT_EQ(timeline.frontier().step, 3'000'000U);
  EXPECT_LE(timeline.snapshot_count(), 128U);
  EXPECT_TRUE(timeline.at(0) == search.start());
  State state = search.start();
  while (state.step < 100'001) search.advance(state);
  EXPECT_TRUE(timeline.at(state.step) == state);
}

void expect_no_overlap(const Tree& tree) {
  std::map<int, double> right_edge;
  for (const TreeNode& node : tree.nodes) {
    const double half = (node.folded ? folded_width : 1) / 2;
    ASSERT_GE(node.x - half, right_edge[node.depth] - 1e-9);
    ASSERT_LE(node.x + half, tree.width + 1e-9);
    right_edge[node.depth] = node.x + half;
  }
}

TEST(Tree, AccountsForEveryPlacementAndNeverOverlaps) {
  for (const char* algorithm : {"backtrack", "forward", "fewest"}) {
    for (const bool unfolded : {false, true}) {
      const Lesson lesson{{9}, algorithm, "", Goal::all_solutions};
      Session session(lesson, tracks_of(lesson, {64, 64}));
      for (Step step = 0; !session.at_end(); step += 1 + step / 3) {
        session.seek(step);
        session.finish_jump();
        const Lane lane = session.scene({.folding = {unfolded}}).lanes[0];
        std::uint64_t placements = 0;
        for (const TreeNode& node : lane.tree.nodes) placements += node.folded ? node.branch.nodes : 1;
        ASSERT_EQ(placements, lane.moment.counters.placements + 1) << algorithm << " at " << step;
        expect_no_overlap(lane.tree);
      }
    }
  }
}

TEST(Tree, AVastSubtreeUnfoldsOneLevelAtATimeAndNodesKnowTheirSteps) {
  Session session({.board = {11}, .goal = Goal::all_solutions, .step = 400'000});
  session.finish_jump();
  const TreeNode vast = session.scene().lanes[0].tree.nodes[1];
  ASSERT_TRUE(vast.folded && vast.branch.nodes > Folding::most_nodes);
  const Tree tree = session.scene({.folding = {false, {vast.branch.placed}}}).lanes[0].tree;
  EXPECT_EQ(std::ranges::count(tree.nodes, 1, &TreeNode::parent), 9);
  for (const TreeNode& node : tree.nodes) {
    if (node.parent < 0) continue;
    session.seek(node.branch.placed);
    EXPECT_EQ(state_of(session).event, (Event{Action::place, node.branch.square}));
  }
}

TEST(Tree, WithoutASolutionTheWholeTreeRemains) {
  for (const auto& [size, nodes] : {std::pair{2, 3U}, {3, 6U}}) {
    Session session(Lesson{{size}});
    after(session, Jump::end);
    EXPECT_EQ(session.scene().lanes[0].tree.nodes.size(), nodes);
    EXPECT_THAT(caption_of(session).text, HasSubstr("no solution"));
  }
}

TEST(Session, KeptLevelBothSidesHavePlacedAsManyQueens) {
  Session session({.board = {8}, .rival = "forward", .level = true});
  for (std::uint64_t placed = 0; placed <= 113; ++placed, after(session, Jump::forward)) {
    ASSERT_EQ(state_of(session, 0).counters.placements, placed);
    ASSERT_EQ(state_of(session, 1).counters.placements, std::min<std::uint64_t>(placed, 88));
  }
  EXPECT_TRUE(session.at_end());
  session.seek(50);
  EXPECT_EQ(after(session, Jump::back), 49U);
  const Step step = state_of(session).step;
  session.set_level(false);
  EXPECT_EQ(state_of(session, 0).step, step);
}

TEST(Session, StepsIntoATestWithoutChangingItsNumber) {
  Session session({.board = {4}, .step = 8});
  const auto line = [&] {
    const Code code = session.scene().lanes[0].code;
    return code.lines.at(code.marked);
  };
  EXPECT_EQ(after(session, Jump::into), 9U);
  EXPECT_THAT(caption_of(session).text, HasSubstr("row 1 is 1 row and 2 columns away: neither"));
  EXPECT_THAT(line(), HasSubstr("int gap"));
  EXPECT_EQ(after(session, Jump::forward), 9U);
  EXPECT_THAT(line(), HasSubstr("if (gap == 0) return false"));
  const std::vector<Call> stack = session.scene().lanes[0].stack;
  EXPECT_EQ(stack.back().name + " " + stack.back().variables, "is_safe(2,0) r=0 gap=0");
  EXPECT_EQ(stack[0].variables + ", " + stack[0].status, "row=0 col=0, line 7");
  EXPECT_EQ(after(session, Jump::forward), 10U);
  EXPECT_EQ(session.lesson().inside, 0);
}

TEST(Session, TheInsideOfEveryTestEndsAsTheTestDoes) {
  for (const Board& board : {Board{6}, Board{6, {{3, 1}}, {{0, 2}}}}) {
    Session session({.board = board, .goal = Goal::all_solutions});
    for (; !session.at_end(); session.seek(session.step() + 1)) {
      if (session.track().inner_steps() == 0) continue;
      for (const Language language :
           {Language::cpp, Language::java, Language::python, Language::pseudocode}) {
        const Lane lane =
            Session({.board = board, .goal = Goal::all_solutions, .step = session.step(), .inside = 99})
                .scene({.language = language, .tree = false})
                .lanes[0];
        ASSERT_GT(lane.code.marked, 10);
        ASSERT_EQ(lane.stack.back().status, state_of(session).event.good ? "↑ true" : "↑ false");
      }
    }
  }
}

TEST(Predict, AWrongGuessIsExplainedAndTriedAgain) {
  Session session({.board = {4}, .predict = true});
  const auto answer = [&](Square guess) {
    session.answer(guess, Labels::from_zero);
    return caption_of(session);
  };
  EXPECT_EQ(answer({0, 0}).tone, Tone::good);
  const Caption wrong = answer({1, 1});
  EXPECT_EQ(wrong.text, "Row 1, column 1 is attacked along a diagonal by the queen in row 0.");
  EXPECT_THAT(wrong.note, HasSubstr("Which square of row 1"));
  const Picture picture = session.scene().lanes[0].picture;
  EXPECT_EQ(picture.attacks, (std::vector<std::pair<Square, Square>>{{{0, 0}, {1, 1}}}));
  EXPECT_EQ(picture.active_row, 1);
  EXPECT_THAT(answer({1, 3}).note, HasSubstr("Row 1, column 2 is the first safe square"));
  EXPECT_EQ(answer({1, 2}).tone, Tone::good);
  EXPECT_THAT(answer({0, 0}).text, HasSubstr("reverse order"));
  EXPECT_EQ(answer({1, 2}).tone, Tone::good);
  EXPECT_THAT(answer({1, 2}).text, HasSubstr("has been tried already"));
  session.seek(0);
  EXPECT_THAT(answer({0, 1}).text, HasSubstr("left to right"));
  EXPECT_EQ(session.score(), (Score{1, 4, 3}));
}

TEST(Predict, ALessonAtAFarStepKeepsIt) {
  Session session({.board = {20}, .step = 1'000'000, .predict = true});
  session.finish_jump();
  EXPECT_TRUE(session.asking());
  EXPECT_NEAR(static_cast<double>(session.step()), 1'000'000, 50);
}

TEST(Predict, AcceptsTheRealMoveAndHasWordsForEveryOtherClick) {
  for (const Algorithm* algorithm : algorithms()) {
    const Search search(*algorithm, Problem({6, {{2, 0}}, {{0, 1}}}, Goal::all_solutions));
    const auto track = follow(search);
    const std::vector<Seen> steps = every_step(search);
    int questions = 0;
    for (; !track->now().finished() && questions < 40; track->seek(track->now().step + 1)) {
      const auto question = track->question(Labels::from_zero);
      if (!question) continue;
      ++questions;
      const Seen& answered = steps.at(question->answered_at);
      const Square real = algorithm->is_local() && question->row
                              ? Square{*question->row, answered.queens[*question->row]}
                              : answered.event.square;
      for (int index = 0; index < 36; ++index) {
        const Square guess{index / 6, index % 6};
        const Verdict verdict = track->judge(guess, Labels::from_zero);
        ASSERT_FALSE(verdict.explanation.empty());
        if (!algorithm->is_local() || guess == real) {
          ASSERT_EQ(verdict.right, guess == real) << algorithm->name;
        }
      }
    }
    EXPECT_GT(questions, 0) << algorithm->name;
  }
}

}  // namespace
}  // namespace queens::lesson
