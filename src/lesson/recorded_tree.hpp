// The tree and the counters of a recorded search at any step. Its nodes are in order of time, so a subtree is
// a stretch of them, and what has happened by some step is a prefix.
#pragma once

#include <vector>

#include "lesson/tree.hpp"
#include "program/search.hpp"

namespace queens::lesson {

class RecordedTree {
 public:
  /// The search must outlive it.
  explicit RecordedTree(const program::Search& search);

  Counters counters(program::Index step) const;
  Tree at(program::Index step, const Folding& folding, const Names& names) const;

 private:
  /// The number of nodes, with the empty board, that were placed by then.
  program::Index known_at(program::Index step) const;
  void add_children(Tree& tree, int parent, program::Index node, program::Index step,
                    const Folding& folding) const;

  const program::Search& search_;
  std::vector<program::Index> ends_;              ///< Of each node's subtree.
  std::vector<program::Index> solutions_before_;  ///< Each node, and the end.
  bool with_rows_ = false;                        ///< A level of the tree is not a row.
};

}  // namespace queens::lesson
