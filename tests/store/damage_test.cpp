// Files that are not what they should be. Each gets one clear line, and stays as it was.
#include "board/random.hpp"
#include "store/fixture.hpp"

namespace queens::store {
namespace {

class BadFile : public SavedCount {
 protected:
  void SetUp() override { output("queens count 12 --part 1/2 --save good.db && cp good.db a.db"); }

  void expect_refused(const std::string& command, const std::string& cause) const {
    const std::string before = read("a.db");
    EXPECT_TRUE(refused(run("queens " + command), cause)) << command;
    EXPECT_TRUE(read("a.db") == before) << command;
    EXPECT_EQ(output("ls"), "a.db\ngood.db\n");
  }

  void expect_refused_by_all(const std::string& cause) const {
    for (const char* command : {"count 12 --save a.db", "runs status a.db", "runs audit a.db --redo",
                                "runs merge a.db good.db", "runs merge new.db good.db a.db"}) {
      expect_refused(command, cause);
    }
  }
};

TEST_F(BadFile, NotOurs) {
  for (const std::string& content : {std::string("x"), std::string("my thesis\n"), std::string(5000, '\0')}) {
    write("a.db", content);
    expect_refused_by_all("'a.db' is not a saved count");
  }
  write("a.db", "");
  expect_refused("runs status a.db", "is empty");
  alter("a.db", "PRAGMA journal_mode = WAL; CREATE TABLE batches(recipe)");
  expect_refused_by_all("'a.db' is not a saved count");
}

TEST_F(BadFile, Truncated) {
  const std::string whole = read("good.db");
  for (const std::size_t length :
       {std::size_t{1}, std::size_t{80}, whole.size() / 2, whole.size() - 4096, whole.size() - 1}) {
    write("a.db", whole.substr(0, length));
    expect_refused_by_all("'a.db' is damaged or cut short");
  }
}

TEST_F(BadFile, CanBeSalvaged) {
  const Job job{Board{30}, "made up", Layout({{{0, 2000}, 1, 1}})};
  {
    CountFile file(path("whole.db"), job);
    file.update({}, [&] {
      for (std::uint64_t number = 0; number < 2000; ++number) file.add({number, 7});
    });
  }
  std::string bytes = read("whole.db");
  bytes.resize(bytes.size() - 6000);
  bytes.replace(7 * 4096, 4096, 4096, '\0');
  write("a.db", bytes);
  EXPECT_TRUE(refused(run("queens runs status a.db"), "'queens runs merge NEW a.db --salvage'"));
  output("queens runs merge new.db a.db --salvage");
  EXPECT_TRUE(read("a.db") == bytes);
  EXPECT_THAT(test::batches_in(path("new.db")), testing::AllOf(testing::Gt(1300U), testing::Lt(1900U)));
  EXPECT_THAT(output("queens runs merge new.db whole.db --json"), HasSubstr("\"count\":\"14000\""));
}

TEST_F(BadFile, FromANewerVersion) {
  alter("a.db", "PRAGMA user_version = 3; DROP TABLE tiers");
  expect_refused_by_all("format 3, from a newer version");
}

TEST_F(BadFile, ForAnotherProblem) {
  expect_refused("count 13 --save a.db", "n = 12, not for n = 13");
  expect_refused("count 12 --block 3,4 --save a.db", "not for n = 12 with a blocked square at 3,4");
}

TEST_F(BadFile, WithOtherUnits) {
  Job job = CountFile(path("good.db"), CountFile::Access::read).job();
  job.fingerprint = "older";
  write("a.db", "");
  CountFile(path("a.db"), job).update({}, [] {});
  for (const char* command : {"count 12 --save a.db", "runs audit a.db", "runs merge a.db good.db"}) {
    expect_refused(command, "use the numbering and the version of queens that began it");
  }
}

TEST_F(BadFile, WithAnAlteredJob) {
  for (const char* sql : {"UPDATE job SET size = 13", "UPDATE job SET queens = '0,0'", "DELETE FROM job",
                          "UPDATE tiers SET units_per_batch = units_per_batch + 1", "DELETE FROM tiers",
                          "DROP TABLE last_run"}) {
    write("a.db", read("good.db"));
    alter("a.db", sql);
    expect_refused_by_all("'a.db' is damaged");
  }
}

TEST_F(BadFile, WithAnAlteredBatch) {
  for (const std::string change :
       {"solutions = solutions + 1", "solutions = NULL", "solutions = 'many'", "target = 'Z80'",
        "microseconds = microseconds + 1", "host = 'other'", "rank = 0", "commit_id = 'abc'",
        "finished_at = NULL", "number = -1", "number = 9223372036854775807"}) {
    SCOPED_TRACE(change);
    write("a.db", read("good.db"));
    alter("a.db", "UPDATE batches SET " + change + " WHERE number = (SELECT max(number) FROM batches)");
    for (const char* command : {"count 12 --save a.db", "runs status a.db", "runs merge new.db a.db"}) {
      expect_refused(command, "fails its checksum");
    }
    const test::Outcome audit = run("queens runs audit a.db --sample 0");
    EXPECT_EQ(audit.status, 1);
    EXPECT_THAT(audit.out, HasSubstr("fails its checksum"));
    EXPECT_THAT(output("queens runs audit a.db --sample 0 --redo"), HasSubstr("; redone"));
    EXPECT_EQ(output("queens count 12 --save a.db"), "14200\n");
  }
}

TEST_F(BadFile, NeverGivesAWrongTotalWhateverBitFlips) {
  output("queens count 12 --save good.db");
  const std::string whole = read("good.db");
  Random random(1);
  int caught = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string bytes = whole;
    std::size_t place = 0;
    do {
      place = random.below(static_cast<std::uint32_t>(bytes.size()));
    } while (bytes[place] == 0);
    bytes[place] = static_cast<char>(bytes[place] ^ 1 << random.below(8));
    write("a.db", bytes);
    try {
      const counting::Tally tally = CountFile(path("a.db"), CountFile::Access::read).ledger().whole();
      ASSERT_TRUE(!tally.complete() || tally.solutions == 14200) << "byte " << place;
    } catch (const std::runtime_error& error) {
      ASSERT_THAT(error.what(), HasSubstr("a.db'"));
      ++caught;
    }
  }
  EXPECT_GT(caught, 500);
}

}  // namespace
}  // namespace queens::store
