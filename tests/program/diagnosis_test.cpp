#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "program/helpers.hpp"
#include "support/shell.hpp"

namespace queens::homework {
namespace {

using ::testing::HasSubstr;

bool is_one_of(std::string_view value, const std::string& choices) {
  return ("|" + choices + "|").find("|" + std::string(value) + "|") != std::string::npos;
}

std::string written(const std::vector<Square>& squares) {
  std::string text;
  for (const auto [row, column] : squares)
    text += (text.empty() ? "" : " ") + std::to_string(row) + "," + std::to_string(column);
  return text;
}

/// A program that does not end is stopped early; its loop is seen within its first steps.
toolchain::Options limits_for(const std::string& verdict) {
  return verdict == "endless" ? toolchain::Options{.limits = {.seconds = 2, .steps = 20'000}} : patiently;
}

void expect_as_labelled(const std::string& folder, std::size_t count) {
  const auto rows = test::expected_of(folder);
  EXPECT_EQ(rows.size(), count);
  in_parallel(rows, [&](const std::vector<std::string>& row) {
    enum Column { file, input, argument, n, board, layout, verdict, squares, reached };
    Program program = sample(folder + "/" + row[file], row[input]);
    if (!row[argument].empty()) program.arguments = {row[argument]};
    const Diagnosis found = diagnose(recorded(program, limits_for(row[verdict])));
    SCOPED_TRACE(row[file] + ": " + found.explanation);
    EXPECT_PRED2(is_one_of, name_of(found.verdict), row[verdict]);
    if (found.verdict == Verdict::does_not_compile) return;
    const bool has_board = !found.search.variable.empty();
    EXPECT_PRED2(is_one_of, has_board ? found.search.variable : "none", row[board]);
    const auto expect_if_given = [&](Column column, const std::string& value) {
      EXPECT_EQ(row[column].empty() ? "" : value, row[column]);
    };
    expect_if_given(n, std::to_string(found.search.size));
    expect_if_given(squares, written(found.squares));
    if (has_board) expect_if_given(reached, std::to_string(found.solutions_reached));
  });
}

TEST(Diagnosis, OfStudentsPrograms) { expect_as_labelled("programs", 28); }
TEST(Diagnosis, OfOtherStyles) { expect_as_labelled("styles", 20); }
TEST(Diagnosis, OfOtherForms) { expect_as_labelled("forms", 7); }
TEST(Diagnosis, OfOddities) { expect_as_labelled("oddities", 44); }

TEST(Diagnosis, NamesTheLineTheSquaresAndThePattern) {
  EXPECT_EQ(
      diagnose(recorded(sample("programs/py10.py", "6"))).explanation,
      "Line 20 went on with a queen on row 2, column 1, which the queen on row 1, column 2 attacks. All 6 "
      "attacks that it let through are on rising diagonals.");
  EXPECT_EQ(diagnose(recorded(sample("programs/py16.py"))).line, 8);
  EXPECT_THAT(diagnose(recorded(sample("oddities/shared_rows.py"))).explanation,
              HasSubstr("one and the same list"));
}

TEST(Diagnosis, OfOneSlipInASample) {
  struct Slip {
    std::string file, right, wrong, verdict;
  };
  const std::vector<Slip> slips = {
      {"py01.py", "row in range(N)", "row in range(N - 1)", "missed-solution"},
      {"py01.py", "row + d < N", "row + d <= N", "crash"},
      {"py01.py", "row - d >= 0", "row - d > 0", "attack"},
      {"py01.py", "] = 0  #", "] == 0  #", "not-taken-back"},
      {"py01.py", "N:\n        return True", "N:\n        return", "wrong-output"},
      {"py03.py", "            taken[y][x] = False\n", "", "not-taken-back"},
      {"py03.py", "j == x or ", "", "attack"},
      {"py05.py", R"(["".join(x) for x in b])", "b", "wrong-output"},
      {"py06.py", "range(1, n)", "range(1, n + 1)", "correct"},
      {"py11.py", "abs(p[a] - p[b])", "p[a] - p[b]", "attack"},
      {"py21.py", "        i -= 1\n", "", "endless"},
      {"py21.py", "range(i)", "range(i - 1)", "attack"},
      {"c01.c", "i <= n; i++", "i < n; i++", "missed-solution"},
      {"c01.c", "i <= n; i++", "i <= n + 1; i++", "wrong-output"},
      {"c01.c", "int j;", "int j", "does-not-compile"},
      {"c02.c", "N - 1", "N", "correct"},
  };
  in_parallel(slips, [](const Slip& slip) {
    Program program =
        sample("programs/" + slip.file, slip.file == "c01.c" || slip.file == "py03.py" ? "5" : "");
    program.sources[0].text.replace(program.sources[0].text.find(slip.right), slip.right.size(), slip.wrong);
    const Diagnosis found = diagnose(recorded(program, limits_for(slip.verdict)));
    EXPECT_EQ(name_of(found.verdict), slip.verdict)
        << slip.file << ": " << slip.wrong << ": " << found.explanation;
  });
}

/// One right search, with each of these outputs in place of its own.
void expect_verdicts(const std::string& file, Verdict verdict, const std::vector<std::string>& outputs) {
  Recording recording = recorded(sample(file));
  for (Step& step : recording.steps) step.printed = 0;
  for (const std::string& output : outputs) {
    recording.output = output;
    const Diagnosis found = diagnose(recording);
    EXPECT_EQ(name_of(found.verdict), name_of(verdict)) << output << "\n" << found.explanation;
  }
}

TEST(Diagnosis, AcceptsAnAnswerHoweverItIsWritten) {
  expect_verdicts("programs/py05.py", Verdict::correct,
                  {"2",
                   "Es gibt 2 Lösungen für 4 Damen",
                   "Nodes visited: 17\nTime: 0.01\nSolutions: 2",
                   "n=1: 1\nn=2: 0\nn=3: 0\nn=4: 2 solutions",
                   "2 4 1 3\n3 1 4 2",
                   "1302 2031",
                   "B1, D2, A3, C4",
                   "{0: 1, 1: 3, 2: 0, 3: 2}",
                   "[[0, 1], [1, 3], [2, 0], [3, 2]]",
                   "1Q2/3Q/Q3/2Q1 w - - 0 1",
                   ("Queen 1: row 1, column 2\nQueen 2: row 2, column 4\n"
                    "Queen 3: row 3, column 1\nQueen 4: row 4, column 3"),
                   "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
                   "4 # Q # .\n3 . # . Q\n2 Q . # .\n1 . # Q #\n  a b c d",
                   "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
                   "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
                   "N? 0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
                   "⬛👑⬛⬜\n⬜⬛⬜👑\n👑⬜⬛⬜\n⬜⬛👑⬛",
                   "Before:\n....\n....\n....\n....\nAfter:\n.Q..\n...Q\nQ...\n..Q.",
                   "No two queens attack each other:\n\x1B[1m[1, 3, 0, 2]\x1B[0m",
                   "Solution 1 of 2\n[1, 3, 0, 2]",
                   "True"});
}

TEST(Diagnosis, BlamesAWrongAnswerOnTheOutput) {
  expect_verdicts(
      "programs/py05.py", Verdict::wrong_output,
      {"", "[[], []]", "None", "No solution exists", "0", "Total: 4", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n0 in all",
       "[1, 3, 0, 2]\n[2, 0, 3, 1]\n3 solutions", "[1, 3, 0, 2]\n[1, 3, 0, 2]", "....\n....\n....\n....",
       ".Q..\n...Q\nQ...", ".Q.\n...\nQ..\n..Q", "[-1, -1, -1, -1]"});
}

TEST(Diagnosis, SeesThatArgumentsAreWantedUnderAnyName) {
  const Program program{Language::c, {{"a.c", "int main(int c, char *v[]) {\n  return *v[1];\n}\n"}}};
  EXPECT_EQ(diagnose(recorded(program)).explanation, "It seems to want arguments, and there were none.");
}

TEST(Diagnosis, IsUnsureOfAnOutputThatItCannotRead) {
  expect_verdicts("programs/py05.py", Verdict::unsure, {"0x4182", "saved to a picture"});
  expect_verdicts("programs/py01.py", Verdict::unsure,
                  {"114", "encoded: 17247371778", "0 4 7 5 2 6 1 3\nCould not solve"});
}

TEST(Recorders, NoteAPromptAndADraw) {
  const std::vector<Program> programs = {
      python("import random\nn = input('n? ')\nprint(random.random() < 2)\n"),
      python("from random import choice\nn = input('n? ')\nprint(choice([1]))\n"),
      {Language::c,
       {{"a.c",
         "#include <stdio.h>\n#include <stdlib.h>\nint n;\nint main() {\nprintf(\"n? \");\nscanf(\"%d\", "
         "&n);\nn += n > 0 ? rand() : 0;\nputs(\"a\");\n}"}}},
      {Language::cpp,
       {{"a.cpp",
         "#include <iostream>\n#include <random>\nint n;\nint main() {\nstd::cout << \"n? \";\nstd::cin >> "
         "n;\nn = std::mt19937(n)();\nstd::cout << n;\n}"}}},
      {Language::java,
       {{"A.java",
         "class A { static double d = 0; public static void main(String[] a) {\nSystem.out.print(\"n? "
         "\");\nnew java.util.Scanner(System.in).nextInt();\n"
         "System.out.println((int) Math.random() + new java.util.Random().nextInt());\n} }"}}}};
  in_parallel(programs, [](Program program) {
    program.input = "4";
    const Recording recording = recorded(program);
    EXPECT_EQ(recording.prompt_end, 3U) << program.sources[0].text;
    EXPECT_TRUE(recording.draws_lots) << program.sources[0].text;
  });
  EXPECT_FALSE(recorded(python("import random as unused  # random\nrandom = 4\nprint(random)\n")).draws_lots);
}

TEST(Diagnosis, DoesNotBlameWhatIsLackingHere) {
  for (const char* source : {"print 'two'", "for i in xrange(4): pass",
                             "class TclError(Exception): pass\nraise TclError('no display name')"})
    EXPECT_EQ(diagnose(recorded(python(source))).verdict, Verdict::unsure) << source;
}

TEST(Diagnosis, TakesSourcesAsEditorsSaveThem) {
  const test::Shell shell;
  const std::string source =
      "# -*- coding: cp1252 -*-\r\n# caf\xE9\r\n" + sample("programs/py05.py").sources[0].text;
  std::string wide = "\xFF\xFE";
  for (const char c : source) wide += {c, '\0'};
  for (const std::string& bytes : {source, wide}) {
    shell.write("saved.py", bytes);
    EXPECT_THAT(shell.run("queens debug saved.py").out, HasSubstr("correct: "));
  }
}

TEST(Diagnosis, DoesNotCallASlowProgramEndless) {
  const Program slow = python(
      "import itertools\nn = 12\nfor p in itertools.product(range(n), repeat=n):\n"
      "    if all(abs(p[i] - p[j]) not in (0, j - i) for j in range(n) for i in range(j)):\n        "
      "print(p)\n");
  const Recording recording = recorded(slow, limits_for("endless"));
  EXPECT_EQ(recording.ending.kind, Ending::Kind::out_of_time);
  EXPECT_EQ(diagnose(recording).verdict, Verdict::unsure);
}

TEST(Diagnosis, TakesTheBoardThatItIsTold) {
  const Recording recording = recorded(sample("oddities/three_lists.py"));
  EXPECT_EQ(diagnose(recording, "queens").search.variable, "queens");
  EXPECT_EQ(diagnose(recorded(sample("programs/py20.py")), "game.cells").search.variable, "game.cells");
  EXPECT_FALSE(diagnose(recording, "xy_sum").accuses());
  EXPECT_THROW(diagnose(recording, "n"), InputError);
}

TEST(Listings, AreCorrectAndPlaceWhatTheTracePlaces) {
  std::vector<std::pair<std::string, Language>> cases;
  for (const Language language : {Language::cpp, Language::python, Language::java}) {
    for (const char* algorithm : {"backtrack", "forward", "fewest", "repair"})
      cases.emplace_back(algorithm, language);
  }
  in_parallel(cases, [](const auto& item) {
    const auto& [algorithm, language] = item;
    const std::string trace = "queens trace 8 --algorithm " + algorithm;
    SCOPED_TRACE(trace + " in " + std::string(name_of(language)));
    const Diagnosis found = diagnose(recorded(
        {language, {{"listing", test::run(trace + " --listing " + std::string(name_of(language))).out}}}));
    EXPECT_EQ(found.verdict, Verdict::correct) << found.explanation;
    EXPECT_EQ(found.search.variable, "queens");
    std::vector<Square> traced;
    std::vector<int> columns(8);
    const auto steps = nlohmann::json::parse(test::run(trace + " --json").out).at("steps");
    for (const auto& step : steps) {
      if (!step.contains("row") || !step.contains("column")) continue;
      const Square square{step.at("row"), step.at("column")};
      // A repair may leave its queen where it was.
      const bool moves = step.at("action") == "move" && columns.at(square.row) != square.column;
      if (step.at("action") != "place" && !moves) continue;
      traced.push_back(square);
      columns.at(square.row) = square.column;
    }
    // What is new on the board at each change of it.
    std::vector<Square> placed;
    std::vector<Square> before;
    for (const Move& move : found.search.moves) {
      const std::vector<Square> now = found.search.queens(move.node);
      std::ranges::copy_if(now, std::back_inserter(placed),
                           [&](Square queen) { return std::ranges::count(before, queen) == 0; });
      before = now;
    }
    EXPECT_EQ(written(placed), written(traced));
  });
}

}  // namespace
}  // namespace queens::homework
