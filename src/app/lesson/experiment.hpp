// Many runs of local searches, and what they add up to.
#pragma once

#include <optional>
#include <span>

#include "lesson/algorithm.hpp"
#include "lesson/moment.hpp"

namespace queens::lesson {

struct Run {
  bool solved = false;
  std::uint32_t moves = 0;
  std::uint32_t steps = 0;

  friend bool operator==(const Run&, const Run&) = default;
};

/// The very run that a lesson with this seed shows. The algorithm must be a local search.
Run run_with_seed(const Search& search, std::uint64_t seed);

/// The runs of one algorithm on one board.
struct Tally {
  const Algorithm* algorithm = nullptr;
  int size = 0;
  std::uint64_t runs = 0;
  std::uint64_t solved = 0;
  std::uint64_t moves_solved = 0;
  std::uint64_t moves_stuck = 0;

  void add(const Run& run);

  // There must be a run.
  double share() const { return static_cast<double>(solved) / static_cast<double>(runs); }
  /// Wilson's 95% interval for the share, which stays sound for few runs and near 0 and 1.
  std::pair<double, double> interval() const;
  std::optional<double> mean_moves_solved() const;
  std::optional<double> mean_moves_stuck() const;
};

/// A tally's cells in a table for people, under these headings.
inline constexpr std::array<std::string_view, 5> tally_headings = {"runs", "solved", "95% interval",
                                                                   "moves if solved", "moves if stuck"};
std::array<std::string, tally_headings.size()> cells_of(const Tally& tally);

/// A sentence or two for each that has a run.
std::string describe(std::span<const Tally> tallies);
/// "sideways 100, restarts 0", or nothing for an algorithm without settings.
std::string describe_settings(const Algorithm& algorithm, const Tuning& tuning);

/// Lines of CSV, with their ends. A row has a cell for every setting, which is empty unless its algorithm has
/// it.
std::string csv_heading();
std::string csv_row(const Tally& tally, const Tuning& tuning, std::uint64_t first_seed);

}  // namespace queens::lesson
