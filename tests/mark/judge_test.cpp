#include <gmock/gmock.h>

#include "board/small_boards.hpp"
#include "mark/report.hpp"

namespace queens::mark {
namespace {

using test::brute_force;
using testing::HasSubstr;
using Lists = std::vector<Solution>;

Mark judged(const Board& problem, Expect expect, std::string_view output) {
  return judge_output(make_task(problem, expect, {}, {.threads = 1}).value(), output);
}

void expect_mark(const Mark& mark, Fault fault, const std::string& words = "") {
  EXPECT_EQ(id_of(mark.fault), id_of(fault)) << mark.reason;
  EXPECT_THAT(mark.reason, HasSubstr(words));
}

std::string printed(const Lists& lists, const std::string& before = "", int base = 0) {
  std::string text;
  for (const Solution& list : lists) {
    text += before;
    for (const int column : list) text += (column < 0 ? "." : std::to_string(column + base)) + " ";
    text += "\n";
  }
  return text;
}

/// What backtracking prints if it takes only these pairs of queens for attacks.
template <class Attacks>
Lists search(int size, Attacks attacks, Solution placed = {}) {
  if (std::ssize(placed) == size) return {placed};
  Lists found;
  const int row = static_cast<int>(placed.size());
  for (int column = 0; column < size; ++column) {
    bool is_safe = true;
    for (int above = 0; above < row; ++above)
      is_safe = is_safe && !attacks(row - above, column - placed[above]);
    placed.push_back(column);
    if (is_safe) std::ranges::copy(search(size, attacks, placed), std::back_inserter(found));
    placed.pop_back();
  }
  return found;
}

const Lists all_six = brute_force(Board{6});

TEST(Judge, PassesExactlyTheWholeSetInAnyOrder) {
  const Lists all = brute_force(Board{5});
  const Task task = make_task(Board{5}, Expect::all, {}).value();
  EXPECT_TRUE(rc::check([&] {
    Lists lists = all;
    for (int changes = test::pick(0, 2); changes > 0; --changes)
      lists[test::pick(0, 9)] = all[test::pick(0, 9)];
    std::swap(lists[test::pick(0, 9)], lists[test::pick(0, 9)]);
    if (test::pick(0, 3) == 0) lists.pop_back();
    if (test::pick(0, 3) == 0) lists[test::pick(0, 8)][test::pick(0, 4)] = test::pick(0, 4);
    const Mark mark = judge_output(task, printed(lists, "", test::pick(0, 1)));
    std::ranges::sort(lists);
    RC_ASSERT(mark.passes() == (lists == all));
  }));
}

TEST(Judge, NamesTheTestThatIsMissing) {
  const auto mark_of = [](auto attacks) {
    return judged(Board{6}, Expect::all, printed(search(6, attacks)));
  };
  expect_mark(mark_of([](int down, int right) { return right == 0 || right == down; }), Fault::one_diagonal,
              "Every attack is on a rising diagonal");
  expect_mark(mark_of([](int down, int right) { return right == 0 || right == -down; }), Fault::one_diagonal,
              "Every attack is on a falling diagonal");
  expect_mark(mark_of([](int down, int right) { return std::abs(right) == down; }), Fault::attacks,
              "Every attack is on a column");
  expect_mark(mark_of([](int, int right) { return right == 0; }), Fault::attacks,
              "every attack is on a diagonal");
  expect_mark(mark_of([](int down, int right) { return right == 0 || (down == 1 && std::abs(right) == 1); }),
              Fault::attacks, "only that row is tested");
}

TEST(Judge, NamesWhatIsMissingOrRepeatedAsTheStudentCounts) {
  const Lists three(all_six.begin() + 1, all_six.end());
  expect_mark(judged(Board{6}, Expect::all, printed(three)), Fault::missing,
              "1 solution is missing, of 4; it is 1 3 5 0 2 4.");
  expect_mark(judged(Board{6}, Expect::all, printed(three, "", 1)), Fault::missing, "it is 2 4 6 1 3 5.");
  expect_mark(judged(Board{6}, Expect::all, printed({all_six[0]})), Fault::missing, "stops at the first");
  expect_mark(judged(Board{6}, Expect::all, printed(all_six) + printed(three)), Fault::repeats,
              "board 5 repeats board 2");
  expect_mark(judged(Board{6}, Expect::all, "1 3 5 0 2 .\n2 5 1 4 0 ."), Fault::empty_rows, "one row early");
  expect_mark(judged(Board{6}, Expect::all, "[[], [], [], []]"), Fault::all_alike, "without a copy");
  expect_mark(judged(Board{6}, Expect::all, printed(Lists(4, Solution(6, 5)))), Fault::all_alike,
              "without a copy");
}

TEST(Judge, TakesAnyRepresentativeOfEachClass) {
  for (const Solution& solution : all_six)
    expect_mark(judged(Board{6}, Expect::unique, printed({solution})), Fault::nothing);
  expect_mark(judged(Board{6}, Expect::unique, printed({all_six[2]}) + "1 unique solution of 4 solutions"),
              Fault::nothing);
  expect_mark(judged(Board{6}, Expect::unique, printed(all_six)), Fault::repeats, "a turn or a flip");
  expect_mark(judged(Board{5}, Expect::unique, "0 2 4 1 3"), Fault::missing, "1 4 2 0 3");
}

TEST(Judge, HoldsBoardsToTheProblem) {
  const Board pinned{6, {{0, 1}}};
  expect_mark(judged(pinned, Expect::all, "1 3 5 0 2 4"), Fault::nothing);
  expect_mark(judged(pinned, Expect::one, "2 5 1 4 0 3"), Fault::breaks_problem,
              "pinned queen on (0,1) is missing");
  expect_mark(judged(pinned, Expect::one, "3 0 4 1 5 2"), Fault::breaks_problem,
              "unless rows and columns are swapped");
  expect_mark(judged({6, {}, {{0, 1}}}, Expect::all, printed(all_six)), Fault::breaks_problem,
              "(0,1) is on a blocked square");
  expect_mark(judged({4, {}, {{0, 1}}}, Expect::all, ".#Q.\nQ...\n...Q\n.Q.."), Fault::nothing);
}

TEST(Judge, KnowsWhenThereIsNoSolution) {
  for (const Expect expect : {Expect::all, Expect::one, Expect::count}) {
    for (const char* output : {"No solution exists.", "0", "Found 0 solutions", "[]"}) {
      expect_mark(judged(Board{3}, expect, output), Fault::nothing);
      EXPECT_FALSE(judged(Board{4}, expect, output).passes()) << output;
    }
    EXPECT_FALSE(judged(Board{3}, expect, "0 2 1").passes());
  }
}

TEST(Judge, UsesTheSizeToSettleWhatTheTextLeavesOpen) {
  expect_mark(judged(Board{6}, Expect::all, printed(all_six, "0 ", 1)), Fault::nothing);
  expect_mark(judged(Board{6}, Expect::one, "...*..\n*.....\n....*.\n.*....\n.....*\n..*..."),
              Fault::nothing);
  expect_mark(judged(Board{6}, Expect::one, "1 1 2 3 4 5"), Fault::attacks);
  expect_mark(judged(Board{6}, Expect::one, "1 3 5 o0 2 4"), Fault::not_marked, "line 1");
}

TEST(Judge, CountsAListAndItsDrawingOnce) {
  std::string output;
  for (const Solution& solution : all_six)
    output += printed({solution}) + to_text(to_board(solution), Format::dots);
  expect_mark(judged(Board{6}, Expect::all, output), Fault::nothing);
  expect_mark(judged(Board{6}, Expect::all, output + output), Fault::repeats);
}

TEST(Judge, FindsTheStatedTotal) {
  for (const std::string pattern : {"@",
                                    "Found @ solutions",
                                    "Total solutions: @\nTime: 12 ms",
                                    "There are @ solutions to the 8-queens problem.",
                                    "Number of solutions for N=8 is @",
                                    "Enter the number of queens: 8\n@",
                                    "8\n@",
                                    "n = 8: @",
                                    "8 queens: @",
                                    "count = @, nodes = 2057",
                                    "4 2\n8 @\n9 352",
                                    "Total: @ (12 unique)",
                                    "N=7, solutions=40\nN=8, solutions=@\nN=9, solutions=352",
                                    "@ distinct solutions",
                                    "Total time: 31 ms\nTotal nodes: 2057\nSolutions: @",
                                    "8x8 board: @ ways in 0.02 s",
                                    "Total solutions: @\nUnique solutions: 12",
                                    "Found @ solution(s) in 15 ms",
                                    "The answer is @.",
                                    "Solutions for 8 queens: @\nProcess finished with exit code 0",
                                    "Total number of solutions:\n@"}) {
    for (const std::string total : {"92", "91"}) {
      std::string output = pattern;
      output.replace(output.find('@'), 1, total);
      SCOPED_TRACE(output);
      expect_mark(judged(Board{8}, Expect::count, output),
                  total == "92" ? Fault::nothing : Fault::wrong_total, total);
    }
  }
  expect_mark(judged(Board{12}, Expect::count, "14,200 solutions"), Fault::nothing);
  expect_mark(judged(Board{8}, Expect::count, "Solving 8 queens took 92 ms"), Fault::wrong_total, "no total");
}

TEST(Judge, TakesNoCounterOrStatisticForATotal) {
  for (const std::string title : {"Solution @:\n", "@\n", "Answer: @\n", "count = @\n",
                                  "Found @ solutions so far\n", "Solution @ of 4\n"}) {
    for (const int first : {0, 1}) {
      std::string output = "Enter n: 6\n";
      for (int i = 0; i < 4; ++i)
        output +=
            std::string(title).replace(title.find('@'), 1, std::to_string(first + i)) + printed({all_six[i]});
      SCOPED_TRACE(output);
      expect_mark(judged(Board{6}, Expect::all, output + "Total steps: 894\nTook 3 ms"), Fault::nothing);
      expect_mark(judged(Board{6}, Expect::all, output + "In total there are 5 solutions"),
                  Fault::wrong_total, "a total of 5");
    }
  }
  expect_mark(judged(Board{6}, Expect::all, "6\n" + printed(all_six)), Fault::nothing);
  expect_mark(judged(Board{6}, Expect::all, printed(all_six) + "3\n"), Fault::wrong_total, "a total of 3");
}

TEST(Judge, GivesEachNumberOneRole) {
  for (const char* output : {"Enter the number of queens: 92",
                             "totalNQueens(8) = 92",
                             "92.0",
                             "Checked 40320 boards, 92 valid",
                             "Number of correct solutions: 92",
                             "Enter N: 92 solutions",
                             "Solutions: 92\nTotal comparisons: 46752",
                             "92 solutions, 15720 placements tried",
                             "Output: 92",
                             "solve(8) -> 92",
                             R"({"n": 8, "count": 92})",
                             "Se encontraron 92 soluciones",
                             "Anzahl der Lösungen: 92",
                             "Found 92 solutions (expected 92)",
                             "Ingrese N: 92",
                             "Solutions (n = 8): 92",
                             "共有92种解法",
                             "nodes 2057 solutions 92",
                             "8 92",
                             "Total swaps: 17\n92",
                             "n total unique\n7 40 6\n8 92 12\n9 352 46",
                             "N = 4\nSolutions: 2\nN = 8\nSolutions: 92"}) {
    SCOPED_TRACE(output);
    expect_mark(judged(Board{8}, Expect::count, output), Fault::nothing);
  }
  for (const char* output : {"Found 88 solutions (expected 92)", "Solutions: 0\nCorrect answer: 92",
                             "Total: -92", "Found 92 solutions\nFound 93 solutions", "Enter N: 91", "Not 92",
                             "Error at line 92", "Expected: 92, Got: 88", "Expected 92 solutions, found 88",
                             "Solution 92:", "Nodes: 92", "Found 88 solutions in 92 ms",
                             "7 40 6\n8 12 92\n9 352 46", "N = 8\nSolutions: 2\nN = 9\nSolutions: 92"}) {
    SCOPED_TRACE(output);
    expect_mark(judged(Board{8}, Expect::count, output), Fault::wrong_total);
  }
  expect_mark(judged(Board{6}, Expect::count, "0\n2\n4\n1\n5\n3"), Fault::wrong_total, "no total");
}

TEST(Judge, TakesNoCounterForTheSizeOrATable) {
  for (const std::string title : {"#@\n", "@:\n", "第@种解法\n", "#@: "}) {
    std::string output;
    int number = 0;
    for (const Solution& solution : brute_force(Board{7})) {
      output += std::string(title).replace(title.find('@'), 1, std::to_string(++number));
      for (const int column : solution) output += std::to_string(column);
      output += "\n";
    }
    expect_mark(judged(Board{7}, Expect::all, output), Fault::nothing);
  }
}

TEST(Judge, TakesNumberedQueensAmongHoles) {
  expect_mark(judged(Board{4}, Expect::one, "_ 1 _ _\n_ _ _ 2\n3 _ _ _\n_ _ 4 _"), Fault::nothing);
}

TEST(Judge, SaysWhenItCannotTell) {
  expect_mark(judged(Board{4}, Expect::one, " *\n   *\n*\n  *\n2 solutions"), Fault::not_marked);
  expect_mark(judged(Board{8}, Expect::count, "Solutions: 92\nSolutions with a corner: 16"),
              Fault::not_marked, "both");
  expect_mark(judged(Board{6}, Expect::count, "Swaps: 4"), Fault::not_marked, "what that number counts");
  expect_mark(judged(Board{8}, Expect::count, "40320 boards, 92 valid"), Fault::not_marked);
  expect_mark(judged(Board{8}, Expect::count, "Swaps: 17"), Fault::not_marked, "what that number counts");
  expect_mark(judged(Board{4}, Expect::one, "Saved as board.png"), Fault::not_marked,
              "no answer that can be read");
  expect_mark(judged(Board{4}, Expect::one, "0 1 2 3\n1 3 0 2"), Fault::not_marked, "may be working");
}

TEST(Judge, TakesOnlyTheLastBoardIfToldTo) {
  expect_mark(judged(Board{4}, Expect::last, "0 1 2 3\n1 3 0 9\n1 3 0 2\nSolved in 3 steps"), Fault::nothing);
  expect_mark(judged(Board{4}, Expect::last, "1 3 0 2\n0 0 3 1"), Fault::attacks);
  expect_mark(judged(Board{4}, Expect::last, "1 3 0 2\n1 3 0 9"), Fault::not_marked);
}

TEST(Judge, QuotesACrash) {
  const std::string traceback =
      "Traceback (most recent call last):\n  File \"q.py\", line 9, in <module>\n    go(0, 6)\nIndexError: "
      "list index out of range\n";
  expect_mark(judged(Board{6}, Expect::all, printed(all_six) + traceback), Fault::crash,
              "4 solutions, then an exception: IndexError: list index out of range.");
  expect_mark(judged(Board{6}, Expect::count, "4\nSegmentation fault (core dumped)"), Fault::crash,
              "a crash: Segmentation fault");
}

}  // namespace
}  // namespace queens::mark
