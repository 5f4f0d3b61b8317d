#pragma once

#include "count/crew.hpp"
#include "mpi/channel.hpp"

namespace queens::cluster {

/// All that a rank other than 0 does: it counts what it is given until it is dismissed. It reads no arguments
/// and no files, and prints nothing; its failures go to rank 0.
void work_for_coordinator(Channel& channel, const counting::HireCrew& hire = counting::local_crew);

}  // namespace queens::cluster
