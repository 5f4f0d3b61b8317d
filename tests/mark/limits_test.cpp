// The limits and the sandbox, below any language.
#include <gmock/gmock.h>

#include "support/sandbox.hpp"
#include "toolchain/workshop.hpp"

namespace queens::toolchain {
namespace {

using How = homework::Ending::Kind;

Finished run_script(Workshop& workshop, const std::string& script, const Limits& limits = {}) {
  return workshop.run({.words = {workshop.tool("python3", "python3"), "-c", "import os, time\n" + script},
                       .limits = limits,
                       .only_writable = workshop.write("events", "")});
}

TEST(WholeProgram, IsHeldToTheLimits) {
  NEEDS_SANDBOX()
  struct Case {
    std::string script;
    How how;
    std::string message = {};
    double seconds = 20;
  };
  const std::vector<Case> cases = {
      {"os.fork(); os.fork(); x = b'x' * (30 << 20); time.sleep(50)", How::out_of_memory},
      {"x = b'x' * (30 << 20); os.fork(); os.fork(); time.sleep(0.3)", How::exited},  // They share it.
      {"for i in range(9999):\n  os.posix_spawn('/bin/sleep', ['sleep', '50'], {})", How::out_of_memory,
       "processes"},
      {"for i in range(70): open(str(i), 'w').write('x' * (1 << 20)) if i < 64 else time.sleep(9)",
       How::too_much_output, "files"},
      {"for i in range(10100): open(str(i), 'w')\ntime.sleep(50)", How::too_much_output, "files"},
      {"for i in range(9):\n  if os.fork() == 0:\n    while time.process_time() < 0.2: pass\n    break\n  "
       "os.wait()",
       How::out_of_time, "", 0.5},
      {"os.kill(os.getpid(), 11)", How::crashed, "Segmentation fault"},
      {"os._exit(128 + 11)", How::exited},
      {"import multiprocessing as m\nwith m.Pool(2) as p: os.write(1, b'%d' % sum(p.map(abs, [-1])))",
       How::exited}};
  for (const bool sandbox : {true, false}) {
    for (const auto& [script, how, message, seconds] : cases) {
      Workshop workshop({.sandbox = sandbox});
      const Finished finished = run_script(workshop, script, {.seconds = seconds, .memory_bytes = 100 << 20});
      EXPECT_EQ(finished.how, how) << script << '\n' << finished.errors << sandbox;
      EXPECT_THAT(finished.message, testing::HasSubstr(message)) << script << sandbox;
      if (how == How::exited) {
        EXPECT_EQ(finished.errors, "") << script;
      }
    }
  }
}

TEST(WholeProgram, KeepsNothingAndSeesNoSecret) {
  NEEDS_SANDBOX()
  Workshop workshop({.sandbox = true, .hidden = {"/usr/include", "/etc/passwd"}});
  workshop.write("work/data", "a");
  const std::string script = R"(
print(open('data').read(), os.listdir(), os.access('..', os.W_OK), os.listdir('/usr/include'),
      [path for path in ('/opt', '/etc/shadow', '/etc/passwd', '/home') if os.path.isfile(path) or os.path.isdir(path)])
open('data', 'w').write('b')
open('note', 'w'))";
  for (int time = 0; time < 2; ++time) {
    const Finished finished = run_script(workshop, script);
    EXPECT_EQ(finished.output + finished.errors, "a ['data'] False [] []\n");
  }
}

}  // namespace
}  // namespace queens::toolchain
