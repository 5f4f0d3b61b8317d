#include "lesson/session.hpp"

#include <gmock/gmock.h>

#include <map>

#include "lesson/helpers.hpp"

namespace queens::lesson {
namespace {

using ::testing::HasSubstr;

/// Few snapshots, close together, so that small searches already make the timeline thin them out.
constexpr Timeline::Limits cramped{4, 8};

Step after(Session& session, Jump jump) {
  session.jump(jump);
  session.finish_jump();
  return session.step();
}

TEST(Session, AnyRouteToAStepGivesTheStateThatSteppingForwardGives) {
  Random random(2);
  const auto any_algorithm = [&] { return algorithm_names()[random.below(4)]; };
  for (int round = 0; round < 60; ++round) {
    const Lesson lesson{round % 2 == 0 ? Board{4 + round % 5} : random_board(random, 7), any_algorithm(),
                        round % 3 == 0 ? any_algorithm() : "", Goal::first_solution, random.next()};
    Session session(lesson, cramped);
    std::map<std::pair<Goal, std::size_t>, std::vector<State>> truth;
    for (int move = 0; move < 60; ++move) {
      const auto choice = random.below(14);
      if (choice <= static_cast<unsigned>(Jump::end)) session.jump(static_cast<Jump>(choice));
      if (choice == 9 || choice == 10) session.seek(random.below(choice == 9 ? 50 : 1500));
      if (choice == 11) session.set_moves_only(random.below(2) == 0);
      if (choice == 12) session.explore();
      if (choice == 13) session.set_goal(Goal::first_solution);
      session.finish_jump();
      const Scene scene = session.scene();
      for (std::size_t lane = 0; lane < scene.lanes.size(); ++lane) {
        auto& states = truth[{scene.lesson.goal, lane}];
        if (states.empty()) states = every_state(scene.lesson.searches()[lane]);
        ASSERT_TRUE(scene.lanes[lane].state == states[std::min<Step>(scene.step(), states.size() - 1)])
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
  ASSERT_EQ(session.state().event.action, Action::call);
  const Step removal = after(session, Jump::over);
  EXPECT_EQ(session.state().event, (Event{Action::remove, {0, 0}}));
  session.seek(4);
  EXPECT_EQ(after(session, Jump::over), 5U);
  EXPECT_EQ(after(session, Jump::out), removal - 1);
  session.seek(0);
  after(session, Jump::next_backtrack);
  EXPECT_EQ(session.state().event, (Event{Action::remove, {1, 2}}));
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
  Session session({{8}}, cramped);
  std::vector<Step> steps(92);
  for (Step& step : steps) step = after(session, Jump::next_solution);
  after(session, Jump::next_solution);
  EXPECT_THAT(session.scene().lanes[0].sentence, HasSubstr("92 solutions in all"));
  for (; !steps.empty(); steps.pop_back()) EXPECT_EQ(after(session, Jump::previous_solution), steps.back());
}

TEST(Session, ARivalGoesOnAfterTheFirstSearchHasFinished) {
  Session session({{8}, "fewest", "backtrack"});
  session.run_on();
  session.finish_jump();
  EXPECT_TRUE(session.at_end());
  EXPECT_EQ(session.state(1).counters.tests, 876U);
}

TEST(Timeline, MemoryStaysFlatOverMillionsOfSteps) {
  const Search search = search_for("backtrack", {32});
  Timeline timeline(search, {64, 128});
  timeline.explore(3'000'000);
  EXPECT_EQ(timeline.horizon(), 3'000'000U);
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
      Session session({{9}, algorithm, "", Goal::all_solutions}, {64, 64});
      session.set_unfolded(unfolded);
      for (Step step = 0; !session.at_end(); step += 1 + step / 3) {
        session.seek(step);
        session.finish_jump();
        const Lane lane = session.scene().lanes[0];
        std::uint64_t placements = 0;
        for (const TreeNode& node : lane.tree.nodes) placements += node.folded ? node.branch.nodes : 1;
        ASSERT_EQ(placements, lane.state.counters.placements + 1) << algorithm << " at " << step;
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
  session.toggle_fold(vast.branch.placed);
  const Tree tree = session.scene().lanes[0].tree;
  EXPECT_EQ(std::ranges::count(tree.nodes, 1, &TreeNode::parent), 9);
  for (const TreeNode& node : tree.nodes) {
    if (node.parent < 0) continue;
    session.seek(node.branch.placed);
    EXPECT_EQ(session.state().event, (Event{Action::place, node.branch.square}));
  }
}

TEST(Tree, WithoutASolutionTheWholeTreeRemains) {
  for (const auto& [size, nodes] : {std::pair{2, 3U}, {3, 6U}}) {
    Session session(Lesson{{size}});
    after(session, Jump::end);
    EXPECT_EQ(session.scene().lanes[0].tree.nodes.size(), nodes);
    EXPECT_THAT(session.scene().lanes[0].sentence, HasSubstr("no solution"));
  }
}

TEST(Predict, ExplainsWrongAnswersAndScoresEachQuestionOnce) {
  Session session(Lesson{{4}});
  session.set_predicting(true);
  const auto answer = [&](Square guess) {
    session.answer(guess);
    return session.scene().verdict.value();
  };
  EXPECT_TRUE(answer({0, 0}).right);
  EXPECT_THAT(answer({1, 1}).explanation, HasSubstr("attacked along a diagonal by the queen in row 0"));
  EXPECT_THAT(answer({0, 0}).explanation, HasSubstr("reverse order. Row 2 has no safe square"));
  EXPECT_THAT(answer({1, 2}).explanation, HasSubstr("has been tried already"));
  EXPECT_TRUE(answer({2, 1}).right);
  session.seek(0);
  EXPECT_THAT(answer({0, 1}).explanation, HasSubstr("left to right"));
  EXPECT_EQ(session.scene().score, (Score{2, 5, 1}));
}

TEST(Predict, AcceptsTheRealMoveAndHasWordsForEveryOtherClick) {
  for (const Algorithm* algorithm : algorithms()) {
    const Search search(*algorithm, Problem({6, {{2, 0}}, {{0, 1}}}, Goal::all_solutions));
    int questions = 0;
    for (const State& state : every_state(search)) {
      const auto moved = move_to_predict(search, state);
      if (!moved || ++questions > 40) continue;
      for (int index = 0; index < 36; ++index) {
        const Square guess{index / 6, index % 6};
        const Verdict verdict = Quiz().answer(search, state, guess, Labels::from_zero);
        ASSERT_FALSE(verdict.explanation.empty());
        if (algorithm->recursive || guess == moved->event.square) {
          ASSERT_EQ(verdict.right, guess == moved->event.square);
        }
      }
    }
    EXPECT_GT(questions, 0) << algorithm->name;
  }
}

}  // namespace
}  // namespace queens::lesson
