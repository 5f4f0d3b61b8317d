// One side of against_release.py, which compiles this file against a release as well.
// Usage: count_sampler SIZE [INSTRUCTION_SET]. It answers each line of its input with one:
//   whole    the seconds for a whole count on one thread, and the count
//   sample   after timing one more unit, the projected seconds, and two standard errors
#include <iostream>

#include "count/kernel/vector_steps.hpp"
#include "count/sample.hpp"
#include "queens/count.hpp"
#include "timing.hpp"

#if __has_include("count/numbering.hpp")
#include "count/numbering.hpp"
#define WITH_AMPLE_MEMORY , {}, {.memory = 2048ULL << 20}
#else
#define WITH_AMPLE_MEMORY
#endif

int main(int argc, char** argv) {
  using namespace queens;
  if (argc < 2) return 2;
  const Board board{std::stoi(argv[1])};
  if (argc > 2) counting::force_instruction_set(argv[2]);
  const auto plan = counting::make_plan(board WITH_AMPLE_MEMORY);
  const auto counter = plan->fast_counter();
  std::vector<counting::TimedUnit> sample;
  for (std::string request; std::getline(std::cin, request); std::cout.flush()) {
    if (request == "whole") {
      BigCount total;
      std::cout << app::seconds_for([&] { total = *count(board, {.threads = 1}); }) << ' ';
      std::cout << total.to_string() << '\n';
    } else {
      sample.push_back(*time_unit(*plan, *counter, sampled_unit(*plan, sample.size()), {}));
      const counting::Extrapolation whole = extrapolate(*plan, sample);
      std::cout << whole.seconds << ' ' << whole.spread << '\n';
    }
  }
}
