#include <gmock/gmock.h>

#include "diagnosis/other_sizes.hpp"
#include "program/helpers.hpp"
#include "support/shell.hpp"

namespace queens::homework {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

Program with_slip(Program program, const std::string& right, const std::string& wrong) {
  std::string& text = program.sources[0].text;
  text.replace(text.find(right), right.size(), wrong);
  return program;
}

TEST(Cause, LiesInTheSlip) {
  const auto rows = test::expected_of("slips");
  EXPECT_EQ(rows.size(), 8U);
  in_parallel(rows, [](const std::vector<std::string>& row) {
    enum Column { file, function, first_line, last_line };
    const Diagnosis found = diagnose(recorded(sample("slips/" + row[file])));
    ASSERT_TRUE(found.cause) << row[file] << ": " << found.explanation;
    SCOPED_TRACE(row[file] + ": " + found.cause->explanation);
    EXPECT_EQ(found.cause->function, row[function]);
    EXPECT_GE(found.cause->line, std::stoi(row[first_line]));
    EXPECT_LE(found.cause->line, std::stoi(row[last_line]));
  });
}

TEST(Cause, OfEachKindIsToldInWords) {
  struct Slip {
    std::string file, right, wrong;
    int line = 0;
    std::string words;
  };
  const std::vector<Slip> slips = {
      {"programs/py01.py", "[c] == 1:", "[c] == 1 or row >= 6:", 10, "said no at line 10, but row "},
      {"programs/py01.py", "row - d >= 0", "row - d > 0", 13,
       "Line 13 stops other such attacks, but not this one."},
      {"programs/py01.py", "row in range(N)", "row in range(N - 1)", 21, "so it never tried row 7"},
      {"programs/py01.py", "row in range(N)", "row in range(N + 1)", 21,
       "tried row 8, which is off the board."},
      {"programs/py01.py", "col >= N", "col >= N - 1", 19, "returned True with 7 of 8 queens placed"},
      {"programs/py01.py", "col >= N", "col > N", 19, "did not stop at line 19"},
      {"programs/py01.py", "col + 1)", "col - 1)", 24, "called `solve(board, -1)`, which is not the next"},
      {"programs/py01.py", "] = 0  #", "] == 0  #", 26, "did not then clear"},
      {"programs/py01.py", "j in range(N)]", "j in range(N - 1)]", 29, "made `board` with room for only 7"},
      {"programs/py01.py", "[col] = 1", "[col] = 1; return False", 23, "never went on"},
      {"programs/py01.py", "N:\n        return True", "N:\n        return", 20, "did not print it, count it"},
      {"programs/py05.py", " up.discard(i + j);", "", 19, "did not leave `up` as it was"},
      {"programs/py05.py", R"(["".join(x) for x in b])", "b", 12, "and not a copy"},
      {"oddities/sets_only.py", "t+=f", "t=f", 9, "but its calls at line 9 had found 1 solution."},
      {"oddities/flags_only.py", "t+=1", "t+=2", 6, "After 1 solution, line 6 had made `t` 2."},
      {"oddities/tests_at_the_end.py", "abs(p[i]-p[j])", "p[i]-p[j]", 2, "get past the test `ok`"},
      {"programs/py23.py", "range(N)", "range(1, N)", 16, "never tried"},
      {"oddities/comprehension.py", "return sols", "pass", 6, "without returning a value, but line 7 uses"},
      {"oddities/sets_only.py", "t+=f(r+1)", "pass", 11, "`f(0)` ended at line 11, and no search was seen."},
      {"styles/Liang.java", "i <= row", "i < row", 33, "`isValid(1, 0)` said yes"},
  };
  in_parallel(slips, [](const Slip& slip) {
    const Diagnosis found = diagnose(recorded(with_slip(sample(slip.file), slip.right, slip.wrong)));
    SCOPED_TRACE(slip.file + ": " + slip.wrong + ": " + found.explanation);
    ASSERT_TRUE(found.cause);
    EXPECT_THAT(found.cause->explanation, HasSubstr(slip.words));
    EXPECT_EQ(found.cause->line, slip.line);
  });
}

TEST(Cause, IsFoundThoughTheProgramThenWaitsForAKey) {
  Program program = sample("slips/one-diagonal.py");
  program.sources[0].text += "input('Press Enter')\n";
  EXPECT_EQ(diagnose(recorded(program)).cause.value_or(Cause{}).function, "clear");

  const Program silent = with_slip(sample("styles/breadth_first.py", "5"), "print(", "str(");
  EXPECT_EQ(diagnose(recorded(silent)).verdict, Verdict::wrong_output);
  // With more input, each of these might still print its answer.
  for (const char* waiting :
       {"while True:\n        input('Go on')", "input('Go on')\n    print(found)", "print(input('Go on'))",
        "return input('Go on')", "input('Go on'); print(found)"}) {
    const Program patient = with_slip(silent, R"(input("Press Enter to quit"))", waiting);
    EXPECT_EQ(diagnose(recorded(patient)).rule, "lacked-something") << waiting;
  }
}

TEST(Cause, TellsWhyAProgramPrintsNothingWithoutAccusingIt) {
  const Diagnosis idle = diagnose(recorded(with_slip(sample("oddities/tests_at_the_end.py"), "go([])", "")));
  EXPECT_EQ(idle.verdict, Verdict::unsure);
  EXPECT_EQ(idle.cause.value_or(Cause{}).explanation, "The program ended, and `go` was never called.");
  const Diagnosis formula = diagnose(recorded(with_slip(sample("oddities/formula.py"), "print(", "str(")));
  EXPECT_EQ(formula.verdict, Verdict::unsure);
  EXPECT_FALSE(formula.cause);
}

TEST(Cause, OfBoardsWithoutTheirLastRowIsInThePrinting) {
  const Diagnosis found = diagnose(recorded(with_slip(sample("styles/horowitz.c", "5"), "i <= n", "i < n")));
  EXPECT_THAT(found.explanation, HasSubstr("All 10 boards are incomplete"));
  EXPECT_EQ(found.cause.value_or(Cause{}).function, "print_sol");
}

TEST(Cause, DrawsNoBoardOfLeftovers) {
  const Program program = with_slip(sample("styles/neapolitan.py"), "print(col[1:n + 1])", "pass");
  const Diagnosis found = diagnose(recorded(program));
  EXPECT_EQ(found.verdict, Verdict::wrong_output);
  EXPECT_THAT(found.queens, ::testing::IsEmpty());
}

TEST(Problems, ComeFromAGridOnTheInput) {
  const std::string grid = ".*....\n......\n......\n......\n......\n......";
  const Program right = sample("oddities/blocked-input.py", grid);
  EXPECT_EQ(diagnose(recorded(right)).explanation, "It states the right total, 3.");
  const Diagnosis heedless = diagnose(recorded(with_slip(right, R"(== ".")", R"(!= "Q")")));
  EXPECT_EQ(heedless.verdict, Verdict::wrong_output);
  EXPECT_THAT(heedless.explanation, StartsWith("Line 10 put a queen on row 0, column 1, which is blocked."));
  const Diagnosis hasty = diagnose(recorded(with_slip(right, "c in range(6):", "c in range(5):")));
  EXPECT_EQ(hasty.verdict, Verdict::missed_solution);
}

TEST(Problems, ComeFromOptionsAndStayWithTheRecording) {
  const std::string debug = "queens debug --time-limit 300 '" + test::samples + "'";
  const test::Outcome ignored =
      test::run(debug + "oddities/generator.py --block b6 --save r; queens debug r");
  EXPECT_EQ(ignored.status, 1);
  EXPECT_THAT(ignored.out, HasSubstr("row 0, column 1, which is blocked"));
  EXPECT_EQ(test::run(debug + "oddities/generator.py --block 0,0").status, 0);
  EXPECT_EQ(test::run(debug + "oddities/generator.py --queen 0,1").status, 1);
  EXPECT_THAT(test::run(debug + "oddities/generator.py --block z9").err, HasSubstr("z9"));
  EXPECT_THAT(test::run(debug + "oddities/generator.py --explain").out,
              ::testing::ContainsRegex("solutions reached +4\n.*rule for the verdict +right-answer"));
}

Diagnosis at_all_sizes(const Program& program) {
  OtherSizes sizes(toolchain::record(program, patiently));
  while (const auto trial = sizes.next())
    sizes.take(toolchain::record(trial->program,
                                 {.limits = {.seconds = 300, .steps = trial->in_full ? 1'000'000U : 1}}));
  return diagnose(read_recording(sizes.result()));
}

TEST(OtherSizes, FindASlipThatIsHarmlessAtTheFirst) {
  const Program right = sample("programs/py03.py", "6");
  EXPECT_THAT(at_all_sizes(right).explanation, HasSubstr("It is also right for 4, 5, 7 and 8 queens."));
  // No solution for four or six queens has a queen in a corner.
  const Diagnosis found = at_all_sizes(with_slip(right, "for x in range(n)", "for x in range(y == 0, n)"));
  EXPECT_EQ(found.verdict, Verdict::missed_solution);
  EXPECT_THAT(found.explanation, StartsWith("It is right for 4 and 6 queens, but not for 5. "));
  // Here the 6 is not the size.
  const Program fixed =
      with_slip(sample("oddities/generator.py", "6"), "print(solution)", "print(solution[:k])");
  EXPECT_EQ(at_all_sizes(with_slip(fixed, "for solution", "k = int(input())\nfor solution")).explanation,
            "It prints all 4 solutions.");
}

}  // namespace
}  // namespace queens::homework
