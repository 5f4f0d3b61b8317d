#include "game/puzzle.hpp"

#include <gmock/gmock.h>

#include <set>

#include "game/advice.hpp"
#include "game/brute_force.hpp"
#include "queens/count.hpp"
#include "support/shell.hpp"

namespace queens::game {
namespace {

using ::testing::HasSubstr;

// The difficulty that a hint's own words show.
Difficulty difficulty_of(const Hint& hint) {
  const auto forces = [](const Argument& argument) {
    return argument.text.find("would force") != std::string::npos;
  };
  if (std::ranges::any_of(hint.arguments, forces)) return Difficulty::hard;
  return hint.arguments.empty() ? Difficulty::easy : Difficulty::medium;
}

void expect_fair(const Board& puzzle, Difficulty difficulty) {
  const std::vector<Solution> completions = brute_force(puzzle);
  ASSERT_EQ(completions.size(), 1U);
  Game game(puzzle);
  Difficulty hardest = Difficulty::easy;
  while (!game.solved()) {
    const Hint next = hint(game, *outlook(game));
    ASSERT_THAT(next.reason, HasSubstr("needs a queen"));
    ASSERT_EQ(next.line.index, next.line.kind == Line::Kind::row ? next.square.row : next.square.column);
    ASSERT_EQ(next.square.column, completions[0][next.square.row]);
    ASSERT_TRUE(game.place(next.square));
    hardest = std::max(hardest, difficulty_of(next));
  }
  EXPECT_EQ(hardest, difficulty);
}

TEST(Puzzle, HasOneCompletionThatTheHintsFind) {
  std::set<std::vector<Square>> distinct;
  for (int seed = 0; seed < 200; ++seed) {
    for (const Difficulty difficulty : difficulties) {
      const int size = 7 + seed % 10;
      SCOPED_TRACE(testing::Message()
                   << "size " << size << ", seed " << seed << ", " << to_string(difficulty));
      const std::optional<Board> puzzle = make_puzzle(size, difficulty, seed);
      ASSERT_TRUE(puzzle);
      expect_fair(*puzzle, difficulty);
      distinct.insert(puzzle->queens);
    }
  }
  EXPECT_GT(distinct.size(), 500U);
}

TEST(Puzzle, IsRefusedOnlyWhereThereIsNone) {
  for (int size = 1; size <= 7; ++size) {
    std::set<Difficulty> possible;
    for (const Solution& solution : brute_force(Board{size})) {
      for (int pinned = 0; pinned < 1 << size; ++pinned) {
        Board board = to_board(solution);
        std::erase_if(board.queens, [&](Square queen) { return (pinned >> queen.row & 1) == 0; });
        if (const auto difficulty = grade(board)) possible.insert(*difficulty);
      }
    }
    for (const Difficulty difficulty : difficulties) {
      const std::optional<Board> puzzle = make_puzzle(size, difficulty, 1);
      ASSERT_EQ(puzzle.has_value(), possible.contains(difficulty)) << size << " " << to_string(difficulty);
      if (puzzle) expect_fair(*puzzle, difficulty);
    }
  }
}

TEST(Puzzle, KeepsThePinsAndBlocksThatItIsGiven) {
  const Board frame{.size = 10, .queens = {{0, 4}}, .blocked = {{3, 3}, {5, 1}}};
  const std::optional<Board> puzzle = make_puzzle(frame, Difficulty::medium, 1);
  ASSERT_TRUE(puzzle);
  EXPECT_THAT(puzzle->queens, ::testing::Contains(frame.queens[0]));
  EXPECT_EQ(puzzle->blocked, frame.blocked);
  expect_fair(*puzzle, Difficulty::medium);
}

TEST(Puzzle, ComesInTheLargestSize) {
  const std::optional<Board> puzzle = make_puzzle(max_game_size, Difficulty::hard, 1);
  ASSERT_TRUE(puzzle);
  EXPECT_EQ(count(*puzzle), BigCount(1));
}

TEST(PuzzleVerb, PrintsWhatTheOtherVerbsRead) {
  for (const std::string format : {"--format grid", "--format list", "--format dots", "--json"}) {
    EXPECT_EQ(
        test::run("queens puzzle 10 --seed 3 --difficulty hard " + format + " | queens count - --base 0").out,
        "1\n");
  }
}

TEST(PuzzleVerb, RepeatsItselfOnlyForASeed) {
  EXPECT_EQ(test::run("queens puzzle 12 --seed 5").out, test::run("queens puzzle 12 --seed 5").out);
  EXPECT_NE(test::run("queens puzzle 16").out, test::run("queens puzzle 16").out);
}

TEST(PuzzleVerb, PrintsAsManyDifferentOnesAsAskedFor) {
  EXPECT_EQ(test::run("queens puzzle 7 --count 40 --seed 1 --format list | sort -u | wc -l").out, "40\n");
  EXPECT_EQ(test::run("queens puzzle 7 --count 40 --seed 1 | queens count - --board 40").out, "1\n");
  EXPECT_EQ(test::run("queens puzzle 12 --count 3 --seed 5 --json | head -n 1").out,
            test::run("queens puzzle 12 --seed 5 --json").out);
  // Neighbouring seeds share nothing.
  EXPECT_EQ(
      test::run("for s in 1 2; do queens puzzle 12 --count 5 --seed $s --format list; done | sort -u | wc -l")
          .out,
      "10\n");
  EXPECT_TRUE(test::refused(test::run("queens puzzle --count 2 --format svg"), "only one board"));
  EXPECT_TRUE(test::refused(test::run("queens puzzle --count 0"), "--count"));
}

TEST(PuzzleVerb, GivesEachOfSeveralItsOwnSeed) {
  const std::string last = test::run("queens puzzle 9 --count 3 --seed 5 --json | tail -n 1").out;
  const std::size_t start = last.find_last_not_of("0123456789", last.rfind('"') - 1) + 1;
  EXPECT_EQ(test::run("queens puzzle 9 --json --seed " + last.substr(start, last.rfind('"') - start)).out,
            last);
}

TEST(PuzzleVerb, SaysWhenTheyRunOut) {
  const test::Outcome outcome = test::run("queens puzzle 4 --count 50 --seed 1 --format list");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 8);  // Any one queen of either solution.
  EXPECT_THAT(outcome.err, HasSubstr("Only 8 of the 50"));
}

TEST(PuzzleVerb, SaysWhenThereIsNone) {
  EXPECT_TRUE(test::refused(test::run("queens puzzle 3"), "no puzzle of size 3", 1));
  EXPECT_TRUE(test::refused(test::run("queens puzzle 4 --difficulty hard"), "no hard puzzle of size 4", 1));
  EXPECT_EQ(test::run("queens puzzle 4").status, 0);
  EXPECT_TRUE(test::refused(test::run("queens puzzle 33"), "32"));
  EXPECT_TRUE(test::refused(test::run("queens puzzle --difficulty fiendish"), "easy, medium, hard"));
}

}  // namespace
}  // namespace queens::game
