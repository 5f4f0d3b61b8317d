// `queens mark --run`.
#include <gmock/gmock.h>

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
  Shell shell;
  shell.write("asks.py", solver("input('Enter n: ')", right));
  shell.write("takes.py", solver("sys.argv[1]", right));
  shell.write("diagonal.py", solver("5", "q == c or c - q == row - r"));
  shell.write("endless.py", "while True:\n    pass\n");
  shell.write("crash.py", "print([][0])\n");
  shell.write("broken.c", "int main(void) { return }\n");
  shell.write("essay.txt", "0 2 4 1 3");
  const std::string sandbox = toolchain::sandbox_fault() ? " --no-sandbox" : "";
  const Outcome outcome = shell.run("queens mark . --size 5 --expect all --run --time-limit 1" + sandbox);
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  for (const char* words :
       {"pass  ./asks.py", "pass  ./takes.py", "diagonal.py: Every attack is on a rising diagonal", "Line 10",
        "endless.py: It does not end within 1 s.", "IndexError", "broken.c: It does not compile at line 1",
        "essay.txt: This is not a program", "7 submissions: 2 passed"}) {
    EXPECT_THAT(outcome.out, HasSubstr(words));
  }
}

TEST(MarkRun, KeepsAProgramFromTheOtherSubmissions) {
  NEEDS_SANDBOX()
  Shell shell;
  shell.write("answer.txt", "1 3 0 2");
  shell.write("copies.py", "print(open('" + shell.path("answer.txt").string() + "').read())\n");
  shell.write("writes.py", "open('" + shell.path("note.txt").string() + "', 'w')\nprint(1, 3, 0, 2)\n");
  const std::string command = "queens mark copies.py writes.py --size 4 --expect one --run";
  EXPECT_THAT(shell.run(command).out, HasSubstr("0 passed, 2 failed"));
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
