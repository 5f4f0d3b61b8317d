// The options of `count`, some of which the verbs under `runs` share.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/command.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "count/job.hpp"
#include "queens/count.hpp"

namespace queens::app {

/// Each writes to a target that must outlive it.
Option threads_option(int& target);
Option part_option(std::string help, CountPart& target);
Option file_option(const std::string& name, std::string help, std::optional<std::filesystem::path>& target);
Option method_option(std::string help, std::optional<counting::CountMethod>& target);

struct CountArguments {
  ProblemArguments problem;
  std::optional<SizeRange> sizes;
  CountOptions counting;
  bool estimate = false;
  bool json = false;
  bool csv = false;
  std::optional<std::filesystem::path> save;

  /// The options write to this object, which must outlive them.
  std::vector<Option> options();
};

}  // namespace queens::app
