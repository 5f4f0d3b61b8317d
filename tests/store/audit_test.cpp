// Audits, and what they leave in the file.
#include <cmath>

#include "count/numbering.hpp"
#include "store/evidence.hpp"
#include "store/fixture.hpp"

namespace queens::store {
namespace {

using ::testing::StartsWith;

TEST_F(SavedCount, AnAuditFindsAndRedoesAWrongBatch) {
  output("queens count 12 --save a.db");
  miscount("a.db", 3);
  EXPECT_THAT(run("queens runs status a.db").out,
              HasSubstr("14201, which DIFFERS from the published value, 14200"));
  EXPECT_EQ(run("queens count 12 --save a.db").status, 1);
  EXPECT_THAT(output("queens runs audit a.db --batch 2"), StartsWith("Recounted 1 of "));
  const test::Outcome audit = run("queens runs audit a.db --all");
  EXPECT_EQ(audit.status, 1);
  EXPECT_THAT(audit.out,
              AllOf(StartsWith("batch 3 differs"), HasSubstr("100% of the saved work: 1 batch wrong")));
  EXPECT_THAT(output("queens runs audit a.db --batch 3 --redo --json"), HasSubstr("\"redone\":true"));
  EXPECT_EQ(output("queens count 12 --save a.db"), "14200\n");
}

TEST_F(SavedCount, AnInterruptedAuditClaimsNothing) {
  const auto plan = counting::make_plan(Board{28});
  {
    CountFile file(path("a.db"), Job::for_plan(Board{28}, *plan));
    file.update({}, [&] { file.add({0, 1}); });
  }
  const std::string audit = "timeout --preserve-status -s INT 1 queens runs audit a.db --batch 0";
  const test::Outcome words = run(audit);
  EXPECT_EQ(words.status, 130);
  EXPECT_THAT(words.out, HasSubstr("not finished"));
  EXPECT_THAT(run(audit + " --json").out, Not(HasSubstr("\"agrees\":true")));
}

TEST_F(SavedCount, TheSeedChoosesTheSample) {
  output("queens count 12 --save a.db");
  for (std::uint64_t batch = test::batches_in(path("a.db")); batch > 0; batch /= 2)
    miscount("a.db", batch - 1);
  const auto audit = [&](int seed) {
    return run("queens runs audit a.db --sample " + std::to_string(test::batches_in(path("a.db")) / 2) +
               " --no-record --seed " + std::to_string(seed))
        .out;
  };
  EXPECT_EQ(audit(1), audit(1));
  EXPECT_FALSE(audit(1) == audit(2) && audit(2) == audit(3));
}

TEST_F(SavedCount, PassesNoAuditWithoutBatches) {
  output("queens count 8 --save a.db");
  alter("a.db", "DELETE FROM batches; DELETE FROM done");
  EXPECT_TRUE(refused(run("queens runs audit a.db"), "nothing to audit", 3));
  EXPECT_TRUE(refused(run("queens runs audit a.db --json"), "nothing to audit", 3));
}

class Audited : public SavedCount {
 protected:
  void SetUp() override { output("queens count 13 --save a.db"); }

  Evidence evidence(const std::string& name = "a.db") const {
    CountFile file(path(name), CountFile::Access::read);
    return weigh_evidence(file);
  }

