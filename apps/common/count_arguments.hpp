// The options that `queens count` and `queens-mpi count` share.
#pragma once

#include <vector>

#include "common/command.hpp"
#include "common/problem_arguments.hpp"

namespace queens::app {

struct CountArguments {
  ProblemArguments problem;
  bool unique = false;
  bool estimate = false;
  bool json = false;
  int threads = 0;  ///< 0 for every core.

  /// The options write to this object, which must outlive them.
  std::vector<Option> options();
};

}  // namespace queens::app
