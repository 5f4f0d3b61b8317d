// The options that `queens count` and `queens-mpi count` share.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/command.hpp"
#include "common/problem_arguments.hpp"
#include "store/layout.hpp"

namespace queens::app {

struct CountArguments {
  ProblemArguments problem;
  bool unique = false;
  bool estimate = false;
  bool json = false;
  int threads = 0;  ///< 0 for every core.
  std::optional<std::filesystem::path> save;
  store::Part part;

  /// The options write to this object, which must outlive them.
  std::vector<Option> options();
};

}  // namespace queens::app
