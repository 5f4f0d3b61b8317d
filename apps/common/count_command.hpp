// The verb `count`, which `queens` and `queens-mpi` share. They differ only in who does the counting.
#pragma once

#include <functional>

#include "common/command.hpp"
#include "store/job.hpp"

namespace queens::app {

struct Crew {
  int threads_here = 1;
  int threads = 1;  ///< On all machines.
  /// Counts the supply's batches until there are no more, or a stop.
  std::function<void(const counting::Plan&, const store::Job&, const store::BatchSupply&,
                     const std::stop_token&)>
      work;
};

/// Takes the value of --threads, which is 0 if that is not given.
using HireCrew = std::function<Crew(int threads)>;

Crew local_crew(int threads);

Command count_command(const HireCrew& hire = local_crew);

}  // namespace queens::app