  /// Gives every third batch to another machine, which gets every second one of those wrong.
  std::uint64_t add_faulty_host(const std::string& host) const {
    const std::uint64_t batches = test::batches_in(path("a.db"));
    CountFile file(path("a.db"), CountFile::Access::write);
    file.update({}, [&] {
      for (std::uint64_t number = 0; number < batches; number += 3) {
        Batch batch = *file.find(number);
        batch.origin.host = host;
        if (number % 2 == 0) batch.solutions += 8;
        file.erase(static_cast<std::int64_t>(number));
        file.add(batch);
      }
    });
    return (batches + 2) / 3;
  }
};

TEST_F(Audited, IsRecordedAndShown) {
  EXPECT_THAT(output("queens runs audit a.db --sample 10"), HasSubstr("Had 26% of the batches been wrong"));
  output("queens runs audit a.db --all --method fast --slices 3");
  EXPECT_THAT(output("queens runs status a.db"), HasSubstr("100% of the work: 10 by a plain audit, "));
  const Evidence found = evidence();
  ASSERT_EQ(found.audits.size(), 2U);
  EXPECT_EQ(found.audits[0].slices + found.audits[1].slices, 3U);
  EXPECT_EQ(found.by_fast_audit.batches, test::batches_in(path("a.db")));
}

TEST_F(Audited, ARecountThatWasAlteredConfirmsNothing) {
  output("queens runs audit a.db --batch 1 --batch 2");
  alter("a.db", "UPDATE recounts SET number = 3 WHERE number = 2; UPDATE audits SET batches = 99");
  EXPECT_EQ(evidence().confirmed.batches, 1U);
  EXPECT_TRUE(evidence().audits.empty());
}

TEST_F(Audited, OneCommandRedoesABadMachine) {
  const std::uint64_t its_batches = add_faulty_host("it's $(bad)");
  const test::Outcome audit = run("queens runs audit a.db --batch 0");
  EXPECT_EQ(audit.status, 1);
  EXPECT_THAT(audit.out, HasSubstr("1 of those came from it's $(bad).\n"));
  EXPECT_THAT(run("queens runs status a.db").out, HasSubstr("DISPUTED   batch 0;"));
  EXPECT_THAT(run("queens count 13 --save a.db").err, HasSubstr("in doubt"));
  EXPECT_EQ(run("queens runs audit a.db --batch 1").status, 1);

  EXPECT_THAT(output(audit.err.substr(audit.err.find("queens runs"))),
              HasSubstr("Recounted " + std::to_string(its_batches) + " of"));
  EXPECT_EQ(output("queens count 13 --save a.db"), "73712\n");
  EXPECT_EQ(evidence().overruled.size(), (its_batches + 1) / 2);
  EXPECT_EQ(evidence().confirmed.batches, its_batches + 1);
  EXPECT_TRUE(refused(run("queens runs audit a.db --host nobody"), "no batch from that machine"));
}

TEST_F(Audited, AFaultyAuditorIsOverruled) {
  {
    CountFile file(path("a.db"), CountFile::Access::write);
    file.update({}, [&] { file.add_recount({{4, file.find(4)->solutions + 1, 1, {"1.0.0", "plain"}}}); });
  }
  output("cp a.db disputed.db");
  EXPECT_EQ(run("queens runs status a.db").status, 1);
  EXPECT_THAT(output("queens runs audit a.db --sample 0 --method fast --redo"),
              HasSubstr("came out again; redone"));
  EXPECT_EQ(evidence().by_plain_audit.batches, 1U);
  EXPECT_THAT(output("queens runs merge a.db disputed.db"), HasSubstr("73712"));
}

TEST_F(Audited, EachAuditConfirmsNewBatchesWithASeedOfItsOwn) {
  const auto seed_of = [&](const std::string& options) {
    const std::string said = output("queens runs audit a.db " + options);
    const std::size_t at = said.find("The seed was ");
    return at == std::string::npos ? 0 : std::stoull(said.substr(at + 13));
  };
  const std::uint64_t first = seed_of("--sample 4");
  EXPECT_NE(seed_of("--sample 4"), first);
  EXPECT_EQ(evidence().confirmed.batches, 8U);
  // The seed of a first audit gives its batches again.
  seed_of("--sample 4 --seed " + std::to_string(first));
  EXPECT_EQ(evidence().confirmed.batches, 8U);
  output(
      "queens runs audit a.db --sample 4 --part 1/2 --save 1.db && queens runs audit a.db --sample 4 --part "
      "2/2 "
      "--save 2.db && queens runs merge a.db 1.db 2.db");
  EXPECT_EQ(evidence().confirmed.batches, 12U);
}

TEST_F(Audited, ResumesOnlyAnUnfinishedAuditOfTheSameRequest) {
  // A slow machine adds a remark about the time, so standard error need not be empty.
  const auto expect_fresh_start = [&](const std::string& command) {
    const test::Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command;
    EXPECT_THAT(outcome.err, ::testing::Not(HasSubstr("Resuming"))) << command;
  };
  output("queens runs audit a.db --sample 6");
  expect_fresh_start("queens runs audit a.db --sample 6");
  {
    CountFile file(path("a.db"), CountFile::Access::write);
    file.update({}, [&] { file.add_audit({.request = "--seed 0 --all", .started_at = 1}); });
  }
  expect_fresh_start("queens runs audit a.db --all --no-record");
  expect_fresh_start("queens runs audit a.db --sample 6 --method fast");
  const test::Outcome resumed = run("queens runs audit a.db --all");
  EXPECT_THAT(resumed.err, StartsWith("Resuming: 12 of"));
  EXPECT_THAT(resumed.out, HasSubstr("100% of the saved work: no differences"));
  expect_fresh_start("queens runs audit a.db --all");
}

TEST_F(SavedCount, AnAuditThatRunsOutOfTimeGoesOnLater) {
  output("queens count 17 --save a.db");
  std::string remarks;
  int sittings = 0;
  for (; sittings < 25; ++sittings) {
    const double limit = 0.1 * std::pow(1.3, sittings);
    const test::Outcome outcome =
        run("queens runs audit a.db --all --threads 1 --time-limit " + std::to_string(limit));
    remarks += outcome.err;
    if (outcome.status != 3) break;
    EXPECT_THAT(outcome.out, HasSubstr("not finished"));
  }
  EXPECT_GT(sittings, 0);
  EXPECT_THAT(remarks, HasSubstr("Resuming"));
  EXPECT_THAT(output("queens runs status a.db"), HasSubstr("100% of the work: "));
}

TEST_F(Audited, PartsAreRecordedApartAndMerged) {
  const std::string before = read("a.db");
  output("for i in 1 2 3; do queens runs audit a.db --all --part $i/3 --save audit-$i.db || exit; done");
  EXPECT_TRUE(read("a.db") == before);
  output("queens runs merge a.db audit-*.db");
  std::uint64_t recounted = 0;
  for (const AuditRecord& audit : evidence().audits) recounted += audit.batches;
  EXPECT_EQ(recounted, test::batches_in(path("a.db")));
  EXPECT_EQ(evidence().by_plain_audit.batches, recounted);
}

TEST_F(Audited, SaysSoIfItCannotBeRecorded) {
  const CountFile writer(path("a.db"), CountFile::Access::write);
  const test::Outcome outcome = run("queens runs audit a.db");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("not recorded"));
}

TEST_F(SavedCount, AnHourSaysSomethingAtAnySize) {
  for (int size = 20; size <= 32; size += 2) {
    const std::string name = std::to_string(size);
    {
      CountFile file(path(name), Job::for_plan(Board{size}, *counting::make_plan(Board{size})));
      file.update({}, [&] {
        for (std::uint64_t number = 0; number < 1000; ++number) file.add({number});
      });
    }
    const std::string plan =
        output("queens runs audit --estimate --json --threads 1 --core-time 3600 " + name);
    const double seconds = std::stod(plan.substr(plan.find(':') + 1));
    EXPECT_THAT(seconds, AllOf(testing::Gt(60), testing::Le(4000))) << plan;
  }
  EXPECT_THAT(output("queens runs audit 26 --sample 0 --slices 3"),
              HasSubstr("The two methods agree on 3 of 3 slices"));
}

}  // namespace
}  // namespace queens::store
