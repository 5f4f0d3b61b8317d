#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "board/small_boards.hpp"
#include "notation/cases.hpp"
#include "notation/writers.hpp"

namespace queens {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Write, UsesEachNotationsConventions) {
  EXPECT_EQ(to_text(four, Format::list), "1 3 0 2\n");
  EXPECT_EQ(to_text({3, {{1, 2}}}, Format::list), ". 2 .\n");
  EXPECT_EQ(to_text({2, {{0, 1}}, {{1, 0}}}, Format::dots), ".Q\n*.\n");
  EXPECT_EQ(to_text({2, {{0, 1}}, {{1, 0}}}, Format::grid),
            "---------\n|   | Q |\n---------\n| * |   |\n---------\n");
  EXPECT_EQ(to_text(four, Format::fen), "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
  EXPECT_EQ(to_text(four, Format::chess), "n=4: Qa2, Qb4, Qc1, Qd3\n");
  EXPECT_EQ(to_text(to_board({0, 4, 7, 5, 2, 6, 1, 3}), Format::chess),
            "Qa8, Qb2, Qc4, Qd1, Qe7, Qf5, Qg3, Qh6\n");
}

TEST(Write, EveryFormatReadsBackWhatItWrote) {
  for (std::size_t i = 0; i < notation::format_names.size(); ++i) {
    const auto format = static_cast<Format>(i);
    const auto round_trip = [format] {
      const int size = pick(0, 3) == 0 || format == Format::dimacs ? pick(1, 4) : pick(1, 26);
      Board board = pick_board(size, size, pick(0, 1) * 2 * size, 2);
      if (pick(0, 2) == 0)
        board.queens = to_board(*rc::gen::container<Solution>(size, rc::gen::inRange(0, size))).queens;
      normalise(board);
      if (notation::misfit(board, format)) board.excluded.clear();
      if (notation::misfit(board, format)) board.blocked.clear();
      if (notation::misfit(board, format)) board.queens = {{pick(0, size - 1), pick(0, size - 1)}};

      // A list without a 0 cannot show what it counts from.
      const ReadOptions options = format == Format::list ? ReadOptions{.base = 0} : ReadOptions{};
      RC_ASSERT(read_boards(to_text(board, format), options).boards == std::vector{board});
      if (size < 4 || (format == Format::list && board.queens.empty())) return;
      RC_ASSERT(read_boards(to_text(board, format) + to_text(board, format), options).boards ==
                std::vector(2, board));
    };
    EXPECT_TRUE(rc::check(round_trip)) << notation::format_names[i];
  }
}

TEST(Write, EveryBoardOfTwoReadsBack) {
  for (int code = 0; code < 256; ++code) {
    Board board{2};
    for (int i = 0; i < 4; ++i) {
      if ((code >> i & 1) != 0) board.queens.push_back({i / 2, i % 2});
      if ((code >> i & 16) != 0) board.blocked.push_back({i / 2, i % 2});
    }
    for (std::size_t i = 0; i < notation::format_names.size(); ++i) {
      if (notation::misfit(board, static_cast<Format>(i))) continue;
      const std::string text = to_text(board, static_cast<Format>(i));
      EXPECT_EQ(read_boards(text, {.base = 0}).boards, std::vector{board}) << text;
    }
  }
}

TEST(Write, LargeBoardsReadBack) {
  Board board{70'000};
  for (int row = 0; row < board.size; row += 1 + row % 2) board.queens.push_back({row, row * 7 % board.size});
  for (const Format format : {Format::list, Format::json}) {
    EXPECT_TRUE(read_boards(to_text(board, format)).boards == std::vector{board});
  }
}

TEST(Write, RefusesRatherThanDropAnything) {
  const auto expect_refusal = [](const Board& board, Format format, const std::string& cause) {
    std::ostringstream output;
    EXPECT_THAT([&] { write_board(output, board, format); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    EXPECT_EQ(output.str(), "");
  };
  for (const Format format : {Format::list, Format::chess, Format::fen}) {
    expect_refusal({4, {{0, 0}}, {{1, 1}}}, format, "blocked squares");
  }
  expect_refusal({4, {{0, 0}, {0, 1}}}, Format::list, "two queens in one row");
  expect_refusal({4, {{0, 0}}, {{0, 0}}}, Format::dots, "a queen on a blocked square");
  expect_refusal({4, {}, {}, {{}}}, Format::grid, "excluded diagonals");
  expect_refusal({27, {{0, 0}}}, Format::chess, "larger than 26");
  expect_refusal({1001}, Format::svg, "larger than 1000");
  expect_refusal({4, {{4, 0}}}, Format::json, "off the board");
}

TEST(Write, ClausesHoldForExactlyTheSolutions) {
  const Board problem{5, {{0, 0}}, {{1, 2}}, {{Diagonal::Direction::rising, 8}}};
  for (const Board& board : {problem, Board{5}}) {
    const std::string text = to_text(board, Format::dimacs);
    std::istringstream input(text.substr(text.find("p cnf") + 5));
    int variables = 0;
    std::size_t count = 0;
    input >> variables >> count;
    ASSERT_EQ(variables, 25);
    std::vector<std::vector<int>> clauses(count);
    for (std::vector<int>& clause : clauses) {
      for (int literal = 0; input >> literal && literal != 0;) clause.push_back(literal);
    }
    std::vector<Solution> models;
    for (int code = 0; code < 3125; ++code) {
      const Solution list = {code / 625, code / 125 % 5, code / 25 % 5, code / 5 % 5, code % 5};
      const auto holds = [&](int literal) {
        const int square = std::abs(literal) - 1;
        return (list[square / 5] == square % 5) == (literal > 0);
      };
      const auto is_met = [&](const std::vector<int>& clause) { return std::ranges::any_of(clause, holds); };
      if (std::ranges::all_of(clauses, is_met)) models.push_back(list);
    }
    EXPECT_EQ(models, brute_force(board));
  }
}

TEST(SavedForm, VersionOneStaysReadableAndUnchanged) {
  using enum Diagonal::Direction;
  const Board board{6, {{0, 1}, {3, 0}}, {{2, 2}}, {{falling, 5}, {rising, 0}}};
  std::ostringstream saved;
  saved << std::ifstream(QUEENS_SOURCE_DIR "/tests/notation/data/board-version-1.json").rdbuf();
  EXPECT_EQ(read_boards(saved.str()).boards, std::vector{board});
  EXPECT_EQ(to_text(board, Format::json), saved.str());
}

}  // namespace
}  // namespace queens
