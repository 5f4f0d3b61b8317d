// A careful choice of where to branch, in the manner of look-ahead SAT solvers.
//
// A queen that removes many squares, above all from lines that have few, leaves a small tree to search. The
// best line to branch on is the one whose squares' trees are smallest in all. Its best square is the one with
// the largest tree, which is the likeliest to hold a solution.
#pragma once

#include <span>
#include <vector>

#include "solve/cover.hpp"

namespace queens {

class LookAhead {
 public:
  explicit LookAhead(const Cover& cover) : cover_(cover) {}

  /// One of the squares that are still alive, of which there must be some.
  int choose(std::span<const int> alive);

 private:
  float weight_of(int square) const;
  float tree_under(int square) const;

  const Cover& cover_;
  // By line:
  std::vector<float> share_;  ///< One over the number of its squares.
  std::vector<float> load_;   ///< The weight of its squares.
  std::vector<float> tree_;
};

}  // namespace queens
