// Makes the library's threads meet as often as they can. The tsan preset runs this under ThreadSanitizer.
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "count/published.hpp"
#include "queens/count.hpp"
#include "store/saved_journal.hpp"

namespace queens {
namespace {

using counting::published_count;

TEST(Threads, CountWithProgress) {
  int reports = 0;
  EXPECT_EQ(count(Board{13}, {.threads = 5, .on_progress = [&](const CountProgress&) { ++reports; }}),
            published_count(13));
  EXPECT_GE(reports, 2);
  EXPECT_EQ(count(Board{12}, {.unique = true, .threads = 5}), BigCount(1787));
  EXPECT_GT(estimate_count(Board{13}, {.threads = 2})->seconds, 0);
  EXPECT_FALSE(count(Board{24}, {.threads = 3, .time_limit = std::chrono::milliseconds(50)}));
}

TEST(Threads, TwoCountsAtOnceAndOneIsStopped) {
  std::optional<BigCount> endless = 0;
  std::jthread other(
      [&](const std::stop_token& stop) { endless = count(Board{24}, {.threads = 3, .stop = stop}); });
  EXPECT_EQ(count(Board{12}, {.threads = 3}), published_count(12));
  other.request_stop();
  other.join();
  EXPECT_FALSE(endless);
}

// A time limit's thread is woken and ends at the same moment, which can hang MinGW's standard library.
TEST(Threads, ManyTimersEnd) {
  for (int round = 0; round < 500; ++round) {
    const counting::Halt halt({}, std::chrono::hours(1));
    std::this_thread::yield();
    ASSERT_FALSE(halt.timed_out());
  }
}

TEST(Threads, ASavedCountIsStoppedAndResumed) {
  const auto file =
      std::filesystem::temp_directory_path() / ("queens-threads-" + std::to_string(std::random_device()()));
  const auto sitting = [&](bool stop_early) {
    const std::stop_source source;
    const auto on_progress = [&](const CountProgress&) {
      if (stop_early) source.request_stop();
    };
    store::SavedJournal journal(file);
    return counting::Run(Board{14}, {.threads = 4, .stop = source.get_token(), .on_progress = on_progress},
                         &journal)
        .count();
  };
  EXPECT_FALSE(sitting(true));
  EXPECT_EQ(sitting(false), published_count(14));
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace queens
