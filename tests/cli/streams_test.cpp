// Standard streams that are closed, and what a terminal shows during a wait.
#include <gmock/gmock.h>

#include "common/working.hpp"
#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::HasSubstr;

TEST(ClosedStreams, NeverBecomeTheSavedCount) {
  const Shell shell;
  const Outcome closed = shell.run("queens count 12 --save a.db >&-");
  EXPECT_EQ(closed.status, 3);
  EXPECT_THAT(closed.err, HasSubstr("cannot write to standard output"));
  EXPECT_EQ(shell.run("queens count 12 --save b.db 2>&-").out, "14200\n");
  EXPECT_EQ(shell.run("queens count 12 --save c.db <&- >&- 2>&-").status, 3);
  for (const std::string file : {"a.db", "b.db", "c.db"}) {
    EXPECT_THAT(shell.run("queens runs status " + file).out, HasSubstr("14200")) << file;
  }
  EXPECT_TRUE(refused(shell.run("queens check - <&-"), "read", 3));
}

TEST(Working, FitsTheTerminal) {
  EXPECT_EQ(app::working_line("Solving", 3.2, {}, 80), "Solving (3 s)");
  EXPECT_EQ(app::working_line("Counting", 600, CountProgress{0.5, 600}, 58),
            "Counting (10 min) [####----] 50.0%, about 10 min left");
  for (int columns = 1; columns <= 80; ++columns)
    EXPECT_LT(std::ssize(app::working_line("Counting", 1, CountProgress{0.5, 1e13}, columns)), columns);
}

// Runs the commands side by side, each on a terminal, until each has shown its first status line.
constexpr const char* watch_terminals = R"(
import os, pty, re, signal, sys
children = []
for command in sys.argv[1:]:
    child, terminal = pty.fork()
    if child == 0:
        os.execlp("sh", "sh", "-c", "exec " + command)
    children.append((child, terminal))
try:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("a terminal stayed silent"))
    signal.alarm(60)
    for _, terminal in children:
        seen = ""
        while not (line := re.search(r"\r([A-Z][^\r\n]*\(\d+ s\)[^\r\n]*)\r", seen)):
            seen += os.read(terminal, 4096).decode()
        print(line[1])
finally:
    for child, _ in children:
        os.kill(child, signal.SIGKILL)
)";

TEST(Working, ShowsOnATerminalAndNowhereElse) {
  const Shell shell;
  shell.write("watch.py", watch_terminals);
  const Outcome outcome = shell.run(
      "python3 watch.py 'queens count 26 --save a.db --threads 1' 'queens count 28 --estimate --threads 1' "
      "'queens list 60 --limit 1 --json' 'queens solve 60 --method first' 'queens trace 32 --summary'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 5) << outcome.out;
  EXPECT_EQ(shell.run("timeout -s KILL 1.5 queens list 60 --limit 1 2>&1 | cat").out, "");
}

}  // namespace
}  // namespace queens::test
