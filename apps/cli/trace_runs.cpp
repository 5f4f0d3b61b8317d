#include "cli/trace_runs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/working.hpp"
#include "draw/experiment.hpp"
#include "draw/svg.hpp"
#include "lesson/experiment.hpp"

namespace queens::app {
namespace {

using lesson::Tally;

template <class Cells>
void print_tally_row(std::string_view size, std::string_view algorithm, const Cells& cells) {
  print_line(fmt::format("{:>2}  {:<9}{:>11}{:>8}{:>18}{:>17}{:>16}", size, algorithm, cells[0], cells[1],
                         cells[2], cells[3], cells[4]));
}

void print_run_row(RunsFormat format, const auto&... cells) {
  print_line(format == RunsFormat::csv ? fmt::format("{},{},{},{},{},{}", cells...)
             : format == RunsFormat::json
                 ? fmt::format(R"({{"n":{},"algorithm":"{}","seed":"{}","solved":{},"moves":{},"steps":{}}})",
                               cells...)
                 : fmt::format("{:>2}  {:<9}{:>11}{:>8}{:>9}{:>9}", cells...));
}

void print_heading(bool each, RunsFormat format) {
  if (format != RunsFormat::table && format != RunsFormat::csv) return;
  if (each) return print_run_row(format, "n", "algorithm", "seed", "solved", "moves", "steps");
  format == RunsFormat::csv ? print(lesson::csv_heading())
                            : print_tally_row("n", "algorithm", lesson::tally_headings);
}

std::string tally_as_json(const Tally& tally, const lesson::Problem& problem) {
  const auto or_null = [](std::optional<double> mean) { return mean ? fmt::to_string(*mean) : "null"; };
  std::string settings;
  for (const lesson::Setting& setting : tally.algorithm->settings)
    settings += fmt::format(R"(,"{}":{})", setting.name, problem.value_of(setting));
  const auto [low, high] = tally.interval();
  return fmt::format(
      R"({{"n":{},"algorithm":"{}","runs":{},"solved":{},"share":{},"share_low":{},"share_high":{},)"
      R"("mean_moves_solved":{},"mean_moves_stuck":{},"seed":"{}"{}}})",
      tally.size, tally.algorithm->name, tally.runs, tally.solved, tally.share(), low, high,
      or_null(tally.mean_moves_solved()), or_null(tally.mean_moves_stuck()), problem.seed, settings);
}

void print_tally(const Tally& tally, const lesson::Problem& problem, RunsFormat format) {
  if (format == RunsFormat::table)
    print_tally_row(std::to_string(tally.size), tally.algorithm->name, cells_of(tally));
  if (format == RunsFormat::csv) print(csv_row(tally, problem.tuning, problem.seed));
  if (format == RunsFormat::json) print_line(tally_as_json(tally, problem));
  flush_output();
}

void print_chart(const std::vector<Tally>& tallies, const lesson::Tuning& tuning) {
  const draw::ExperimentSheet sheet{tallies, tuning};
  draw::Recorder recorder;
  sheet.paint(recorder, draw::Theme::light());
  print(
      draw::to_svg(recorder.marks, sheet.size(), 1, draw::ExperimentSheet::title, lesson::describe(tallies)));
}

}  // namespace

ExitStatus print_runs(const std::vector<lesson::Search>& searches, std::uint64_t runs, bool each,
                      RunsFormat format) {
  for (const lesson::Search& search : searches) {
    if (search.algorithm().is_local()) continue;
    throw InputError(fmt::format("{} runs the same way every time; --runs is for {}", search.algorithm().name,
                                 fmt::join(lesson::local_search_names(), ", ")));
  }
  print_heading(each, format);
  const InterruptWatch interrupt;
  const std::stop_token stop = interrupt.token();
  Working working("Running");
  std::vector<Tally> tallies;
  for (const lesson::Search& search : searches) {
    Tally& tally = tallies.emplace_back(Tally{&search.algorithm(), search.problem().size()});
    working.say(fmt::format("Running n = {} with {}", tally.size, tally.algorithm->name));
    for (std::uint64_t seed = search.problem().seed; tally.runs < runs; ++seed) {
      if (stop.stop_requested()) return ExitStatus::interrupted;
      const lesson::Run run = run_with_seed(search, seed);
      tally.add(run);
      working.show({.fraction = static_cast<double>(tally.runs) / static_cast<double>(runs)});
      if (each)
        print_run_row(format, tally.size, tally.algorithm->name, seed, run.solved, run.moves, run.steps);
    }
    if (!each) print_tally(tally, search.problem(), format);
  }
  if (format == RunsFormat::svg) print_chart(tallies, searches.front().problem().tuning);
  return ExitStatus::yes;
}

}  // namespace queens::app
