// Three ranks on this machine, talking through shared memory.
#include <gmock/gmock.h>

#include <csignal>

#include "count/published.hpp"
#include "mpi/messages.hpp"
#include "store/count_file.hpp"
#include "store/drill.hpp"

namespace queens::cluster {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Cluster : public ::testing::Test, protected test::Shell {
 protected:
  void SetUp() override {
    // Killed ranks leave files behind, so those go in the scratch folder. Open MPI does not free all its
    // memory.
    write("launch",
          R"(mkdir -p mpi
      export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
      export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_odls_base_sigkill_timeout=0
      export OMPI_MCA_orte_tmpdir_base=$PWD/mpi OMPI_MCA_btl_vader_backing_directory=$PWD/mpi
      export PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe PRTE_MCA_prte_tmpdir_base=$PWD/mpi
      export OMPI_MCA_btl_sm_backing_directory=$PWD/mpi
      export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0
      exec )" QUEENS_MPIEXEC
          R"( -n 3 sh -c 'rank=${OMPI_COMM_WORLD_RANK:-$PMI_RANK}; echo $$ > pid.$rank
        if [ -e faulty.$rank ]; then exec faulty_rank; else exec queens-mpi "$@"; fi' sh "$@")");
  }

  bool is_counting() const { return read("err").find("Counting on") != std::string::npos; }
  bool has_saved_work_of(int rank) const {
    bool found = false;
    if (test::batches_in(path("a.db")) > 0) {
      store::CountFile(path("a.db"), store::CountFile::Access::read).for_each([&](const store::Batch& batch) {
        found = found || batch.origin.rank == rank;
      });
    }
    return found;
  }
  void signal_rank(int rank, int number) const {
    kill(std::stoi(read("pid." + std::to_string(rank))), number);
  }
};

TEST_F(Cluster, CountsWhatOneMachineCounts) {
  for (const std::string arguments :
       {"1", "3", "13 --threads 2", "10 --unique", "12 --part 2/3", "12 --queen 0,3 --block 5,5"}) {
    const test::Outcome outcome = run("sh launch count " + arguments);
    EXPECT_EQ(outcome.out, run("queens count " + arguments).out) << arguments << ": " << outcome.err;
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST_F(Cluster, OnlyRankZeroReadsAndPrints) {
  EXPECT_EQ(run("sh launch count -", ".Q..\n....\n....\n....\n").out, "1\n");
  const test::Outcome outcome = run("sh launch count 99 2>&1 | grep -c 'queens-mpi: '");
  EXPECT_EQ(outcome.out, "1\n");
  EXPECT_EQ(run("sh launch count 99").status, 2);
}

TEST_F(Cluster, RefusesTasksThatCannotFindEachOther) {
  // The launcher's settings, but not the launcher.
  const std::string alone =
      R"x(eval "$(grep export launch)"; mkdir -p mpi; OMPI_MCA_ess_singleton_isolated=1 )x";
  const test::Outcome outcome = run(alone + "SLURM_STEP_NUM_TASKS=4 queens-mpi count 8 --save a.db");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("srun --mpi=pmix"));
  EXPECT_FALSE(std::filesystem::exists(path("a.db")));
  EXPECT_EQ(run(alone + "SLURM_NTASKS=4 SLURM_PROCID=0 queens-mpi count 8").out, "92\n");
}

TEST_F(Cluster, SurvivesKillsOfAWorkerAndOfRankZero) {
  test::kill_fifty_times(
      *this, {.program = "sh launch",
              .is_under_way = [&] { return is_counting(); },
              .kill = [&](const auto&, int kills) { signal_rank(kills % 2 == 0 ? 1 : 0, SIGKILL); }});
}

TEST_F(Cluster, SavesOnSigtermAndOneMachineCanFinish) {
  const int size = test::size_that_takes(0.8);
  const std::string count = " count " + std::to_string(size) + " --save a.db";
  for (const std::vector<int>& ranks : {std::vector{0, 1, 2}, {2}, {0}}) {
    const std::uint64_t before = test::batches_in(path("a.db"));
    test::Background job(*this, "sh launch" + count);
    ASSERT_TRUE(test::eventually([&] { return is_counting() && test::batches_in(path("a.db")) > before; }));
    for (const int rank : ranks) signal_rank(rank, SIGTERM);
    EXPECT_EQ(job.wait(), 130);
    EXPECT_THAT(read("err"),
                HasSubstr("Stopped: 'a.db' holds " + std::to_string(test::batches_in(path("a.db")))));
  }
  EXPECT_EQ(run("queens" + count).out, counting::published_count(size)->to_string() + "\n");
}

TEST_F(Cluster, FinishesWithoutARankThatStalls) {
  const int size = test::size_that_takes(0.8);
  test::Background job(*this, "sh launch count " + std::to_string(size) + " --threads 1 --save a.db");
  ASSERT_TRUE(test::eventually([&] { return has_saved_work_of(1); }));
  signal_rank(1, SIGSTOP);
  EXPECT_EQ(job.wait(), 0) << read("err");
  EXPECT_EQ(read("out"), counting::published_count(size)->to_string() + "\n");
  EXPECT_THAT(read("err"), testing::ContainsRegex("Rank 1 on .* does not answer"));
  EXPECT_THAT(run("queens runs status a.db").out, HasSubstr("agrees with the published value"));
}

TEST_F(Cluster, GetsTheExactTotalIfAStalledRankWakes) {
  const int size = test::size_that_takes(0.8);
  test::Background job(*this, "sh launch count " + std::to_string(size) + " --threads 1 --save a.db");
  ASSERT_TRUE(test::eventually([&] { return has_saved_work_of(1); }));
  signal_rank(1, SIGSTOP);
  // It may have been stopped with empty hands, and is then never late.
  EXPECT_TRUE(test::eventually([&] { return read("err").find("Rank 1 on") != std::string::npos; }));
  signal_rank(1, SIGCONT);
  EXPECT_EQ(job.wait(), 0) << read("err");
  EXPECT_EQ(read("out"), counting::published_count(size)->to_string() + "\n");
}

TEST_F(Cluster, AFaultyRankIsCaughtTracedAndRedone) {
  const std::string total = counting::published_count(17)->to_string() + "\n";
  write("faulty.1", "");
  // So short a count may end before rank 1 has had its turn.
  ASSERT_TRUE(test::eventually([&] {
    run("rm -f a.db; sh launch count 17 --threads 1 --save a.db");
    return has_saved_work_of(1);
  }));
  ASSERT_NE(run("queens count 17 --save a.db").out, total);

  run("rm faulty.1; cp a.db sampled.db");
  const test::Outcome audit =
      run("sh launch runs audit sampled.db --all --method fast --slices 0 --threads 1");
  EXPECT_EQ(audit.status, 1);
  EXPECT_THAT(audit.out, AllOf(HasSubstr(", rank 1.\n"), Not(HasSubstr("rank 0")), Not(HasSubstr("rank 2"))));
  EXPECT_THAT(audit.err, HasSubstr(" --rank 1 --redo"));

  const test::Outcome redo =
      run("sh launch runs audit a.db --host \"$(uname -n)\" --rank 1 --redo --threads 1");
  EXPECT_EQ(redo.status, 0) << redo.out << redo.err;
  const test::Outcome repaired = run("queens count 17 --save a.db");
  EXPECT_EQ(repaired.out, total);
  EXPECT_EQ(repaired.status, 0);
}

TEST(Messages, CarryEverythingWhole) {
  const BigCount large = BigCount(UINT64_MAX) * 1000;
  const Report report = decode_report(encode(
      Report{{{7, large, 9, {"1.0 \"rc\"", "AVX2", "abc", "a host"}, 77}}, 3, true, false, "no\nmemory"}));
  ASSERT_EQ(report.finished.size(), 1U);
  EXPECT_EQ(report.finished[0].solutions, large);
  EXPECT_EQ(report.finished[0].origin, (counting::Origin{"1.0 \"rc\"", "AVX2", "abc", "a host"}));
  EXPECT_EQ(report.finished[0].finished_at, 77);
  EXPECT_EQ(report.failure, "no\nmemory");

  const Board board{9, {{0, 1}}, {{2, 3}, {4, 5}}, {{Diagonal::Direction::rising, 6}}};
  const Assignment assignment = decode_assignment(encode(Assignment{
      {board, "f", counting::Layout({{{0, 10}, 4, 1e-7}})}, counting::CountMethod::plain, 5, 8ULL << 30}));
  EXPECT_EQ(assignment.memory, 8ULL << 30);
  EXPECT_EQ(assignment.job.problem, board);
  EXPECT_EQ(assignment.job.layout.batch_count(), 3U);
  EXPECT_EQ(assignment.threads, 5);
  EXPECT_EQ(assignment.method, counting::CountMethod::plain);
  EXPECT_THROW(decode_grant("3 1 2"), std::runtime_error);
}

}  // namespace
}  // namespace queens::cluster
