#include "count/job.hpp"

#include <chrono>

#include "board/geometry.hpp"
#include "board/version.hpp"
#include "count/machine.hpp"
#include "count/numbering.hpp"

namespace queens::counting {

Job Job::for_plan(Board problem, const Plan& plan) {
  normalise(problem);
  return {std::move(problem), plan.fingerprint(), Layout::for_plan(plan), plan.memory_per_thread()};
}

// Backtracking does not slide shapes, and gains nothing from the kernel's longer lists and its endings.
double slowdown(const Job& job, CountMethod method) {
  if (method == CountMethod::fast) return 1;
  const bool is_first = numbering_name(job.fingerprint).ends_with("-1");
  return is_first ? 30 : job.problem.size < 24 ? 150 : 1000;
}

Origin Origin::here(CountMethod method) {
  return {std::string(program_version()), method == CountMethod::fast ? instruction_set() : "plain",
          std::string(program_commit()), host_name()};
}

std::int64_t milliseconds_since_1970() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

}  // namespace queens::counting
