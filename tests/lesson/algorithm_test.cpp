#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "board/geometry.hpp"
#include "lesson/helpers.hpp"
#include "lesson/picture.hpp"

namespace queens::lesson {
namespace {

using ::testing::HasSubstr;

std::set<Solution> by_permutation(const Board& board) {
  std::set<Solution> solutions;
  Solution columns(board.size);
  std::iota(columns.begin(), columns.end(), 0);
  do {
    const auto stands = [&](Square square) { return columns[square.row] == square.column; };
    bool good = std::ranges::all_of(board.queens, stands) && std::ranges::none_of(board.blocked, stands);
    for (int a = 0; good && a < board.size; ++a) {
      for (int b = 0; b < a; ++b) good = good && std::abs(columns[a] - columns[b]) != a - b;
    }
    if (good) solutions.insert(columns);
  } while (std::ranges::next_permutation(columns).found);
  return solutions;
}

std::vector<Solution> solutions_of(const Search& search) {
  std::vector<Solution> found;
  for (const Seen& seen : every_step(search)) {
    if (seen.event.action == Action::solution) found.push_back(seen.queens);
  }
  return found;
}

std::string sentence(const Search& search, const Moment& moment, Labels labels = Labels::from_zero) {
  const auto track = follow(search);
  track->seek(moment.step);
  return track->sentence(labels);
}

TEST(Backtrack, DoesTheWorkThatTheTextbookDoes) {
  const std::vector<std::pair<int, Counters>> table = {
      {1, {1, 1, 0, 1}},  {2, {6, 2, 2, 0}},     {3, {18, 5, 5, 0}},     {4, {26, 8, 4, 1}},
      {5, {15, 5, 0, 1}}, {6, {171, 31, 25, 1}}, {8, {876, 113, 105, 1}}};
  for (const auto& [size, counters] : table) {
    EXPECT_EQ(every_state(search_for("backtrack", {size})).back().counters, counters) << size;
  }
  EXPECT_EQ(solutions_of(search_for("backtrack", {8})).at(0), (Solution{0, 4, 7, 5, 2, 6, 1, 3}));
}

TEST(Algorithms, AgreeWithBruteForceAndCanTellAndShowEveryStep) {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const Board board = random_board(random, 7);
    const auto expected = by_permutation(board);
    for (const Algorithm* algorithm : algorithms()) {
      SCOPED_TRACE(std::string(algorithm->name) + " in round " + std::to_string(round));
      const Search search(*algorithm, Problem(board, Goal::all_solutions, round, brisk_tuning()));
      const auto found = solutions_of(search);
      for (const Solution& solution : found) EXPECT_TRUE(expected.contains(solution));
      if (!algorithm->is_local()) {
        EXPECT_EQ(found.size(), expected.size());
        EXPECT_EQ(std::set(found.begin(), found.end()), expected);
      }
      const auto track = follow(search);
      for (Step step = 0; step == 0 || !track->now().finished(); step = step < 150 ? step + 1 : last_step) {
        track->run_to(step);
        const std::string sentence = track->sentence(Labels::chess);
        ASSERT_TRUE(sentence.ends_with('.') && sentence.find_first_of("\"\\\n") == std::string::npos)
            << sentence;
        if (round % 4 != 0) continue;
        ASSERT_EQ(track->lane({.tree = false}).picture.size, board.size);
      }
      EXPECT_EQ(track->ending() == Ending::solved, !found.empty());
      EXPECT_TRUE(track->ending() != Ending::no_solution || expected.empty());
    }
  }
}

TEST(Algorithms, LookingAheadPlacesFewerQueens) {
  const auto placements = [](const char* name) {
    return every_state(search_for(name, {8})).back().counters.placements;
  };
  EXPECT_LT(placements("forward"), placements("backtrack"));
  EXPECT_LT(placements("fewest"), placements("forward"));
}

TEST(Sentences, NameTheNearestAttackerInEachKindOfLabel) {
  const RecursiveSearch search = search_for("backtrack", {4});
  const auto states = every_state(search);
  // With queens on 0,0 and 1,2, square 2,2 is attacked by both.
  const auto both = std::ranges::find(states, Event{Action::test, {2, 2}, false}, &State::event);
  EXPECT_EQ(sentence(search, *both), "Row 2, column 2 is attacked along its column by the queen in row 1.");
  EXPECT_EQ(sentence(search, both[-1], Labels::from_one),
            "Row 3, column 2 is attacked along a diagonal by the queen in row 2.");
  EXPECT_EQ(sentence(search, both[-1], Labels::chess),
            "Square b2 is attacked along a diagonal by the queen in rank 3.");
  EXPECT_EQ(sentence(search, both[2]),
            "Dead end: row 2 has no safe square, so search(2) returns false to search(1).");
  EXPECT_EQ(picture_of(search, *both).attacks, (std::vector<std::pair<Square, Square>>{{{1, 2}, {2, 2}}}));
  EXPECT_EQ(picture_of(search, both[2]).dead_row, 2);
  EXPECT_EQ((Names{32, Labels::chess}.square({0, 31})), "square af32");
}

TEST(Sentences, TellTheCodesIndexFromTheLabel) {
  const RecursiveSearch search = search_for("backtrack", {4});
  const auto states = every_state(search);
  EXPECT_EQ(sentence(search, states[0], Labels::from_one),
            "The search begins with search(0), which must find a square in row 1 (row 0 in the code).");
  EXPECT_EQ(sentence(search, states[0], Labels::chess),
            "The search begins with search(0), which must find a square in rank 4 (row 0 in the code).");
  EXPECT_EQ(sentence(search, states[4], Labels::chess),
            "Square a3 is attacked along its file by the queen in rank 4.");
}

TEST(Sentences, SayWhyAQueenComesOff) {
  const RecursiveSearch search = search_for("backtrack", {4});
  const auto states = every_state(search);
  EXPECT_THAT(sentence(search, states[14]), HasSubstr("row 1, column 2: it left no safe square in row 2."));
  const auto corner = std::ranges::find(states, Event{Action::remove, {0, 0}}, &State::event);
  EXPECT_THAT(sentence(search, *corner),
              HasSubstr("every safe square that it left in row 1 led to a dead end."));
}

TEST(Sentences, ExplainAProblemThatCannotStart) {
  const RecursiveSearch search = search_for("backtrack", {8, {{0, 0}, {3, 3}}});
  EXPECT_TRUE(search.start().finished());
  EXPECT_THAT(sentence(search, search.start()),
              HasSubstr("row 0, column 0 attacks the one on row 3, column 3"));
}

TEST(Picture, ThreeQueensInALineAreThreeAttackingPairs) {
  EXPECT_EQ(picture_of(Board{8, {{0, 0}, {2, 2}, {5, 5}}}).attacks.size(), 3U);
}

TEST(Picture, ACallSeesOnlyTheQueensOfItsCallers) {
  const RecursiveSearch search = search_for("backtrack", {4});
  const Picture seen = picture_of_call(search, every_state(search).back(), 2);
  EXPECT_EQ(std::ranges::count(seen.cells, SquareLook::Piece::queen, &SquareLook::piece), 2);
  EXPECT_EQ(seen.at({1, 3}).piece, SquareLook::Piece::queen);
  EXPECT_EQ(seen.active_row, 2);
}

}  // namespace
}  // namespace queens::lesson
