// A worker whose processor gets every second batch wrong, by a multiple of 8 so that no symmetry shows it.
#include <atomic>
#include <cstdio>

#include "mpi/worker.hpp"

int main() try {
  using namespace queens::counting;
  std::atomic<int> finished = 0;
  const auto work = [&](const Task& task, const BatchSupply& supply, const std::stop_token& stop) {
    const auto finish = [&](Batch batch) {
      if (finished++ % 2 == 0) batch.solutions += 8;
      supply.finish(batch);
    };
    local_crew(1).work(task, {supply.take, finish}, stop);
  };
  queens::cluster::Channel channel;
  queens::cluster::work_for_coordinator(channel, [&](int) { return Crew{1, 1, work}; });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
