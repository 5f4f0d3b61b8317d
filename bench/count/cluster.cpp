#include "cluster.hpp"

#include <fmt/format.h>

#include <queue>

#include "board/random.hpp"
#include "common/output.hpp"
#include "count/colour_plan.hpp"
#include "count/layout.hpp"

namespace queens::app {
namespace {

using namespace counting;

struct Batches {
  std::vector<double> seconds;  ///< If each is prepared afresh.
  double on_one_core = 0;       ///< Which prepares each stretch once.
};

Batches time_batches(const ColourPlan& plan) {
  const Layout layout = Layout::for_plan(plan);
  Random random(1);
  Batches batches;
  for (std::uint64_t batch = 0; batch < layout.batch_count(); ++batch) {
    const UnitRange units = layout.units(batch);
    const std::uint64_t step = units.count / 32 + 1;
    double seconds = 0;
    for (std::uint64_t unit = units.first; unit < units.end(); unit += step)
      seconds += plan.unit_seconds(unit) * static_cast<double>(std::min(step, units.end() - unit));
    // The model does not see how widely a unit's lines are spread.
    seconds *= 0.7 + 0.6 * random.below(1000) / 1000;
    batches.on_one_core += seconds;
    // Each unit's time has its share of its stretch's preparation, but a batch pays for all of that.
    for (std::uint64_t unit = units.first; unit < units.end(); unit = plan.stretch_of(unit).end()) {
      const UnitRange stretch = plan.stretch_of(unit);
      const auto others = stretch.count - (std::min(stretch.end(), units.end()) - unit);
      seconds +=
          plan.preparation_seconds(unit) * static_cast<double>(others) / static_cast<double>(stretch.count);
    }
    batches.seconds.push_back(seconds);
  }
  return batches;
}

double efficiency(const Batches& batches, std::size_t cores) {
  std::priority_queue<double, std::vector<double>, std::greater<>> free_at({}, std::vector<double>(cores));
  double end = 0;
  for (const double seconds : batches.seconds) {
    const double done = free_at.top() + seconds;
    free_at.pop();
    free_at.push(done);
    end = std::max(end, done);
  }
  return batches.on_one_core / static_cast<double>(cores) / end;
}

}  // namespace

void print_cluster_projection(int size, const Plan& plan) {
  const Batches batches = time_batches(dynamic_cast<const ColourPlan&>(plan));
  std::string line = fmt::format("n = {}: {} batches of {:.0f} s on average;", size, batches.seconds.size(),
                                 batches.on_one_core / static_cast<double>(batches.seconds.size()));
  for (const std::size_t cores : {1000, 10'000, 100'000})
    line += fmt::format(" {:.0f}% on {} cores", 100 * efficiency(batches, cores), cores);
  print_line(line);
  flush_output();
}

}  // namespace queens::app
