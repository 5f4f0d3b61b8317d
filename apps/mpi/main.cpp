#include "common/output.hpp"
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
  app::Command count = app::count_command([&](int threads) { return coordinator.hire(threads); });
  count.examples = {{"mpirun --map-by ppr:1:node --bind-to none queens-mpi count 26 --save 26.db",
                     "one rank on each machine, using all its cores"},
                    {"mpirun -n 4 queens-mpi count 20 --threads 1", "four ranks of one thread"}};
  const int status = app::run_program({.name = "queens-mpi",
                                       .summary = "Count N-Queens solutions on a cluster",
                                       .examples = count.examples,
                                       .subcommands = {count}},
                                      argc, argv);
  if (!coordinator.dismiss()) cluster::Channel::abort(status);
  return status;
}
