// Saving, splitting, merging and auditing, as a user does them.
#include <csignal>

#include "count/numbering.hpp"
#include "count/published.hpp"
#include "store/fixture.hpp"
#include "store/saved_journal.hpp"

namespace queens::store {
namespace {

using ::testing::StartsWith;

TEST_F(SavedCount, SurvivesFiftyKills) {
  test::kill_fifty_times(*this,
                         {.program = "queens", .kill = [](const auto& run, int) { run.signal(SIGKILL); }});
}

TEST_F(SavedCount, StopsOnASignalAndResumesWithOtherThreads) {
  const int size = test::size_that_takes(0.4);
  const std::string command = "queens count " + std::to_string(size) + " --save a.db --threads ";
  test::Background first(*this, command + "1");
  ASSERT_TRUE(test::eventually([&] { return test::batches_in(path("a.db")) > 0; }));
  first.signal(SIGTERM);
  ASSERT_EQ(first.wait(), 130);
  EXPECT_EQ(read("out"), "");
  EXPECT_THAT(read("err"), HasSubstr("holds " + std::to_string(test::batches_in(path("a.db"))) + " of"));
  EXPECT_THAT(output("queens runs status a.db"), HasSubstr("on 1 thread, as last run"));
  EXPECT_THAT(output("queens runs status a.db --json"),
              AllOf(HasSubstr("\"complete\":false"), Not(HasSubstr("\"count\""))));
  const test::Outcome second = run(command + "3");
  EXPECT_EQ(second.out, counting::published_count(size)->to_string() + "\n");
  EXPECT_THAT(second.err, AllOf(StartsWith("Resuming"), HasSubstr("agrees with the published value")));
}

TEST_F(SavedCount, StopsWithinAnEndlessBatchAndAdvisesSaving) {
  test::Background unsaved(*this, "queens count 32 --threads 1");
  ASSERT_TRUE(test::eventually([&] { return read("err").find("--save FILE") != std::string::npos; }));
  unsaved.signal(SIGTERM);
  EXPECT_EQ(unsaved.wait(), 130);
}

TEST_F(SavedCount, CountsSmallAndConstrainedBoards) {
  int file = 0;
  for (const std::string problem :
       {"1", "2", "3", "4", "9 --unique", "10 --queen 0,1 --block 4,4", "8 --queen a1 --queen b2"}) {
    const std::string saved = "queens count " + problem + " --save " + std::to_string(++file);
    const std::string expected = output("queens list " + problem + " | grep -c .; true");
    EXPECT_EQ(output(saved), expected) << problem;
    const std::string bytes = read(std::to_string(file));
    EXPECT_EQ(output(saved), expected);
    EXPECT_THAT(output("queens runs audit --all --no-record " + std::to_string(file)),
                HasSubstr("100% of the saved work: no diff"));
    EXPECT_EQ(read(std::to_string(file)), bytes);
  }
}

TEST_F(SavedCount, KnowsAProblemInAnyOrderOfArguments) {
  const std::string count = output("queens count 9 --queen 0,1 --queen 4,4 --save a.db");
  EXPECT_EQ(output("queens count 9 --queen 4,4 --queen 0,1 --queen 4,4 --save a.db"), count);
}

// Another version's cost model may have preferred the other plan.
TEST_F(SavedCount, KeepsThePlanThatItBeganWith) {
  const Board board{12, {{0, 1}}};
  const std::string expected = output("queens list 12 --queen 0,1 | grep -c .");
  for (const char* const numbering : {"colours-1", "colours-2", "rows-1", "rows-2"}) {
    const auto plan = counting::make_plan(board, numbering);
    std::filesystem::remove(path("a.db"));
    CountFile(path("a.db"), Job::for_plan(board, *plan)).update({}, [] {});
    EXPECT_EQ(output("queens count 12 --queen 0,1 --save a.db"), expected);
    EXPECT_EQ(CountFile(path("a.db"), CountFile::Access::read).job().fingerprint, plan->fingerprint());
    EXPECT_THAT(output("queens runs audit a.db --all"), HasSubstr("no differences"));
  }
}

TEST_F(SavedCount, PartsMergeIntoTheTotal) {
  EXPECT_THAT(output("queens count 13 --part 1/3 --save 1.db"), StartsWith("part 1/3: subtotal "));
  EXPECT_THAT(output("queens count 13 --part 3/3 --save 3.db --json"), Not(HasSubstr("\"count\"")));
  EXPECT_THAT(output("queens runs merge all.db 1.db 3.db"),
              AllOf(HasSubstr("part 2 (of 3)"), Not(HasSubstr("73712"))));
  output("cp all.db gaps.db; queens count 13 --part 2/3 --save 2.db");
  EXPECT_THAT(output("queens runs merge all.db *.db --json"),
              HasSubstr("\"complete\":true,\"count\":\"73712\""));
  EXPECT_EQ(output("queens count 13 --save gaps.db"), "73712\n");
}

TEST_F(SavedCount, PartsMayOutnumberBatches) {
  output("for part in 1 2 3 4 5 6 7; do queens count 4 --part $part/7 --save $part.db; done");
  EXPECT_THAT(output("queens runs merge all ?.db --json"), HasSubstr("\"count\":\"2\""));
}

TEST_F(SavedCount, RefusesSenselessArguments) {
  for (const std::string part : {"0/4", "5/4", "1/0", "2", "1/2/3", "a/b"}) {
    EXPECT_TRUE(refused(run("queens count 8 --part " + part), "--part"));
  }
  EXPECT_TRUE(refused(run("queens count 8 --part 1/2 --unique"), "whole count"));
  EXPECT_TRUE(refused(run("queens count 8 --save ''"), "--save"));
  EXPECT_TRUE(refused(run("queens count 8 --save ."), "folder"));
  EXPECT_TRUE(refused(run("queens count 8 --save no/a.db"), "folder does not exist"));
  EXPECT_TRUE(refused(run("queens runs status a.db"), "no file 'a.db'"));
  EXPECT_TRUE(refused(run("queens runs merge a.db"), "input"));
  EXPECT_EQ(output("ls"), "");
}

TEST_F(SavedCount, MergingNeedsAgreement) {
  output("queens count 13 --save a.db && cp a.db b.db && queens count 12 --save c.db");
  miscount("b.db", 3);
  const std::string before = read("a.db");
  EXPECT_TRUE(refused(run("queens runs merge all.db a.db b.db"), "batch 3 has", 1));
  EXPECT_TRUE(refused(run("queens runs merge a.db b.db"), "in 'a.db' but", 1));
  EXPECT_TRUE(refused(run("queens runs merge all.db a.db c.db"), "n = 12, not for n = 13"));
  EXPECT_EQ(read("a.db"), before);
  EXPECT_EQ(output("ls"), "a.db\nb.db\nc.db\n");
}

TEST_F(SavedCount, TotalsPass64Bits) {
  const Job job{Board{31}, "made up", Layout({{{0, 3}, 1, 1}})};
  for (const std::uint64_t number : {0, 1, 2}) {
    CountFile file(path(std::to_string(number)), job);
    file.update({}, [&] { file.add({number, BigCount(UINT64_MAX) * 1000 + number}); });
  }
  EXPECT_THAT(output("queens runs merge all 0 1 2"),
              HasSubstr("55340232221128654845003, which has no published"));
  EXPECT_THAT(output("queens runs status all --json"), HasSubstr("\"count\":\"55340232221128654845003\""));
}

TEST_F(SavedCount, TheIndexFollowsTheBatches) {
  CountFile file(path("a.db"), {Board{30}, "made up", Layout({{{0, 20'000}, 1, 1}})});
  std::vector<bool> expected(20'000);
  for (const std::uint64_t number : {0, 4095, 4096, 77, 19'999, 4103}) {
    file.update({}, [&] { file.add({number}); });
    expected[number] = true;
  }
  file.update({}, [&] { file.erase(4096); });
  expected[4096] = false;
  EXPECT_TRUE(file.skim() == expected);
}

TEST_F(SavedCount, KeepsTheLayoutThatItBeganWith) {
  const auto plan = counting::make_plan(Board{12});
  Job job = Job::for_plan(Board{12}, *plan);
  job.layout = Layout({{{0, plan->unit_count()}, plan->unit_count() / 3 + 1, 1}});
  CountFile(path("a.db"), job).update({}, [] {});
  EXPECT_EQ(output("queens count 12 --save a.db"), "14200\n");
  EXPECT_EQ(test::batches_in(path("a.db")), 3U);
  EXPECT_TRUE(refused(run("queens count 12 --save b.db >/dev/null 2>&1; queens runs merge a.db b.db"),
                      "different batches"));
}

TEST_F(SavedCount, APartIsNeverTheOutputOfAMerge) {
  output("queens count 12 --part 1/2 --save 12-1.db && queens count 12 --part 2/2 --save 12-2.db");
  const std::string before = read("12-1.db");
  EXPECT_TRUE(refused(run("queens runs merge 12-*.db"), "'12-1.db' is the file of part 1/2"));
  EXPECT_TRUE(read("12-1.db") == before);
}

TEST_F(SavedCount, SaysWhenNothingCanBeSalvaged) {
  output("queens count 15 --save a.db");
  const std::string bytes = read("a.db");
  for (const std::size_t length : {50, 5000, 20000}) {
    write("t.db", bytes.substr(0, length));
    const test::Outcome outcome = run("queens runs merge new.db t.db --salvage");
    EXPECT_TRUE(refused(outcome, "nothing could be salvaged from 't.db'")) << length;
    EXPECT_THAT(outcome.err, Not(HasSubstr("--salvage")));
    EXPECT_FALSE(std::filesystem::exists(path("new.db")));
  }
  alter("a.db", "UPDATE batches SET solutions = 'x'");
  EXPECT_TRUE(refused(run("queens runs merge new.db a.db --salvage"), "no batch is sound"));
  EXPECT_FALSE(std::filesystem::exists(path("new.db")));
}

TEST_F(SavedCount, StopsAtATimeLimit) {
  const test::Outcome outcome = run("queens count 24 --save a.db --time-limit 0.2");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, StartsWith("Out of time: 'a.db' holds"));
}

TEST_F(SavedCount, EachBatchKnowsItsOrigin) {
  const std::int64_t before = counting::milliseconds_since_1970();
  output("queens count 12 --save a.db");
  CountFile(path("a.db"), CountFile::Access::read)
      .for_each([&, host = output("uname -n")](const Batch& batch) {
        EXPECT_EQ(batch.origin.host + "\n", host);
        EXPECT_THAT(batch.origin.commit, testing::MatchesRegex("([0-9a-f]{12,}(-dirty)?)?"));
        EXPECT_GE(batch.finished_at, before);
      });
}

TEST_F(SavedCount, OnlyASecondCountConfirmsAndNotACopy) {
  output("queens count 12 --save a.db && cp a.db copy.db && queens count 12 --part 1/2 --save b.db");
  EXPECT_THAT(output("queens runs merge all.db a.db copy.db"), HasSubstr("confirmed  nothing yet"));
  const std::string merged = "\"merge\":" + std::to_string(test::batches_in(path("b.db"))) + ",";
  for (const std::string files : {"all.db b.db", "all.db b.db a.db", "other.db b.db all.db"}) {
    EXPECT_THAT(output("queens runs merge --json " + files), HasSubstr(merged)) << files;
  }
}

TEST_F(SavedCount, ALateAnswerConfirmsOrDisputesButNeverCounts) {
  const auto work = [](const counting::Task& task, const counting::BatchSupply& supply,
                       const std::stop_token& stop) {
    const auto finish = [&](Batch batch) {
      supply.finish(batch);
      batch.origin.rank = 1;
      if (batch.number == 2) batch.solutions += 1;
      if (batch.number <= 2) supply.repeat(batch, batch.number != 2);
    };
    counting::local_crew(1).work(task, {supply.take, finish}, stop);
  };
  {
    SavedJournal journal(path("a.db"));
    counting::Run count(Board{12}, {}, &journal, [&](int) { return counting::Crew{1, 1, work}; });
    EXPECT_EQ(count.count(), BigCount(14200));
    EXPECT_THAT(count.disputed(), testing::ElementsAre(2));
  }
  EXPECT_THAT(
      run("queens runs status a.db").out,
      AllOf(HasSubstr("2 by a rank's late answer"), HasSubstr("DISPUTED   batch 2;"), HasSubstr("14200")));
}

TEST_F(SavedCount, StatusShowsSeveralFilesAndWhoIsWriting) {
  output(
      "queens count 12 --part 1/2 --save a.db $(printf ' --block 0,%s' 1 2 3 4 5) && queens count 8 --save "
      "b.db");
  const test::Outcome outcome = run("queens runs status a.db missing.db b.db");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out,
              AllOf(StartsWith("file       a.db\n"), HasSubstr("blocks     0,1 0,2 0,3 0,4 0,5\n"),
                    HasSubstr("writing    no"), HasSubstr("count      92")));
  const CountFile writer(path("b.db"), CountFile::Access::write);
  EXPECT_EQ(output("queens runs status a.db b.db --json | grep -o '\"writing\":[a-z]*'"),
            "\"writing\":false\n\"writing\":true\n");
}

TEST_F(SavedCount, StatusMakesRoomForALongLabel) {
  output("queens count 13 --part 50/100 --save a.db");
  EXPECT_THAT(output("queens runs status a.db"),
              AllOf(StartsWith("problem     n = 13"), HasSubstr("\npart 50/100 ")));
}

}  // namespace
}  // namespace queens::store
