#include "lesson/experiment.hpp"

#include <cmath>

#include "lesson/local/search.hpp"

namespace queens::lesson {
namespace {

std::optional<double> mean(std::uint64_t sum, std::uint64_t count) {
  return count == 0 ? std::nullopt : std::optional(static_cast<double>(sum) / static_cast<double>(count));
}

}  // namespace

Run run_with_seed(const Search& search, std::uint64_t seed) {
  const auto state = std::get<LocalMethod>(search.algorithm().method)(search.problem(), seed);
  while (!state->finished()) state->advance();
  return {state->counters.solutions > 0, static_cast<std::uint32_t>(state->moves()),
          static_cast<std::uint32_t>(state->step)};
}

void Tally::add(const Run& run) {
  ++runs;
  solved += run.solved ? 1 : 0;
  (run.solved ? moves_solved : moves_stuck) += run.moves;
}

std::pair<double, double> Tally::interval() const {
  constexpr double z = 1.959964;  // 95% of a normal distribution lies within this many deviations.
  const auto count = static_cast<double>(runs);
  const double centre = (static_cast<double>(solved) + z * z / 2) / (count + z * z);
  const double reach = z * std::sqrt(count * share() * (1 - share()) + z * z / 4) / (count + z * z);
  return {solved == 0 ? 0 : centre - reach, solved == runs ? 1 : centre + reach};
}

std::optional<double> Tally::mean_moves_solved() const { return mean(moves_solved, solved); }
std::optional<double> Tally::mean_moves_stuck() const { return mean(moves_stuck, runs - solved); }

std::array<std::string, tally_headings.size()> cells_of(const Tally& tally) {
  const auto moves = [](std::optional<double> value) { return value ? with_decimals(*value, 1) : "-"; };
  const auto [low, high] = tally.interval();
  return {with_commas(tally.runs), as_percent(tally.share()), as_percent(low) + " to " + as_percent(high),
          moves(tally.mean_moves_solved()), moves(tally.mean_moves_stuck())};
}

std::string describe(std::span<const Tally> tallies) {
  std::string words;
  for (const Tally& tally : tallies) {
    if (tally.runs == 0) continue;
    const auto [runs, share, interval, solved, stuck] = cells_of(tally);
    words.append(words.empty() ? "" : " ").append(tally.algorithm->title);
    words += ", " + counted(tally.size, "queen") + ": " + share + " of " + counted(tally.runs, "run");
    words += " solved, with a 95% interval of " + interval + ".";
    if (tally.solved > 0) words += " Mean moves when solved: " + solved + ".";
    if (tally.solved < tally.runs) words += " Mean moves when stuck: " + stuck + ".";
  }
  return words;
}

std::string describe_settings(const Algorithm& algorithm, const Tuning& tuning) {
  std::string words;
  for (const Setting& setting : algorithm.settings)
    words += (words.empty() ? "" : ", ") + std::string(setting.name) + " " + with_commas(setting.in(tuning));
  return words;
}

std::string csv_heading() {
  std::string line =
      "n,algorithm,runs,solved,share,share_low,share_high,mean_moves_solved,mean_moves_stuck,seed";
  for (const Setting& setting : all_settings()) line += "," + std::string(setting.name);
  return line + "\n";
}

std::string csv_row(const Tally& tally, const Tuning& tuning, std::uint64_t first_seed) {
  std::string line = std::to_string(tally.size) + "," + std::string(tally.algorithm->name) + "," +
                     std::to_string(tally.runs) + "," + std::to_string(tally.solved);
  const auto [low, high] = tally.interval();
  for (const double share : {tally.share(), low, high}) line += "," + with_decimals(share, 6);
  for (const auto& moves : {tally.mean_moves_solved(), tally.mean_moves_stuck()})
    line += "," + (moves ? with_decimals(*moves, 3) : "");
  line += "," + std::to_string(first_seed);
  for (const Setting& setting : all_settings())
    line += "," + (tally.algorithm->takes(setting.name) ? std::to_string(setting.in(tuning)) : "");
  return line + "\n";
}

}  // namespace queens::lesson
