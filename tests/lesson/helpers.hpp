#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "board/random.hpp"
#include "lesson/lesson.hpp"

namespace queens::lesson {

inline Search search_for(const std::string& algorithm, const Board& board, Goal goal = Goal::first_solution,
                         std::uint64_t seed = 1) {
  return {find_algorithm(algorithm), Problem(board, goal, seed)};
}

/// Plain stepping from the start: what every other way of reaching a step is compared with.
inline std::vector<State> every_state(const Search& search) {
  std::vector<State> states = {search.start()};
  for (State state = states.front(); !state.finished();) {
    search.advance(state);
    states.push_back(state);
  }
  return states;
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
