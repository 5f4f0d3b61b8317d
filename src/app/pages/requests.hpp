// Slow work as plain values, so that it can cross to a thread or to a browser's worker.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <variant>

#include "game/advice.hpp"
#include "lesson/experiment.hpp"
#include "queens/big_count.hpp"
#include "queens/solve.hpp"

namespace queens::pages {

struct FindOutlook {
  Board problem;
  std::vector<Square> queens;
};

struct MakePuzzle {
  int size = 8;
  game::Difficulty difficulty = game::Difficulty::easy;
  std::uint64_t seed = 1;
};
struct Puzzle {
  std::optional<Board> board;
};

struct CountShare {
  Board board;
  int share = 0;
  int shares = 1;  ///< One share takes every core that it can reach.
};
struct CountFamilies {
  int size = 8;
  BigCount solutions;
};
struct Counted {
  double fraction = 0;
  std::optional<BigCount> total = {};
};

struct ListSolutions {
  Board board;
  bool grouped = false;
  int first = 0;
  int most = 0;
};
struct Listed {
  std::vector<std::uint8_t> columns;  ///< The solutions, end to end.
  bool complete = false;
};

/// Runs the recursive algorithms and one local search on every size in the range, as far as each finds a
/// solution within `most_steps`.
struct MeasureWork {
  int first_size = 4;
  int last_size = 4;
  lesson::Goal goal = lesson::Goal::first_solution;
  std::uint64_t seed = 1;
  std::uint64_t most_steps = 0;
  std::string local_search = {};
  lesson::Tuning tuning = {};

  friend bool operator==(const MeasureWork&, const MeasureWork&) = default;
};
struct Measured {
  /// Placements, tests and steps, for each size, for each algorithm.
  std::vector<std::vector<std::array<std::uint64_t, 3>>> work;
};

struct MakeRuns {
  Board board;
  std::string algorithm;  ///< A local search.
  lesson::Tuning tuning;
  std::uint64_t first_seed = 1;
  int runs = 0;

  friend bool operator==(const MakeRuns&, const MakeRuns&) = default;
};
/// The first of them, as many as take a moment, and at least one.
struct RunsMade {
  std::vector<lesson::Run> runs;
};

struct Failed {
  std::string cause;
};

using Request =
    std::variant<FindOutlook, MakePuzzle, CountShare, CountFamilies, ListSolutions, MeasureWork, MakeRuns>;
using Reply = std::variant<Failed, game::Outlook, Puzzle, Counted, Listed, Measured, RunsMade>;

/// Serves the requests of one slot, one at a time. It remembers where a listing has got to.
class Performer {
 public:
  using Progress = std::function<void(const Reply&)>;

  /// Never throws. What it returns once stopped means nothing.
  Reply perform(const Request& request, const Progress& progress, const std::stop_token& stop = {});

 private:
  Reply list(const ListSolutions& request, const std::stop_token& stop);

  std::optional<Solutions> solutions_;
  ListSolutions next_;  ///< The request that would carry on from there.
};

}  // namespace queens::pages
