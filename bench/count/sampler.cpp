// One side of against_release.py, which compiles this file against a release as well.
// Usage: count_sampler SIZE [INSTRUCTION_SET]. It answers each line of its input with one:
//   whole    the seconds for a whole count on one thread, and the count
//   sample   after timing one more sample, the projected seconds, and two standard errors
#include <iostream>

#include "count/kernel/vector_steps.hpp"
#include "count/numbering.hpp"
#include "count/sample.hpp"
#include "queens/count.hpp"
#include "timing.hpp"

namespace queens::counting {
namespace {

// A unit that is much quicker than its preparation is timed together with others from all over its stretch.
TimedUnit time_sample(const Plan& plan, UnitCounter& counter, std::uint64_t unit) {
  const UnitRange stretch = plan.stretch_of(unit);
  const std::uint64_t units = stretch.count > 200 ? 4 : 1;
  const double preparing = app::seconds_for([&] { counter.prepare(unit, {}); });
  double measured = 0, guessed = 0;
  for (std::uint64_t index = 0; index < units; ++index) {
    const std::uint64_t other =
        stretch.first + (unit - stretch.first + stretch.count * index / units) % stretch.count;
    measured +=
        app::seconds_for([&] { counter.count(other, {}); }) + preparing / static_cast<double>(stretch.count);
    guessed += plan.unit_seconds(other);
  }
  return {unit, 0, measured / guessed * plan.unit_seconds(unit)};
}

}  // namespace
}  // namespace queens::counting

int main(int argc, char** argv) try {
  using namespace queens;
  if (argc < 2) return 2;
  const Board board{std::stoi(argv[1])};
  if (argc > 2) counting::force_instruction_set(argv[2]);
  const auto plan = counting::make_plan(board, {}, {.memory = 2048ULL << 20});
  const auto counter = plan->fast_counter();
  std::vector<counting::TimedUnit> sample;
  for (std::string request; std::getline(std::cin, request); std::cout.flush()) {
    if (request == "whole") {
      BigCount total;
      std::cout << app::seconds_for([&] { total = *count(board, {.threads = 1}); }) << ' ';
      std::cout << total.to_string() << '\n';
    } else {
      sample.push_back(counting::time_sample(*plan, *counter, sampled_unit(*plan, sample.size())));
      const counting::Extrapolation whole = extrapolate(*plan, sample);
      std::cout << whole.seconds << ' ' << whole.spread << '\n';
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
