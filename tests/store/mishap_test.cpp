// Sound files in bad surroundings: full disks, read-only folders, and other processes.
#include <sqlite3.h>
#include <unistd.h>

#include "store/autosave.hpp"
#include "store/errors.hpp"
#include "store/fixture.hpp"
#include "store/merge.hpp"
#include "store/saved_journal.hpp"

namespace queens::store {
namespace {

namespace fs = std::filesystem;
using ::testing::ThrowsMessage;

// While one exists, SQLite's writes fail as they do on a full disk.
class FullDisk {
 public:
  FullDisk() { set(reinterpret_cast<sqlite3_syscall_ptr>(refuse)); }
  ~FullDisk() { set(nullptr); }

 private:
  static ssize_t refuse(int /*file*/, const void* /*bytes*/, size_t /*length*/, off_t /*offset*/) {
    errno = ENOSPC;
    return -1;
  }
  static void set(sqlite3_syscall_ptr replacement) {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    for (const char* call : {"write", "pwrite", "pwrite64"})
      system->xSetSystemCall(system, call, replacement);
  }
};

// Permissions do not bind root, so root becomes somebody else for a while.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(const fs::path& folder) : folder_(folder) {
    fs::permissions(folder / "..", fs::perms{0755});
    fs::permissions(folder, fs::perms{0555});
    EXPECT_TRUE(user_ != 0 || seteuid(65534) == 0);
  }
  ~ReadOnlyFolder() {
    EXPECT_EQ(seteuid(user_), 0);
    std::error_code ignored;
    fs::permissions(folder_, fs::perms{0755}, ignored);
  }

 private:
  fs::path folder_;
  uid_t user_ = geteuid();
};

class Mishap : public SavedCount {
 protected:
  void SetUp() override {
    output("queens count 12 --part 1/2 --save a.db");
    alter("a.db", "UPDATE last_run SET saved_at = 0");
    before_ = read("a.db");
  }

  std::optional<BigCount> resume(const std::string& name, std::uint64_t most_to_read_first = 1000) const {
    SavedJournal journal(path(name), most_to_read_first);
    return counting::Run(Board{12}, {.threads = 1}, &journal).count();
  }

  void expect_nothing_lost() const {
    EXPECT_TRUE(read("a.db") == before_);
    EXPECT_EQ(output("ls"), "a.db\n");
    EXPECT_EQ(output("queens count 12 --save a.db"), "14200\n");
  }

  std::string before_;
};

TEST_F(Mishap, AFullDisk) {
  {
    const FullDisk full;
    const auto says_so = ThrowsMessage<FileError>(HasSubstr("the disk is full"));
    EXPECT_THAT([&] { resume("a.db"); }, says_so);
    EXPECT_THAT([&] { resume("new.db"); }, says_so);
    EXPECT_THAT([&] { merge(path("new.db"), {path("a.db")}); }, says_so);
  }
  expect_nothing_lost();
}

TEST_F(Mishap, ADiskThatFillsStopsTheCount) {
  {
    CountFile file(path("a.db"), CountFile::Access::write);
    const std::uint64_t missing = file.ledger().gaps(1).at(0).first;
    const std::stop_source halt;
    Autosave autosave(file, {}, halt);
    before_ = output("cat a.db");
    const FullDisk full;
    autosave.add({missing, 1});
    EXPECT_TRUE(test::eventually([&] { return halt.stop_requested(); }));
    EXPECT_THAT([&] { autosave.finish(); }, ThrowsMessage<FileError>(HasSubstr("the disk is full")));
  }
  expect_nothing_lost();
}

TEST_F(Mishap, ALimitOnFileSize) {
  EXPECT_TRUE(
      refused(run("ulimit -f 4; queens count 12 --part 2/2 --save a.db"), "'a.db': File too large", 3));
  EXPECT_TRUE(refused(run("ulimit -f 4; queens count 12 --save new.db"), "'new.db': File too large", 3));
  expect_nothing_lost();
}

TEST_F(Mishap, AFileSystemWithoutLocks) {
  const auto no_locks = +[](int /*file*/, int /*command*/) {
    errno = ENOLCK;
    return -1;
  };
  sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
  system->xSetSystemCall(system, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(no_locks));
  EXPECT_THAT([&] { resume("a.db"); }, ThrowsMessage<FileError>(HasSubstr("cannot lock files")));
  system->xSetSystemCall(system, "fcntl", nullptr);
  expect_nothing_lost();
}

TEST_F(Mishap, APathThatIsTooLong) {
  const std::string name(200, 'x');
  const std::string enter = "mkdir -p " + name + "/" + name + "/" + name + " && cd x*/x*/x* && ";
  EXPECT_TRUE(refused(run(enter + "queens count 8 --save new.db"), "its full path has", 3));
  EXPECT_EQ(output(enter + "ls"), "");
}

