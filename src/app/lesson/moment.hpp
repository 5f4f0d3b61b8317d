// What any search can say about one of its steps, whatever else it keeps. Every jump goes by this alone.
#pragma once

#include <cstdint>

#include "queens/board.hpp"

namespace queens::lesson {

/// A position on the timeline. Step 0 is the board before anything has happened.
using Step = std::uint64_t;

inline constexpr int no_queen = -1;

enum class Action : std::uint8_t {
  start,
  test,      ///< One square is examined.
  place,     ///< A queen is put on the board.
  prune,     ///< The squares that the new queen attacks are struck out.
  call,      ///< The search calls itself for another row.
  solution,  ///< The board is full.
  succeed,   ///< A call passes true on to its caller.
  fail,      ///< A call returns false.
  remove,    ///< A queen is taken back.
  choose,    ///< A queen is picked to be moved, or parents to breed.
  weigh,     ///< Possible moves are scored.
  move,      ///< A queen goes to another square of her row.
  refuse,    ///< The move that was weighed is not made.
  cross,     ///< Two boards are cut and joined into a child.
  mutate,    ///< The child may change.
  renew,     ///< A generation gives way to the next.
  restart,   ///< The board is cleared for another attempt.
  finish,
};

/// What the latest step did.
struct Event {
  Action action = Action::start;
  Square square = {};   ///< With no_queen for what does not apply.
  bool good = true;     ///< test: the square is safe. prune: every row has a square left.
  int from = no_queen;  ///< move, mutate: the column that the queen left.

  friend bool operator==(const Event&, const Event&) = default;
};

struct Counters {
  std::uint64_t tests = 0;
  std::uint64_t placements = 0;
  std::uint64_t removals = 0;
  std::uint64_t solutions = 0;

  std::uint64_t moves() const { return placements + removals; }
  friend bool operator==(const Counters&, const Counters&) = default;
};

struct Moment {
  Step step = 0;
  Event event;
  Counters counters;
  int depth = 0;  ///< How many calls are running or waiting.

  bool finished() const { return event.action == Action::finish; }
  friend bool operator==(const Moment&, const Moment&) = default;
};

constexpr bool is_return(Action action) {
  return action == Action::solution || action == Action::succeed || action == Action::fail;
}

}  // namespace queens::lesson
