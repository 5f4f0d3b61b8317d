// What a program did with its board: the tree of the queens that it placed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "queens/board.hpp"
#include "recording/recording.hpp"

namespace queens::homework {

inline constexpr int largest_board = 32;

/// A queen that was placed. Node 0 is the empty board.
struct Node {
  Square square = {};
  Index parent = none;
  Index placed = 0;      ///< A step.
  Index removed = none;  ///< The first step without it.
  Index owner = 0;       ///< The call of the search function that placed it, or 0.
  Index callee = none;   ///< The call that its owner made to search on from it.
  Index children = 0;
  int depth = 0;           ///< The queens on the board, with this one.
  bool legal = true;       ///< No two of them attack each other.
  bool shown = false;      ///< The board stood like this, and did not only pass through within one step.
  std::uint64_t hash = 0;  ///< Of their squares, in any order.
};

std::uint64_t hash_of(Square square);

/// From this step on, the board is this node's.
struct Move {
  Index step = 0;
  Index node = 0;
};

struct Search {
  std::string variable;  ///< Empty if no board was found.
  std::string layout;    ///< In words.
  int size = 0;
  bool erases = false;       ///< A queen stays on this board until it is taken off, and is not overwritten.
  bool depth_first = false;  ///< Queens come one at a time, not whole boards at once.
  Index strayed = none;  ///< The first step at which it placed, and then went on with, a queen off the board.
  std::vector<Node> nodes = std::vector<Node>(1);  ///< In order of time.
  std::vector<Move> moves = {};

  bool is_solution(const Node& node) const { return node.legal && node.depth == size && size > 0; }
  /// In the order in which they were placed.
  std::vector<Square> queens(Index node) const;
  Index node_at(Index step) const;

  /// Notes that the board holds these queens from this step on. Those that are new go on in the order given.
  void show(Index step, const std::vector<Square>& queens, Index owner);
};

/// The solutions that a program's board passed through.
struct Reached {
  std::size_t count = 0;  ///< Different ones.
  /// It took back the last of them and searched on, so it was not content with what it had.
  bool searched_on = false;
  bool share_a_queen = false;
};

Reached solutions_reached(const Search& search);

}  // namespace queens::homework
