#include "common/output.hpp"
#include "counting/verbs.hpp"
#include "mpi/coordinator.hpp"
#include "mpi/worker.hpp"

int main(int argc, char** argv) {
  using namespace queens;
  app::reserve_standard_streams();
  cluster::Channel channel;
  if (channel.rank() != 0) {
    cluster::work_for_coordinator(channel);
    return 0;
  }

  cluster::Coordinator coordinator(channel);
  const auto hire = [&](int threads) { return coordinator.hire(threads); };
  app::Command count = app::count_command(hire);
  count.examples = {{"mpirun --map-by ppr:1:node --bind-to none queens-mpi count 26 --save 26.db",
                     "one rank on each machine, using all its cores"},
                    {"mpirun -n 4 queens-mpi count 20 --threads 1", "four ranks of one thread"}};
  app::Command audit = app::audit_command(hire);
  audit.examples = {
      {"mpirun -n 4 queens-mpi runs audit 24.db --all", "recount everything by the plain method"}};
  const app::Command runs{
      .name = "runs", .summary = "Audit a saved count", .examples = audit.examples, .subcommands = {audit}};
  const int status = app::run_program({.name = "queens-mpi",
                                       .summary = "Count N-Queens solutions on a cluster",
                                       .examples = count.examples,
                                       .subcommands = {count, runs}},
                                      argc, argv);
  if (!coordinator.dismiss()) cluster::Channel::abort(status);
  return status;
}
