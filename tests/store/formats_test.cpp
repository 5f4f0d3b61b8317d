// Files that releases have made. If one no longer resumes, neither does any count that a user has begun.
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/evidence.hpp"
#include "store/fixture.hpp"

namespace queens::store {
namespace {

// format-1.db            queens count 14 --part 1/2 --save
// format-1-pinned.db     queens count 9 --queen 0,1 --block 4,4 --block 2,7 --save
// format-2.db            format-1.db, merged with a later part 1/3, and audited with --sample 5 --slices 2
// format-2-necklaces.db  queens count 14 --numbering colours-2 --part 1/2 --save
class OlderFile : public SavedCount {
 protected:
  void SetUp() override { std::filesystem::copy(QUEENS_SOURCE_DIR "/tests/store/data", path("")); }

  std::int64_t format_of(const std::string& name) const {
    return Database(path(name)).integer("PRAGMA user_version");
  }

  std::vector<Batch> batches_of(const std::string& name) const {
    std::vector<Batch> batches;
    CountFile(path(name), CountFile::Access::read).for_each([&](const Batch& batch) {
      batches.push_back(batch);
    });
    return batches;
  }
};

TEST_F(OlderFile, IsReadWithoutBeingChanged) {
  const std::string before = read("format-1.db") + read("format-1-pinned.db");
  EXPECT_THAT(output("queens runs status format-1-pinned.db"),
              AllOf(HasSubstr("a queen at 0,1 and blocked squares at 2,7 4,4"), HasSubstr(" 20, which")));
  EXPECT_EQ(output("queens count 9 --queen 0,1 --block 4,4 --block 2,7 --save format-1-pinned.db"), "20\n");
  EXPECT_THAT(output("queens runs status format-1.db"), HasSubstr("work of part 2 (of 2)"));
  EXPECT_THAT(output("queens runs audit format-1.db --all --no-record"),
              HasSubstr("Recounted 28 of 28 batches"));
  EXPECT_THAT(run("queens runs audit format-1.db").err, HasSubstr("--upgrade"));
  EXPECT_THAT(output("queens runs report format-1.db"),
              HasSubstr("| an unrecorded machine | version 1.0.0, "));
  EXPECT_TRUE(read("format-1.db") + read("format-1-pinned.db") == before);
}

TEST_F(OlderFile, ResumesAndKeepsItsBatches) {
  const std::vector<Batch> before = batches_of("format-1.db");
  EXPECT_EQ(output("queens count 14 --save format-1.db"), "365596\n");
  EXPECT_EQ(format_of("format-1.db"), 2);
  EXPECT_THAT(batches_of("format-1.db"), testing::IsSupersetOf(before));
  EXPECT_THAT(output("queens runs audit format-1-pinned.db --upgrade; queens runs status format-1-pinned.db"),
              HasSubstr("by a plain audit"));
}

TEST_F(OlderFile, MergesWithNewerOnesInEitherOrder) {
  output("queens count 14 --part 2/2 --save new.db && cp format-1.db old.db");
  alter("old.db", "UPDATE last_run SET part = 0");
  for (const std::string files : {"a.db format-1.db new.db", "b.db new.db format-1.db", "old.db new.db"}) {
    EXPECT_THAT(output("queens runs merge " + files), HasSubstr("365596, which agrees")) << files;
  }
  EXPECT_EQ(format_of("format-1.db"), 1);
}

TEST_F(OlderFile, CanBeReadWhileAnotherProcessUpgradesIt) {
  CountFile reader(path("format-1.db"), CountFile::Access::read);
  EXPECT_EQ(reader.ledger().whole().batches_done, 28U);
  output("queens count 14 --save format-1.db");
  EXPECT_EQ(reader.ledger().whole().solutions, 365596);
}

TEST_F(OlderFile, OfFormat2KeepsItsEvidence) {
  EXPECT_EQ(output("queens count 14 --save format-2.db"), "365596\n");
  CountFile file(path("format-2.db"), CountFile::Access::read);
  const Evidence evidence = weigh_evidence(file);
  EXPECT_EQ(evidence.by_plain_audit.batches, 5U);
  EXPECT_EQ(evidence.by_merge.batches, 10U);
  ASSERT_EQ(evidence.audits.size(), 1U);
  EXPECT_EQ(evidence.audits[0].slices, 2U);
}

TEST_F(OlderFile, InNecklacesResumesAndPassesAnAudit) {
  EXPECT_EQ(output("queens count 14 --save format-2-necklaces.db"), "365596\n");
  EXPECT_THAT(output("queens runs audit format-2-necklaces.db --all"), HasSubstr("no differences"));
}

int writes_before_death = 0;

ssize_t write_or_die(int file, const void* bytes, size_t length, off_t offset) {
  if (writes_before_death-- == 0) _exit(9);
  return pwrite(file, bytes, length, offset);
}

TEST_F(OlderFile, LosesNothingToADeathAtAnyWriteOfItsUpgrade) {
  const std::vector<Batch> before = batches_of("format-1.db");
  int deaths = 0;
  for (int status = 1; status != 0; ++deaths) {
    write("a.db", read("format-1.db"));
    if (fork() == 0) {
      writes_before_death = deaths;
      sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
      for (const char* call : {"pwrite", "pwrite64"})
        system->xSetSystemCall(system, call, reinterpret_cast<sqlite3_syscall_ptr>(write_or_die));
      CountFile(path("a.db"), CountFile::Access::write).update({}, [] {});
      _exit(0);
    }
    wait(&status);
    ASSERT_EQ(batches_of("a.db"), before) << deaths;
    ASSERT_EQ(format_of("a.db"), status == 0 ? 2 : 1);
    ASSERT_EQ(output("queens count 14 --save a.db"), "365596\n");
  }
  EXPECT_GT(deaths, 5);
}

TEST_F(SavedCount, KeepsItsNumberingWhateverTheMemory) {
  EXPECT_EQ(run("queens count 26 --threads 1 --memory 600M --time-limit 0.01 --save a.db").status, 3);
  EXPECT_EQ(run("queens count 26 --memory 8G --time-limit 0.01 --save a.db").status, 3);
  EXPECT_EQ(run("queens count 26 --numbering colours-3 --time-limit 0.01 --save a.db").status, 3);
  EXPECT_THAT(output("queens runs status a.db --json"), ::testing::HasSubstr("colours-3:512/26/"));
  EXPECT_TRUE(refused(run("queens count 26 --memory 300M --save a.db"), "needs 512 MB"));
  EXPECT_TRUE(
      refused(run("queens count 26 --numbering colours-1 --save a.db"), "(up to 512 MB a thread), not as"));
}

TEST_F(SavedCount, InNecklacesIsResumedMergedAndAudited) {
  output("queens count 12 --numbering colours-2 --part 1/2 --save a.db");
  output("queens runs merge b.db a.db");
  EXPECT_EQ(output("queens count 12 --save b.db"), "14200\n");
  EXPECT_THAT(output("queens runs audit b.db --all --slices 20"), ::testing::HasSubstr("no differences"));
}

}  // namespace
}  // namespace queens::store
