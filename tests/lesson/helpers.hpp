#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "board/random.hpp"
#include "lesson/lesson.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson {

inline RecursiveSearch search_for(const std::string& algorithm, const Board& board,
                                  Goal goal = Goal::first_solution) {
  return RecursiveSearch({find_algorithm(algorithm), Problem(board, goal)});
}

/// Plain stepping from the start: what every other way of reaching a step is compared with.
inline std::vector<State> every_state(const RecursiveSearch& search) {
  std::vector<State> states = {search.start()};
  for (State state = states.front(); !state.finished();) {
    search.advance(state);
    states.push_back(state);
  }
  return states;
}

/// What every kind of search has at a step.
struct Seen : Moment {
  Solution queens;  ///< With no_queen for an empty row.
};

/// Likewise by plain stepping.
inline std::vector<Seen> every_step(const Search& search) {
  const Problem& problem = search.problem();
  std::vector<Seen> steps;
  if (!search.algorithm().is_local()) {
    for (const State& state : every_state(RecursiveSearch(search)))
      steps.push_back({state, {state.queens.begin(), state.queens.begin() + problem.size()}});
    return steps;
  }
  for (const auto state = std::get<LocalMethod>(search.algorithm().method)(problem, problem.seed);;
       state->advance()) {
    Seen& seen = steps.emplace_back(Seen{*state, {}});
    for (int row = 0; row < problem.size(); ++row) seen.queens.push_back(state->board().column(row));
    if (state->finished()) return steps;
  }
}

/// Every setting matters, and hopeless runs end soon.
inline Tuning brisk_tuning() {
  return {{"sideways", 3},   {"restarts", 4},  {"cooling", 5},     {"tries", 300},
          {"population", 5}, {"mutation", 70}, {"generations", 30}};
}

inline Board random_board(Random& random, int largest) {
  Board board{1 + static_cast<int>(random.below(largest))};
  const auto square = [&] {
    return Square{static_cast<int>(random.below(board.size)), static_cast<int>(random.below(board.size))};
  };
  for (auto pins = random.below(3); pins > 0; --pins) board.queens.push_back(square());
  for (auto blocks = random.below(4); blocks > 0; --blocks) board.blocked.push_back(square());
  return board;
}

}  // namespace queens::lesson
