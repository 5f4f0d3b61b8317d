// What every system's lock must do.
#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "count/run.hpp"
#include "store/count_file.hpp"
#include "store/errors.hpp"
#include "store/saved_journal.hpp"

namespace queens::store {
namespace {

namespace fs = std::filesystem;

class Lock : public ::testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  static std::optional<BigCount> count_into(SavedJournal& journal) {
    return counting::Run(Board{10}, {}, &journal).count();
  }

  const fs::path folder_ =
      fs::temp_directory_path() / ("queens-lock-" + std::to_string(std::random_device()()));
  const fs::path file_ = folder_ / "a.db";
};

TEST_F(Lock, KeepsOutASecondWriterUntilTheFirstEnds) {
  {
    const WriterLock first(file_);
    EXPECT_EQ(has_writer(file_), true);
    EXPECT_THROW(WriterLock{folder_ / "." / "a.db"}, FileBusy);
    EXPECT_NO_THROW(WriterLock{folder_ / "b.db"});
  }
  EXPECT_FALSE(fs::exists(file_));
  EXPECT_NO_THROW(WriterLock{file_});
}

TEST_F(Lock, OutlastsSavesAndLetsReadersIn) {
  {
    SavedJournal journal(file_);
    EXPECT_EQ(count_into(journal), BigCount(724));
    EXPECT_EQ(CountFile(file_, CountFile::Access::read).ledger().whole().solutions, BigCount(724));
    EXPECT_EQ(has_writer(file_), true);
    EXPECT_THROW(WriterLock{file_}, FileBusy);
  }
  EXPECT_EQ(has_writer(file_), false);
}

TEST_F(Lock, WaitsForOneWhoOnlyAsks) {
  {
    SavedJournal journal(file_);
    count_into(journal);
  }
  const std::jthread asker([this](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::microseconds(200)))
      has_writer(file_);
  });
  for (int attempt = 0; attempt < 300; ++attempt) ASSERT_NO_THROW(WriterLock{file_});
}

}  // namespace
}  // namespace queens::store
