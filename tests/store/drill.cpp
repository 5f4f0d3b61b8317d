#include "store/drill.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <set>
#include <thread>
#include <tuple>
#include <utility>

#include "board/random.hpp"
#include "count/numbering.hpp"
#include "count/published.hpp"
#include "store/count_file.hpp"
#include "store/errors.hpp"

namespace queens::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using store::CountFile;

// A batch that was counted a second time would have another duration.
using Rows = std::set<std::tuple<std::uint64_t, BigCount, std::uint64_t>>;

struct Remains {
  Rows rows;
  bool complete = false;
};

bool has_no_writer(const fs::path& file) {
  try {
    const store::WriterLock lock(file);
    return true;
  } catch (const store::FileBusy&) {
    return false;
  }
}

// Reads a copy, so that undoing a save that was cut short is left to the next run.
Remains inspect(const Shell& shell) {
  EXPECT_TRUE(eventually([&] { return has_no_writer(shell.path("count.db")); }));
  for (const std::string suffix : {"", "-journal"}) {
    fs::remove(shell.path("copy.db" + suffix));
    if (fs::exists(shell.path("count.db" + suffix)))
      fs::copy(shell.path("count.db" + suffix), shell.path("copy.db" + suffix));
  }
  Remains remains;
  if (batches_in(shell.path("copy.db")) == 0) return remains;
  CountFile copy(shell.path("copy.db"), CountFile::Access::read);
  copy.for_each([&](const store::Batch& batch) {
    remains.rows.emplace(batch.number, batch.solutions, batch.microseconds);
  });
  remains.complete = remains.rows.size() == copy.job().layout.batch_count();
  return remains;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 5min;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(2ms);
  }
  return true;
}

Background::Background(const Shell& shell, const std::string& command) {
  shell.write("err", "");
  std::string path = shell.run("echo \"$PATH\"").out;
  path.pop_back();
  const std::string script = "cd \"$1\" && PATH=$2 && exec " + command + " </dev/null >out 2>err";
  const std::string folder = shell.path("");
  process_ = fork();
  if (process_ < 0) throw std::runtime_error("cannot start a process");
  if (process_ > 0) return;
  execl("/bin/sh", "sh", "-c", script.c_str(), "sh", folder.c_str(), path.c_str(), nullptr);
  _exit(127);
}

Background::~Background() {
  for (const int number : {SIGTERM, SIGKILL}) {
    signal(number);
    wait();
  }
}

void Background::signal(int number) const {
  if (status_ < 0) kill(process_, number);
}

bool Background::has_ended() {
  if (int status = 0; status_ < 0 && waitpid(process_, &status, WNOHANG) == process_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_ >= 0;
}

int Background::wait() {
  eventually([this] { return has_ended(); });
  return status_;
}

int size_that_takes(double seconds) {
#ifdef __SANITIZE_ADDRESS__
  seconds /= 5;  // The kernel is then at least that much slower.
#endif
  int size = 8;
  while (counting::make_plan(Board{size})->seconds() < seconds) ++size;
  return size;
}

std::uint64_t batches_in(const fs::path& file) {
  try {
    return fs::exists(file) ? CountFile(file, CountFile::Access::read).ledger().whole().batches_done : 0;
  } catch (const InputError& error) {
    if (std::string(error.what()).find("is empty") == std::string::npos) throw;
    return 0;
  }
}

void kill_fifty_times(const Shell& shell, const Drill& drill) {
  const int size = size_that_takes(0.4);
  const std::string command = drill.program + " count " + std::to_string(size) + " --save count.db";
  const std::string total = counting::published_count(size)->to_string() + "\n";
  const auto finish = [&](const Rows& before) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.out, total) << outcome.err;
    EXPECT_TRUE(std::ranges::includes(inspect(shell).rows, before));
    fs::remove(shell.path("count.db"));
  };

  Random random(1);
  Rows before;
  int kills = 0;
  int kills_after_progress = 0;
  // The window follows the machine's speed, so that about half the runs save something before they die.
  std::chrono::duration<double> window = 50ms;
  for (int attempt = 0; kills < 50 || kills_after_progress < 15; ++attempt) {
    ASSERT_LT(attempt, 300) << "the kills keep missing the count";
    Background run(shell, command);
    ASSERT_TRUE(eventually([&] { return drill.is_under_way() || run.has_ended(); }));
    std::this_thread::sleep_for(window * (random.below(1000) / 1000.0));
    if (!run.has_ended()) drill.kill(run, kills);
    const int status = run.wait();
    const Remains after = inspect(shell);
    ASSERT_TRUE(status == 128 + SIGKILL || after.complete) << status << ": " << shell.read("err");
    ASSERT_TRUE(std::ranges::includes(after.rows, before));
    const bool progressed = after.rows.size() > before.size();
    window *= progressed ? 0.85 : 1.2;
    before = after.rows;
    if (after.complete) {
      finish(std::exchange(before, {}));
    } else {
      ++kills;
      kills_after_progress += progressed ? 1 : 0;
    }
  }
  finish(before);
}

}  // namespace queens::test
