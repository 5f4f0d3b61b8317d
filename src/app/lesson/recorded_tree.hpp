// The tree and the counters of a recorded search at any step. Its nodes are in order of time, so a subtree is
// a stretch of them, and what has happened by some step is a prefix.
#pragma once

#include <vector>

#include "lesson/tree.hpp"
#include "recording/search.hpp"

namespace queens::lesson {

class RecordedTree {
 public:
  /// The search must outlive it.
  explicit RecordedTree(const homework::Search& search);

  Counters counters(homework::Index step) const;
  Tree at(homework::Index step, const Folding& folding, const Names& names) const;

 private:
  /// The number of nodes, with the empty board, that were placed by then.
  homework::Index known_at(homework::Index step) const;
  void add_children(Tree& tree, int parent, homework::Index node, homework::Index step,
                    const Folding& folding) const;

  const homework::Search& search_;
  std::vector<homework::Index> ends_;              ///< Of each node's subtree.
  std::vector<homework::Index> solutions_before_;  ///< Each node, and the end.
  bool with_rows_ = false;                         ///< A level of the tree is not a row.
};

}  // namespace queens::lesson
