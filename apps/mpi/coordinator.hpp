// Rank 0: its main thread serves the workers while its other threads count.
#pragma once

#include <set>

#include "count/crew.hpp"
#include "mpi/channel.hpp"

namespace queens::cluster {

class Coordinator {
 public:
  /// `hire_here` gives rank 0's own threads.
  explicit Coordinator(Channel& channel, counting::HireCrew hire_here = counting::local_crew)
      : channel_(channel), hire_here_(std::move(hire_here)) {}

  /// The crew refers to this object.
  counting::Crew hire(int threads);

  /// Sends the workers home. False if one has not been heard from since it was recalled: MPI cannot then be
  /// ended in good order.
  bool dismiss();

 private:
  Channel& channel_;
  counting::HireCrew hire_here_;
  std::set<int> busy_;  ///< The workers that have not made their last report on an assignment.
  bool has_announced_ = false;
};

}  // namespace queens::cluster
