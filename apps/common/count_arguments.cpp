#include "common/count_arguments.hpp"

#include "common/values.hpp"
#include "count/workers.hpp"

namespace queens::app {

std::vector<Option> CountArguments::options() {
  std::vector<Option> all = problem.options();
  all.push_back(flag("--unique", "Count rotations and reflections as one", unique));
  all.push_back(number_option("--threads", "K", "Use K threads (default: one for each core)", threads, 1,
                              counting::max_threads));
  all.push_back(
      flag("--estimate", "Time a sample of the work and say how long the count would take", estimate));
  all.push_back(flag("--json", "Print the answer as JSON", json));
  return all;
}

}  // namespace queens::app