TEST_F(Mishap, AReadOnlyFolder) {
  fs::permissions(path("a.db"), fs::perms{0666});
  {
    const ReadOnlyFolder folder(path(""));
    EXPECT_THAT([&] { resume("a.db"); }, ThrowsMessage<FileError>(HasSubstr("its folder is read-only")));
    EXPECT_THAT([&] { resume("new.db"); }, ThrowsMessage<FileError>(HasSubstr("new.db': Permission denied")));
    EXPECT_GT(test::batches_in(path("a.db")), 0U);
  }
  expect_nothing_lost();
}

TEST_F(Mishap, ASecondWriterIsTurnedAwayButReadersAreNot) {
  {
    const CountFile first(path("a.db"), CountFile::Access::write);
    output("ln a.db alias.db");
    for (const std::string command : {"count 12 --save a.db", "count 12 --save alias.db",
                                      "runs audit a.db --redo", "runs merge a.db alias.db"}) {
      EXPECT_TRUE(refused(run("queens " + command), "in use by another process", 3));
    }
    output(
        "queens runs status a.db && queens runs audit a.db && queens runs merge b.db a.db && rm b.db "
        "alias.db");
  }
  expect_nothing_lost();
}

TEST_F(Mishap, AWriterThatTheLockMissedIsNoticed) {
  CountFile file(path("a.db"), CountFile::Access::write);
  alter("a.db", "UPDATE last_run SET threads = 99");
  EXPECT_THAT([&] { file.update({}, [] {}); },
              ThrowsMessage<FileError>(HasSubstr("changed by another process")));
}

TEST_F(Mishap, AFileThatIsDeletedIsNoticed) {
  CountFile file(path("a.db"), CountFile::Access::write);
  fs::remove(path("a.db"));
  EXPECT_THAT([&] { file.update({}, [] {}); }, ThrowsMessage<FileError>(HasSubstr("moved or deleted")));
}

TEST_F(Mishap, AReaderWhoLingersOnlyDelaysSaving) {
  CountFile file(path("a.db"), CountFile::Access::write);
  const Ledger ledger = file.ledger();
  const std::stop_source halt;
  Autosave autosave(file, {}, halt);
  Database reader(path("a.db"));
  reader.read([&] {
    autosave.add({ledger.gaps(1).at(0).first, 1});
    // A save keeps its journal until it gives up waiting.
    EXPECT_TRUE(test::eventually([&] { return fs::exists(path("a.db-journal")); }));
    EXPECT_TRUE(test::eventually([&] { return !fs::exists(path("a.db-journal")); }));
  });
  // No other batch arrives to prompt it.
  EXPECT_TRUE(
      test::eventually([&] { return test::batches_in(path("a.db")) == ledger.whole().batches_done + 1; }));
  EXPECT_FALSE(halt.stop_requested());
  autosave.finish();
}

TEST_F(Mishap, AFileTooLongToReadFirstIsReadAtTheEnd) {
  {
    const counting::Tally before = CountFile(path("a.db"), CountFile::Access::read).ledger({2, 3}).of_part();
    SavedJournal journal(path("a.db"), 0);
    EXPECT_EQ(counting::Run(Board{12}, {.part = {2, 3}}, &journal).tally().batches_done, before.batches_done);
  }
  for (const char* harmless : {"", "UPDATE done SET bits = zeroblob(512)"}) {
    write("b.db", before_);
    alter("b.db", harmless);
    EXPECT_EQ(resume("b.db", 0), BigCount(14200));
  }
  alter("a.db", "UPDATE batches SET solutions = solutions + 1");
  SavedJournal journal(path("a.db"), 0);
  counting::Run run(Board{12}, {}, &journal);
  EXPECT_THAT([&] { run.count(); }, ThrowsMessage<InputError>(HasSubstr("fails its checksum")));
}

TEST_F(Mishap, ASaveThatIsCutShortIsUndone) {
  // A cache this small makes SQLite write into the file before the end of the transaction.
  Database database(path("a.db"));
  database.execute_script(
      "PRAGMA cache_size = 1; BEGIN; UPDATE batches SET solutions = hex(zeroblob(9000)); UPDATE job SET size "
      "= 1");
  output("mkdir crash && cp a.db a.db-journal crash");
  ASSERT_FALSE(read("crash/a.db") == before_);
  output("queens runs status crash/a.db");
  EXPECT_TRUE(read("crash/a.db") == before_);
}

}  // namespace
}  // namespace queens::store
