#include <gmock/gmock.h>

#include "board/random.hpp"
#include "game/advice.hpp"
#include "game/brute_force.hpp"
#include "queens/count.hpp"

namespace queens::game {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

TEST(Game, PlacesRemovesAndMarks) {
  Game game(
      {.size = 6, .queens = {{0, 1}}, .blocked = {{5, 5}}, .excluded = {{Diagonal::Direction::rising, 5}}});
  for (const Square fixed : {Square{0, 1}, {5, 5}, {2, 3}, {-1, 0}, {0, 6}}) {
    EXPECT_FALSE(game.toggle_queen(fixed) || game.toggle_mark(fixed));
  }
  EXPECT_FALSE(game.can_undo());
  EXPECT_TRUE(game.toggle_mark({1, 3}));
  EXPECT_EQ(game.at({1, 3}), Occupant::marked);
  EXPECT_TRUE(game.toggle_queen({1, 3}));
  EXPECT_EQ(game.at({1, 3}), Occupant::queen);
  EXPECT_FALSE(game.place({1, 3}) || game.toggle_mark({1, 3}));
  EXPECT_TRUE(game.toggle_queen({1, 3}));
  EXPECT_EQ(game.at({1, 3}), Occupant::empty);
  EXPECT_THROW(Game{Board{max_game_size + 1}}, InputError);
}

TEST(Game, UndoesAndRedoes) {
  Game game(Board{4});
  game.place({0, 0});
  game.toggle_mark({1, 1});
  game.set_queens(to_board({1, 3, 0, 2}).queens);
  EXPECT_TRUE(game.solved());
  EXPECT_FALSE(game.redo());
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.at({1, 1}), Occupant::marked);
  EXPECT_TRUE(game.undo() && game.undo() && !game.undo());
  EXPECT_TRUE(game.redo());
  EXPECT_THAT(game.queens(), ElementsAre(Square{0, 0}));
  game.place({3, 3});
  EXPECT_FALSE(game.can_redo());
}

TEST(Game, ThreeQueensInALineAreThreeConflicts) {
  Game game({.size = 4, .queens = {{0, 0}}});
  game.set_queens({{1, 1}, {3, 3}});
  EXPECT_THAT(game.conflicts(),
              ElementsAre(Conflict{{0, 0}, {1, 1}}, Conflict{{0, 0}, {3, 3}}, Conflict{{1, 1}, {3, 3}}));
  game.place({2, 2});
  EXPECT_FALSE(game.solved());
}

Game random_game(Random& random) {
  const int size = 1 + static_cast<int>(random.below(8));
  const auto square = [&] {
    return Square{static_cast<int>(random.below(size)), static_cast<int>(random.below(size))};
  };
  Board problem{size};
  if (random.below(3) == 0) problem.queens = {square()};
  if (random.below(3) == 0) problem.blocked = {square(), square()};
  Game game(problem);
  for (auto moves = random.below(6); moves > 0; --moves) game.place(square());
  return game;
}

Board without(const Game& game, const std::vector<Square>& lifted) {
  Board board = game.position();
  for (const Square queen : lifted) std::erase(board.queens, queen);
  return board;
}

TEST(Advice, AgreesWithBruteForce) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    SCOPED_TRACE(trial);
    const Game game = random_game(random);
    const std::vector<Solution> all = brute_force(game.position());
    EXPECT_EQ(count(game.position()), BigCount(all.size()));
    const auto [completion, spoilers] = *outlook(game);
    ASSERT_EQ(completion.has_value(), !all.empty());
    if (completion) {
      EXPECT_THAT(all, Contains(*completion));
    }
    ASSERT_EQ(spoilers.empty(), completion || brute_force(game.problem()).empty());
    if (spoilers.empty()) continue;
    EXPECT_FALSE(brute_force(without(game, spoilers)).empty());
    for (const Square needed : spoilers) {
      std::vector<Square> fewer = spoilers;
      std::erase(fewer, needed);
      EXPECT_TRUE(brute_force(without(game, fewer)).empty());
    }
    for (const Square queen : game.queens()) {
      EXPECT_TRUE(spoilers.size() == 1 || brute_force(without(game, {queen})).empty());
    }
  }
}

TEST(Advice, HintsLeadOutOfAnyMess) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    Game game = random_game(random);
    Hint next = hint(game, *outlook(game));
    for (int step = 0; step < 20 && next.kind < Hint::Kind::solved;
         ++step, next = hint(game, *outlook(game))) {
      ASSERT_TRUE(next.kind == Hint::Kind::place ? game.place(next.square) : game.remove(next.square));
    }
    EXPECT_EQ(next.kind, brute_force(game.problem()).empty() ? Hint::Kind::impossible : Hint::Kind::solved)
        << trial;
  }
}

TEST(Advice, HintsComeInThreeSteps) {
  Game game({.size = 4, .queens = {{0, 1}}});
  Hint next = hint(game, *outlook(game));
  EXPECT_EQ(next.look, "Look at row 1.");
  EXPECT_EQ(next.reason, "Row 1 needs a queen, and has only 1 safe square.");
  EXPECT_EQ(next.answer, "Place a queen on row 1, column 3.");
  game.place({2, 3});
  next = hint(game, *outlook(game), Labels::chess);
  EXPECT_EQ(next.look, "Look at rank 2.");
  EXPECT_EQ(next.reason, "A queen there attacks the one on square b4.");
  EXPECT_EQ(next.answer, "Remove the queen from square d2.");
}

TEST(Game, AQueenIsMovedInOneStep) {
  Game game({4, {{0, 0}}, {{3, 3}}});
  game.place({1, 2});
  for (const Square taken : {Square{0, 0}, Square{3, 3}, Square{1, 2}})
    EXPECT_FALSE(game.move({1, 2}, taken));
  EXPECT_FALSE(game.move({0, 0}, {2, 2}));
  EXPECT_TRUE(game.move({1, 2}, {1, 3}));
  EXPECT_EQ(game.queens(), (std::vector<Square>{{1, 3}}));
  game.undo();
  EXPECT_EQ(game.queens(), (std::vector<Square>{{1, 2}}));
}

TEST(Advice, CanBeStopped) {
  const Game game(Board{max_game_size});
  std::stop_source source;
  source.request_stop();
  EXPECT_FALSE(outlook(game, source.get_token()));
}

}  // namespace
}  // namespace queens::game
