// What `solve` and `list` say when there is no solution, or no time.
#include <gmock/gmock.h>

#include <numeric>

#include "board/random.hpp"
#include "queens/notation.hpp"
#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

// Fills the rows in random order, each with a random safe square if it has one.
Board with_random_pins(int size, int pins) {
  Random random(1);
  std::vector<int> rows(size);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<int> columns = rows;
  random.shuffle(rows);
  random.shuffle(columns);
  std::vector<bool> rising(2 * size), falling(2 * size);
  Board board{size};
  for (const int row : rows) {
    const auto safe = std::ranges::find_if(
        columns, [&](int column) { return !rising[row + column] && !falling[row - column + size]; });
    if (safe == columns.end() || std::ssize(board.queens) == pins) continue;
    board.queens.push_back({row, *safe});
    rising[row + *safe] = falling[row - *safe + size] = true;
    columns.erase(safe);
  }
  return board;
}

TEST(SolveVerb, NamesALineWithoutASquare) {
  EXPECT_EQ(run("queens solve 4 --block 0,1 --block 1,1 --block 2,1 --block 3,1").out,
            "no solution: column 1 has no square left\n");
  EXPECT_THAT(run("queens solve 4 --queen 0,0 --queen 1,2").out,
              StartsWith("no solution: row 2 has no square left"));
  EXPECT_THAT(run("queens solve 4 --queen 0,0 --queen 1,2 --json").out, HasSubstr(R"("empty_row":2,)"));
}

TEST(SolveVerb, DoesNotHoldBackItsVerdict) {
  const std::string board = to_text(with_random_pins(10'000, 9'950), Format::json);
  const Outcome outcome = run("timeout 100 queens solve - --time-limit 1000", board);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, MatchesRegex("no solution: (row|column) [0-9]+ has no square left.*"));
}

TEST(ListVerb, StopsAtItsTimeLimit) {
  EXPECT_TRUE(refused(run("queens list 60 --time-limit 0.05"), "ran out after 0 solutions", 3));
  const Outcome some = run("queens list 18 --time-limit 0.05 --json");
  EXPECT_EQ(some.status, 3);
  EXPECT_THAT(some.out, EndsWith("\"complete\":false}\n"));
  EXPECT_EQ(run("queens list 6 --time-limit 100").status, 0);
  EXPECT_EQ(run("queens list 18 --limit 1 --time-limit 100").status, 0);
  EXPECT_EQ(run("queens list 3 --time-limit 100").status, 1);
  EXPECT_TRUE(refused(run("queens list 6 --time-limit nan"), "--time-limit"));
}

}  // namespace
}  // namespace queens::test
