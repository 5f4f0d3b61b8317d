// `queens mark --run`.
#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "support/samples.hpp"
#include "support/sandbox.hpp"
#include "support/shell.hpp"
#include "toolchain/run.hpp"

namespace queens::test {
namespace {

using testing::HasSubstr;

/// Prints every solution, if `attacks` is right. `size` is how it learns the size.
std::string solver(const std::string& size, const std::string& attacks) {
  return "import sys\nn = int(" + size +
         ")\ndef go(board):\n    row = len(board)\n    if row == n:\n        print(board)\n        return\n"
         "    for c in range(n):\n        if not any(" +
         attacks + " for r, q in enumerate(board)):\n            go(board + [c])\ngo([])\n";
}
const std::string right = "q == c or abs(q - c) == row - r";

TEST(MarkRun, MarksProgramsAndDiagnosesFailures) {
  NEEDS_SANDBOX()
  Shell shell;
  shell.write("asks.py", solver("input('Enter n: ')", right));
  shell.write("takes.py", solver("sys.argv[1]", right));
  shell.write("diagonal.py", solver("5", "q == c or c - q == row - r"));
  shell.write("endless.py", "while True:\n    pass\n");
  shell.write("crash.py", "print([][0])\n");
  shell.write("broken.c", "int main(void) { return }\n");
  shell.write("essay.pdf", "0 2 4 1 3");
  const Outcome outcome = shell.run("queens mark . --size 5 --expect all --run --time-limit 1");
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  for (const char* words :
       {"pass  ./asks.py", "pass  ./takes.py", "diagonal.py: Every attack is on a rising diagonal", "Line 10",
        "endless.py: It does not end within 1 s.", "IndexError", "broken.c: It does not compile at line 1",
        "essay.pdf: There is no program", "7 submissions: 2 passed"}) {
    EXPECT_THAT(outcome.out, HasSubstr(words));
  }
}

TEST(MarkRun, GivesTheSampleClassItsScoresFromEachDownload) {
  NEEDS_SANDBOX()
  const auto rows = expected_of("class");
  ASSERT_EQ(rows.size(), 12U);
  for (const auto& [download, id_column] : {std::pair("moodle", 1), {"canvas", 2}, {"repositories", 0}}) {
    const Outcome outcome = run("cd '" + samples + "class'; queens mark " + download +
                                ".zip --assignment assignment.toml --json");
    EXPECT_EQ(outcome.status, 1) << outcome.err << outcome.out;
    std::map<std::string, nlohmann::json> marks;
    const nlohmann::json report = nlohmann::json::parse(outcome.out);
    for (const auto& each : report["submissions"]) {
      const std::string student = each["student"];
      marks[id_column > 0 ? each["id"].get<std::string>() : student.substr(student.size() - 2)] = each;
    }
    EXPECT_EQ(marks.size(), rows.size());
    for (const auto& row : rows) {
      const nlohmann::json& mark = marks.at(row[id_column]);
      EXPECT_EQ(mark["score"], std::stoi(row[3])) << mark;
      EXPECT_EQ(mark["late"], row[0] == "10" && id_column == 2) << mark;
    }
  }
}

TEST(MarkRun, GivesEachStudentTheirOwnMark) {
  NEEDS_SANDBOX()
  const std::string good = solver("input('n? ')", right);
  const std::string loop =
      "import itertools\nn = int(input())\nfor p in itertools.permutations(range(n)):\n"
      "    if len({c + r for r, c in enumerate(p)}) == n == len({c - r for r, c in enumerate(p)}):\n        "
      "print(p)\n";
  // A name, a program, and the faults in the two tests. Only the second needs recursion.
  const std::vector<std::array<std::string, 3>> cases = {
      {"a-greedy",
       "for i in range(10 ** 6):\n    try: open(str(i), 'w').write('x' * 10 ** 6)\n    except OSError: "
       "pass\n",
       "endless endless "},
      {"b-waits", good + "input('Press Enter to exit')\n", "  "},
      {"c-loops", loop, " not-recursive "},
      {"d-lacks", "import a_module_that_nobody_has\n" + good, "not-marked not-marked "},
      {"e-asks-twice", "input('Your name: ')\n" + good, "not-marked not-marked "},
      {"f-segfaults", good + "sys.stdout.flush()\nimport os\nos.kill(os.getpid(), 11)\n", "crash crash "},
      {"g-stored", "print('1 3 0 2\\n2 0 3 1')\n", " wrong-size "},
      {"g-to-a-file",
       "import sys\nsys.stdout = open('out.txt', 'w')\n" + solver("sys.stdin.read()", right) +
           "sys.stdout.close()\n",
       "  "},
      {"h-empty", "", "no-program no-program "}};
  Shell shell;
  shell.write("hw.toml",
              "[[test]]\nsize = 4\nexpect = 'all'\n[[test]]\nsize = 5\nexpect = 'all'\nrecursion = true\n");
  for (const auto& [name, program, faults] : cases) {
    std::filesystem::create_directory(shell.path(name));
    if (!program.empty()) shell.write(name + "/queens.py", program);
  }
  const Outcome outcome = shell.run("queens mark . --assignment hw.toml --out back --json");
  EXPECT_EQ(outcome.status, 3) << outcome.err;
  const nlohmann::json submissions = nlohmann::json::parse(outcome.out)["submissions"];
  ASSERT_EQ(submissions.size(), cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    std::string faults;
    for (const auto& test : submissions[index]["tests"])
      faults += (test["pass"] ? "" : test["fault"].get<std::string>()) + " ";
    EXPECT_EQ(faults, cases[index][2]) << submissions[index];
  }

  // What it wrote is no submission, and what the lecturer has changed there is not lost.
  const std::string again = "rm -rf [a-g]-*; queens mark . --assignment hw.toml --out back";
  EXPECT_THAT(shell.run(again).out, HasSubstr("1 submission"));
  shell.write("back/marks.csv", "mine");
  EXPECT_TRUE(refused(shell.run(again), "--force"));
}

TEST(MarkRun, FailsARightAnswerWithUndefinedBehaviour) {
  Shell shell;
  shell.write(
      "a.c",
      "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  int *at = malloc(3 * sizeof *at);\n"
      "  at[3] = 1;\n  puts(\"1 3 0 2\");\n}\n");
  EXPECT_THAT(shell.run("queens mark a.c --size 4 --expect one --run --no-sandbox").out,
              HasSubstr("FAIL  a.c: Line 5 "));
}

TEST(MarkRun, LeavesBadLuckToAPerson) {
  const Outcome outcome =
      run("echo 'import random; print([0, 1, 2, random.randrange(4)])' > a.py; "
          "queens mark a.py --size 4 --expect one --run --no-sandbox");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, HasSubstr("by chance"));
}

TEST(MarkRun, LeavesNothingWhenTheTerminalCloses) {
  Shell shell;
  shell.write("a.py", "open('" + shell.path("started").string() + "', 'w')\nwhile True: pass\n");
  const Outcome outcome = shell.run(
      "mkdir tmp; TMPDIR=$PWD/tmp env --default-signal=HUP queens mark a.py --size 4 --expect one --run "
      "--no-sandbox & "
      "until [ -e started ]; do sleep 0.1; done; kill -HUP $!; wait $!; echo $?; ls tmp");
  EXPECT_THAT(outcome.out, testing::EndsWith("\n130\n"));
}

TEST(MarkRun, KeepsAProgramFromTheOtherSubmissions) {
  NEEDS_SANDBOX()
  Shell shell;
  shell.write("answer.txt", "1 3 0 2");
  shell.write("copies.py", "print(open('" + shell.path("answer.txt").string() + "').read())\n");
  shell.write("writes.py", "open('" + shell.path("note.txt").string() + "', 'w')\nprint(1, 3, 0, 2)\n");
  const std::string command = "queens mark copies.py writes.py --size 4 --expect one --run";
  EXPECT_THAT(shell.run(command).out, HasSubstr("2 submissions: 0 passed"));
  EXPECT_FALSE(std::filesystem::exists(shell.path("note.txt")));
  EXPECT_EQ(shell.run(command + " --no-sandbox").status, 0);
}

TEST(MarkRun, RunsNothingUnlessItIsAskedAndSafe) {
  Shell shell;
  shell.write("writes.py", "open('" + shell.path("note.txt").string() + "', 'w')\n");
  const std::string without_tools =
      "PATH=$(dirname \"$(command -v queens)\") queens mark writes.py --size 4 --expect one";
  EXPECT_TRUE(refused(shell.run(without_tools + " --run"), "--no-sandbox"));
  const Outcome no_python = shell.run(without_tools + " --run --no-sandbox");
  EXPECT_EQ(no_python.status, 3);
  EXPECT_THAT(no_python.out, HasSubstr("python3"));
  EXPECT_THAT(shell.run("queens mark writes.py --size 4 --expect one").err, HasSubstr("--run"));
  EXPECT_TRUE(refused(shell.run("queens mark writes.py --size 4 --expect one --input 4"), "--run"));
  EXPECT_FALSE(std::filesystem::exists(shell.path("note.txt")));
}

}  // namespace
}  // namespace queens::test
