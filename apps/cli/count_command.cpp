#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "common/count_arguments.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/progress_bar.hpp"
#include "count/estimate.hpp"
#include "count/workers.hpp"
#include "queens/count.hpp"

namespace queens::app {
namespace {

ExitStatus print_estimate(const Board& board, const CountArguments& arguments, const std::stop_token& stop) {
  const int threads = counting::thread_count(arguments.threads);
  const auto estimate = counting::estimate_time(*counting::make_plan(board), threads, stop);
  if (!estimate) return ExitStatus::interrupted;
  if (arguments.json) {
    print_line(nlohmann::ordered_json{{"n", board.size},
                                      {"estimated_seconds", estimate->seconds},
                                      {"spread_seconds", estimate->spread},
                                      {"units", estimate->units},
                                      {"sampled_units", estimate->sampled_units},
                                      {"seconds", estimate->sampling_seconds},
                                      {"threads", threads},
                                      {"target", counting::instruction_set()}}
                   .dump());
  } else {
    print_line(fmt::format("about {}, give or take {}, on {} thread{} ({} of {} units timed)",
                           describe_duration(estimate->seconds), describe_duration(estimate->spread), threads,
                           threads == 1 ? "" : "s", estimate->sampled_units, estimate->units));
  }
  return ExitStatus::yes;
}

ExitStatus print_count(const Board& board, const CountArguments& arguments, const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  ProgressBar bar;
  const auto total =
      count(board, {.unique = arguments.unique,
                    .threads = arguments.threads,
                    .stop = stop,
                    .on_progress = [&](const CountProgress& progress) { bar.show(progress); }});
  bar.erase();
  if (!total) return ExitStatus::interrupted;
  if (arguments.json) {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    print_line(nlohmann::ordered_json{{"n", board.size},
                                      {"count", total->to_string()},
                                      {"unique", arguments.unique},
                                      {"seconds", elapsed.count()},
                                      {"threads", counting::thread_count(arguments.threads)},
                                      {"target", counting::instruction_set()}}
                   .dump());
  } else {
    print_line(total->to_string());
  }
  return ExitStatus::yes;
}

}  // namespace

Command count_command() {
  auto arguments = std::make_shared<CountArguments>();
  return {.name = "count",
          .summary = "Print the number of solutions",
          .options = arguments->options(),
          .examples = {{"queens count 18", "all solutions, on every core"},
                       {"queens count 12 --unique", "rotations and reflections count as one"},
                       {"queens count 8 --queen b4 --queen d5", "the ways to complete a position"},
                       {"queens count 24 --estimate", "how long it would take here"}},
          .run = [arguments] {
            const Board board = arguments->problem.board(max_count_size);
            const InterruptWatch interrupt;
            return (arguments->estimate ? print_estimate : print_count)(board, *arguments, interrupt.token());
          }};
}

}  // namespace queens::app
