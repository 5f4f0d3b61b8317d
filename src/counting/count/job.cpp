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

double slowdown(const Job& job, CountMethod method) {
  return method == CountMethod::fast ? 1 : numbering_of(job.fingerprint).plain_slowdown(job.problem.size);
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
