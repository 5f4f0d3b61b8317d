#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "diagnosis/replay.hpp"
#include "program/helpers.hpp"
#include "support/sandbox.hpp"
#include "support/shell.hpp"

namespace queens::homework {
namespace {

using How = Ending::Kind;

std::string variables_at_line(const Program& program, int line) {
  const Replay replay(recorded(program));
  const auto step =
      std::ranges::find(replay.recording().steps, line, &Step::line) - replay.recording().steps.begin();
  std::string text;
  for (const Call& call : replay.at(static_cast<Index>(step)).calls) {
    for (const Variable& variable : call.variables) text += variable.name + "=" + variable.value + "; ";
  }
  return text;
}

TEST(Recorders, ReadTheLibrarysContainers) {
  const Program program{Language::cpp, {{"a.cpp", R"(#include <list>
    #include <map>
    #include <set>
    #include <stack>
    #include <string>
    #include <vector>
    int main() {
      std::vector<bool> bits = {true, false};
      std::stack<int> pile;
      std::map<int, long> map = {{1, -5}};
      std::set<int> set = {3, 2};
      std::list<std::string> words = {"a\"b"};
      int* wild = (int*)8;
      pile.push(7);
      return pile.top();
    })"}}};
  EXPECT_EQ(
      variables_at_line(program, 15),
      R"(bits=[true, false]; pile=[7]; map={{first: 1, second: -5}}; set={2, 3}; words=["a\"b"]; wild=<pointer>; )");
}

TEST(Recorders, LeaveAProgramsBehaviourAlone) {
  const std::vector<Program> programs = {
      python("class A:\n  def __eq__(s, o): raise ValueError\nx = [A(), 2 ** 99, float('nan'), "
             "'\\ud800']\nx[0] = A()\n"
             "x.append(x)\ntry:\n  1 / 0\nexcept ZeroDivisionError:\n  print('é', input())"),
      {Language::java, {{"Any.java", R"(import java.util.*;
        public class Other {
          final int kept;
          Other() { this(1); }
          Other(int value) { super(); kept = value; }
          static int pick(int x) { switch (x) { case 0: int y = 1; return y; default: y = 2; while (true) return(y); } }
          public static void main(String[] words) throws Exception {
            final int late; int unset, set = 0;
            late = new Other().kept;
            outer: for (;;) for (int i : new int[] {1, 2}) if (i == 2) break outer; else continue;
            Runnable say = () -> System.out.println("é " + new Scanner(System.in).next().repeat(late));
            if (pick(set) == 1) say.run();
          }
        })"}}}};
  in_parallel(programs, [](Program program) {
    program.input = "yes";
    const Recording recording = recorded(program);
    EXPECT_EQ(recording.output, "é yes\n") << recording.ending.message;
    EXPECT_TRUE(recording.whole && recording.steps.size() > 8) << name_of(program.language);
  });
}

TEST(Limits, ACutOffRunKeepsWhatWasRecorded) {
  const Recording slept =
      recorded(python("import time\nprint('a')\ntime.sleep(900)"), {.limits = {.seconds = 1.5}});
  EXPECT_EQ(slept.ending.kind, How::out_of_time);
  EXPECT_EQ(slept.steps.back().line, 3);
  EXPECT_EQ(slept.output, "a\n");

  const Recording flood =
      recorded({Language::c, {{"a.c", "int puts(const char*); int main() { for (;;) puts(\"x\"); }"}}},
               {.limits = {.seconds = 300, .output_bytes = 1000}});
  EXPECT_EQ(flood.ending.kind, How::too_much_output);
  EXPECT_EQ(flood.output.size(), 1000U);

  EXPECT_EQ(recorded(python("x = bytearray(1 << 31)")).ending.kind, How::out_of_memory);
}

TEST(Limits, AProgramRunsOnAfterItsLastRecordedStep) {
  const Recording recording =
      recorded(sample("programs/py01.py"), {.limits = {.seconds = 300, .steps = 2000}});
  EXPECT_EQ(recording.steps.size(), 2000U);
  EXPECT_FALSE(recording.whole);
  EXPECT_EQ(diagnose(recording).verdict, Verdict::correct);
}

TEST(Limits, NothingIsLeftBehind) {
  const toolchain::Result result = toolchain::run_plainly(
      python("import os, subprocess\nos.mkdir('a'); open('a/b', 'w').close(); os.chmod('a', 0)\n"
             "print(subprocess.Popen(['sleep', '900']).pid, os.getcwd(), end='')"),
      patiently);
  const std::size_t space = result.output.find(' ');
  EXPECT_FALSE(std::filesystem::exists(std::filesystem::path(result.output.substr(space + 1)).parent_path()));
  const auto is_running = [&] {
    return std::ifstream("/proc/" + result.output.substr(0, space) + "/cmdline").peek() != EOF;
  };
  for (int wait = 0; wait < 3000 && is_running(); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_FALSE(is_running());
}

TEST(Limits, ARunCanBeStopped) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(toolchain::run_plainly(python("while True: pass"), {.stop = stop.get_token()}).ending.kind,
            How::stopped);
}

TEST(Sandbox, KeepsAProgramFromOurFilesAndOurServer) {
  NEEDS_SANDBOX()
  const int server = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_TRUE(bind(server, generic, length) == 0 && listen(server, 4) == 0 &&
              getsockname(server, generic, &length) == 0);
  const test::Shell shell;
  Program program = python(R"(import socket, sys
for act in (lambda: open("own", "w"), lambda: open(sys.argv[1], "w"), lambda: socket.create_connection(("127.0.0.1", int(sys.argv[2])))):
    try:
        act()
        print("yes", end=" ")
    except OSError:
        print("no", end=" ")
)");
  program.arguments = {shell.path("ours"), std::to_string(ntohs(address.sin_port))};
  const toolchain::Options boxed{.limits = patiently.limits, .sandbox = true};
  EXPECT_EQ(toolchain::run_plainly(program, boxed).output, "yes no no ");
  EXPECT_EQ(toolchain::run_plainly(program, patiently).output, "yes yes yes ");
  close(server);

  in_parallel(std::vector<std::string>{"c02.c", "Java07.java"}, [&](const std::string& file) {
    EXPECT_EQ(diagnose(recorded(sample("programs/" + file), boxed)).verdict, Verdict::missed_solution)
        << file;
  });
}

}  // namespace
}  // namespace queens::homework
