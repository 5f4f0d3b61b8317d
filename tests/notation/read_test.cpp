#include <gmock/gmock.h>

#include <sstream>

#include "board/small_boards.hpp"
#include "notation/cases.hpp"
#include "notation/limits.hpp"
#include "notation/unicode.hpp"

namespace queens {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using namespace test;

const Board six = to_board({1, 3, 5, 0, 2, 4});
const Board other_four = to_board({2, 0, 3, 1});

std::string replaced(std::string_view text, char old, std::string_view fresh) {
  std::string result;
  for (const char c : text) result += c == old ? fresh : std::string_view(&c, 1);
  return result;
}

/// The text as editors, shells and people would save it.
std::vector<std::string> as_saved(const std::string& text) {
  std::string shouted = text;
  std::ranges::transform(text, shouted.begin(),
                         [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
  std::vector<std::string> ways = {text,
                                   shouted,
                                   text.substr(0, text.size() - 1),
                                   replaced(text, '\n', "\r\n"),
                                   replaced(text, '\n', "\r"),
                                   replaced(text, '\n', "  \n"),
                                   replaced(text, '\n', "\r\r\n"),
                                   "\xEF\xBB\xBF" + text,
                                   "Homework 3 (late), 2024-03-01\n\n" + text + "\n\nTime: 0.03 s\n",
                                   "```\n" + text + "```\n"};
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) {
    std::string wide;
    for (const char c : text) wide += {c, '\0'};
    ways.insert(ways.end(), {"\xFF\xFE" + wide, wide, "\xFE\xFF\0"s + wide.substr(0, wide.size() - 1)});
  }
  return ways;
}

void expect_all_read_as(const std::string& file, const Boards& expected) {
  for (const auto& [title, original] : cases_in(file)) {
    for (const std::string& text : as_saved(original)) {
      const std::string outcome = error_of(text);
      EXPECT_EQ(outcome, read_as(expected)) << title << ":\n" << text;
      if (outcome != read_as(expected)) break;
    }
  }
}

TEST(Read, KnowsManyWaysToWriteOneBoard) { expect_all_read_as("one-board.txt", {six}); }
TEST(Read, KnowsManyWaysToWriteTwoBoards) { expect_all_read_as("two-boards.txt", {four, other_four}); }

TEST(Read, NamesTheCauseOfEachRefusal) {
  for (const auto& [message, text] : cases_in("refused.txt"))
    EXPECT_THAT(error_of(text), HasSubstr(message)) << text;
  EXPECT_THAT(error_of("PK\3\4"), HasSubstr("workbook"));
  EXPECT_THAT(error_of("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10"s), HasSubstr("not text"));
}

TEST(Read, TakesWindowsCodePagesAndTerminalColours) {
  EXPECT_EQ(
      read_boards("L\xF6sung\n\xB7 Q \xB7 \xB7\n\xB7 \xB7 \xB7 Q\nQ \xB7 \xB7 \xB7\n\xB7 \xB7 Q \xB7").boards,
      Boards{four});
  EXPECT_EQ(read_boards("\x1B[1;31m1\x1B[0m 3 0 2").boards, Boards{four});
}

TEST(Read, TakesUtf16InBlocksOfAnyLength) {
  const std::u16string text = u"\uFEFFLösung 👑\r\n";
  const std::string bytes(reinterpret_cast<const char*>(text.data()), 2 * text.size());
  for (const std::string& saved : {bytes, "\xEF\xBB\xBFLösung 👑\r\n"s}) {
    for (std::size_t length = 1; length <= saved.size(); ++length) {
      notation::Utf8Converter converter;
      std::string converted;
      for (std::size_t at = 0; at < saved.size(); at += length)
        converter.convert(saved.substr(at, length), converted);
      converter.convert({}, converted);
      EXPECT_EQ(converted, "Lösung 👑\r\n") << length;
    }
  }
  EXPECT_THAT(error_of("\xFF\xFE\xD8\xD8\xD8\xD8"), HasSubstr("UTF-16 is damaged"));
  EXPECT_EQ(notation::to_utf8("caf\xE9\n"), "caf\uFFFD\n");
}

TEST(Read, HoldsASolutionToTheProblemBesideIt) {
  const Board dropped{4, {{0, 1}, {0, 2}, {1, 0}, {2, 3}, {3, 1}}};
  for (const char* text :
       {R"({"n":4,"queens":[[0,1]],"solution":[2,0,3,1]})", R"({"solution":[3,1,4,2],"queens":[[1,2]]})"})
    EXPECT_EQ(error_of(text + "\n1 3 0 2"s), read_as({dropped, four}));
  EXPECT_EQ(read_boards(R"({"n":4,"blocked":[[0,1]],"solution":[1,3,0,2]})").boards,
            (Boards{{4, four.queens, {{0, 1}}}}));
  EXPECT_THAT(error_of(R"({"solution":[1,)" + std::string(2 << 20, ' ') + R"(3,0,2],"queens":[[0,2]]})"),
              HasSubstr("put those first"));
}

TEST(Read, TakesLabelledDigitsWhetherOrNotTheyAreRight) {
  for (const std::string label : {"Solution: ", "Solution ", "Lösung: ", "Ratkaisu: ", "Found "}) {
    for (const char* text : {"@15863724\n@15863725", "@15863725\n@15863724"})
      EXPECT_EQ(read_boards(replaced(text, '@', label)).boards.size(), 2U) << label;
  }
  EXPECT_EQ(read_boards("Solution: 15863724\nSteps: 15863725").boards.size(), 1U);
}

TEST(Read, SkipsASpreadsheetsTitleAndTheEmptyRowUnderIt) {
  for (const char* text :
       {"Report;;;\n;;;\n;Q;;\n;;;Q\nQ;;;\n;;Q;", ";Q;;\n;;;Q\nReport;;;\n;;;\nQ;;;\n;;Q;"})
    EXPECT_EQ(error_of(text), read_as({four})) << text;
}

TEST(Read, TakesTabsAndTheirLoss) {
  EXPECT_EQ(read_boards("\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n").boards, Boards{four});
  EXPECT_EQ(read_boards("\tQ\n\t\t\tQ\nQ\n\t\tQ\n").boards, Boards{four});
  EXPECT_EQ(read_boards("\t.Q..\n\t...Q\n\tQ...\n\t..Q.\n").boards, Boards{four});
}

TEST(Read, TakesPartialBoards) {
  const Boards expected = {{4, {{1, 0}}}};
  for (const char* text :
       {". 0 . .", "[-1, 0, -1, -1]", "[None, 0, None, None]", ",0,,", "_ 0 _ _", "n = 4\na3", "n=4: (1,0)",
        "- - - -\nQ - - -\n- - - -\n- - - -", "0000\n1000\n0000\n0000", ";;;\nQ;;;\n;;;\n;;;",
        "4 . . . .\n3 Q . . .\n2 . . . .\n1 . . . .\n  a b c d", "4/Q3/4/4"}) {
    EXPECT_EQ(error_of(text), read_as(expected)) << text;
  }
  EXPECT_EQ(read_boards("letting n be 5").boards, Boards{{5}});
}

TEST(Read, TellsQueensFromBlockedSquares) {
  EXPECT_EQ(read_boards("Q.*\n###\n...").boards, (Boards{{3, {{0, 0}}, {{0, 2}, {1, 0}, {1, 1}, {1, 2}}}}));
  EXPECT_EQ(read_boards("..\n.*").boards, (Boards{{2, {}, {{1, 1}}}}));
  EXPECT_EQ(read_boards("n=4\nqueen(1,2). block(4,4).").boards, (Boards{{4, {{0, 1}}, {{3, 3}}}}));
  const Reading crossed = read_boards("Q.\n.X");
  EXPECT_EQ(crossed.boards, (Boards{{2, {{0, 0}}, {{1, 1}}}}));
  EXPECT_THAT(crossed.remarks, ElementsAre(HasSubstr("X is read as a blocked square")));
}

TEST(Read, SaysWhenItAssumesTheSize) {
  const Reading reading = read_boards("b4 d5");
  EXPECT_EQ(reading.boards, (Boards{{8, {{3, 3}, {4, 1}}}}));
  EXPECT_THAT(reading.remarks, ElementsAre(HasSubstr("8 is assumed")));
  EXPECT_EQ(read_boards("b4 d5", {.size = 5}).boards, (Boards{{5, {{0, 3}, {1, 1}}}}));
  EXPECT_THAT(read_boards("b4 d5", {.size = 5}).remarks, IsEmpty());
  EXPECT_THAT(error_of("b4 d5", {.size = 4}), HasSubstr("off a board of size 4"));
  EXPECT_THAT(error_of("1 3 0 2", {.size = 5}), HasSubstr("size is given as 5"));
}

TEST(Read, NeverSkipsWhatLooksLikeABoard) {
  const Board diagonal = to_board({0, 1, 2, 3});
  for (const char* text :
       {"1 3 0 2\n{r0: c0, r1: c1, r2: c2, r3: c3}", "1 3 0 2\n0 1 2 3: wrong", "1 3 0 2\n0:0 1:1 2:2 3:3",
        "{\"solution\": [1, 3, 0, 2]}\n0 1 2 3", "{\"solution\": [1, 3, 0, 2]}\n{\"mine\": [0, 1, 2, 3]}"}) {
    EXPECT_EQ(error_of(text), read_as({four, diagonal})) << text;
  }
  EXPECT_THAT(read_boards("Homework 3, 2024-03-01\n1 3 0 2\nTime: 0.03 s (0.01 s, 0.02 s)\n"
                          "8 queens took 12 ms and 2057 steps for 92 solutions")
                  .remarks,
              IsEmpty());
}

TEST(Read, TakesNoLargeCoordinatesForDigitLists) {
  const Boards expected = {{10'000, {{0, 7}, {1000, 1001}, {1234, 4321}, {2413, 3142}}}};
  for (const char* text : {R"({"n": 10000, "queens": [[0, 7], [1000, 1001], [1234, 4321], [2413, 3142]]})",
                           "n = 10000\n(0,7) (1000,1001) (1234,4321) (2413,3142)",
                           "n = 10000\n2413 3142\n1234 4321\n1000 1001\n0 7",
                           "n = 10000\ninit = [[0,7],[1000,1001],[1234,4321],[2413,3142]]"}) {
    EXPECT_EQ(error_of(text), read_as(expected)) << text;
  }
}

TEST(Read, TakesLikeRowsForListsHoweverManyThereAre) {
  for (const std::size_t lines : {1, 7, 8, 16, 92}) {
    EXPECT_EQ(read_boards(repeated("[-1, -1, -1, -1, -1, -1, -1, -1]\n", lines)).boards,
              Boards(lines, Board{8}));
    EXPECT_EQ(read_boards(repeated("0 . . . . . . .\n", lines)).boards, Boards(lines, Board{8, {{0, 0}}}));
  }
  EXPECT_EQ(read_boards(repeated("0 0 0 0\n", 92)).boards, Boards(92, to_board({0, 0, 0, 0})));
  EXPECT_EQ(read_boards(repeated("0 0 0 0\n", 4)).boards, Boards{{4}});
}

TEST(Read, GuessesNothingIfTheNotationIsGiven) {
  EXPECT_EQ(read_boards("0 1\n1 0", {.from = Notation::grid}).boards, Boards{to_board({1, 0})});
  EXPECT_EQ(read_boards("0 1\n1 0", {.from = Notation::list}).boards,
            (Boards{to_board({0, 1}), to_board({1, 0})}));
  EXPECT_EQ(read_boards("0 1\n1 0", {.from = Notation::pairs}).boards, (Boards{{8, {{0, 1}, {1, 0}}}}));
  EXPECT_EQ(read_boards("1 3\n0 2", {.from = Notation::list}).boards, Boards{four});
  EXPECT_EQ(read_boards(repeated("0 0 0 0\n", 8), {.from = Notation::grid}).boards, Boards(2, Board{4}));
  EXPECT_EQ(read_boards("[[1, 3, 0, 2]]", {.from = Notation::json}).boards, Boards{four});
  for (const Notation from :
       {Notation::pairs, Notation::grid, Notation::chess, Notation::fen, Notation::json})
    EXPECT_THAT(error_of("1 3 0 2", {.from = from}), HasSubstr("line 1 is not what --from"));
  EXPECT_THAT(error_of("1Q2/3Q/Q3/2Q1", {.from = Notation::list}), HasSubstr("is FEN"));
}

TEST(Read, DropsAnUnusedSlotOnlyIfTold) {
  const std::string text = "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]";
  EXPECT_EQ(read_boards(text, {.base = 1}).boards, (Boards{four, other_four}));
  EXPECT_EQ(read_boards(text).boards[0], to_board({0, 2, 4, 1, 3}));
  EXPECT_THAT(read_boards(text).remarks, ElementsAre(HasSubstr("--base 1")));
  EXPECT_THAT(read_boards("0 1 5 8 6 3 7 2 4").remarks, ElementsAre(HasSubstr("--base 1")));
  EXPECT_THAT(read_boards("0 4 7 5 2 6 1 3").remarks, IsEmpty());
}

TEST(Read, DoesNotRemarkOnTheNumbersRoundASavedForm) {
  for (const Format format : {Format::svg, Format::dimacs})
    EXPECT_THAT(read_boards(to_text(four, format)).remarks, IsEmpty());
}

TEST(Read, KeepsSurplusQueensOnTheBoardOfTheirLine) {
  const Boards one{{4, {{0, 1}, {0, 3}, {1, 3}, {2, 0}, {3, 2}}}};
  EXPECT_EQ(read_boards("n=4: Qa2, Qb4, Qc1, Qd3, Qd4").boards, one);
  EXPECT_EQ(read_boards("n=4: (0,1) (1,3) (2,0) (3,2) (0,3)").boards, one);
}

TEST(Read, FollowsBaseAndTranspose) {
  EXPECT_EQ(read_boards(". 2 . .", {.base = 0}).boards, (Boards{{4, {{1, 2}}}}));
  EXPECT_EQ(read_boards(". 2 . .", {.base = 1}).boards, (Boards{{4, {{1, 1}}}}));
  EXPECT_THAT(error_of("1 3 0 2", {.base = 1}), HasSubstr("cannot count from 1"));
  EXPECT_EQ(read_boards("1 3 0 2", {.transpose = true}).boards, Boards{other_four});
}

TEST(Read, TakesCsplibKeysWithTheirOwnBases) {
  using enum Diagonal::Direction;
  const std::string text =
      "language ESSENCE' 1.0\n$ n = 9\nletting n = 5\ninit = [[0,1],]\nblocks = [[1,1],\n[5,2]]\n"
      "numdiags = 2\ndiags = [[7, 1], [2, 0]]";
  EXPECT_EQ(read_boards(text).boards, (Boards{{5, {{0, 1}}, {{0, 0}, {4, 1}}, {{falling, 2}, {rising, 7}}}}));
  EXPECT_THAT(read_boards(text, {.diagonals = 1}).boards[0].excluded, ElementsAre(Diagonal{rising, 7}));
  EXPECT_THAT(error_of(text, {.diagonals = 3}), HasSubstr("2 excluded diagonals"));
}

TEST(Read, StreamsPastTheLimitOnText) {
  const std::string padding = std::string(4000, ' ') + "\n";
  for (const Format format : {Format::list, Format::dots, Format::json}) {
    const std::string board = to_text(six, format) + padding;
    const std::size_t boards = notation::max_text_bytes / board.size() + 10;
    std::istringstream input(repeated(board, boards));
    std::size_t right = 0;
    read_boards(input, [&](const Board& found) { right += found == six ? 1 : 0; });
    EXPECT_EQ(right, boards);
  }
  const std::string spaces(notation::max_text_bytes, ' ');
  EXPECT_EQ(read_boards("{\"n\":4,\"solution\":[1," + spaces + "3,0,2]}").boards, Boards{four});
}

TEST(Read, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(error_of(std::string(notation::max_text_bytes + 1, 'Q')), HasSubstr("longer than 32 MiB"));
  EXPECT_THAT(error_of(std::string(100'000, '[')), HasSubstr("16 deep"));
  EXPECT_THAT(error_of(repeated(R"({"a":)", 100'000)), HasSubstr("16 deep"));
  EXPECT_THAT(error_of(R"({"queens":[)" + repeated("0,", 3'100'000)), HasSubstr("1000000 squares"));
}

}  // namespace
}  // namespace queens
