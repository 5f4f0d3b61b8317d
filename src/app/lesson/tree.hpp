// The search tree at one step, laid out. A state knows only the path to the running call and a summary of
// each finished branch beside that path; the inside of a branch is replayed from the timeline when it is
// unfolded.
#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "lesson/recursive_search.hpp"
#include "lesson/timeline.hpp"

namespace queens::lesson {

/// A queen that was placed; node 0 is the board at the start.
struct TreeNode {
  enum class Status { on_path, failed, solved };

  Branch branch;  ///< For a node on the path, only the square and the step at which it was placed.
  Status status = Status::on_path;
  bool folded = false;  ///< It stands for its whole subtree.
  int parent = -1;
  int depth = 0;
  double x = 0;  ///< Of its centre. A node is 1 wide, a folded one folded_width.
  std::string label = {};
};

inline constexpr double folded_width = 1.5;

struct Tree {
  std::vector<TreeNode> nodes;  ///< Parents come before their children.
  int current = 0;
  double width = 1;
  int levels = 1;
};

struct Folding {
  bool unfold_all = false;      ///< As far as most_nodes allows; otherwise only small subtrees are open.
  std::set<Step> toggled = {};  ///< Subtrees that do the opposite, by the step of their first queen.

  static constexpr std::uint64_t small_subtree = 6;
  static constexpr std::size_t most_nodes = 3000;
};

/// Sets each node's x and label, and the tree's width and levels. The nodes must be in the order of the
/// search. A column names a node, and with `with_rows` its row does too.
void lay_out(Tree& tree, const Names& names, bool with_rows);

class TreeBuilder {
 public:
  /// It is still to be laid out.
  Tree build(Timeline<RecursiveSearch>& timeline, const State& state, const Folding& folding);

 private:
  const std::vector<Branch>& children(Timeline<RecursiveSearch>& timeline, const Branch& branch);
  void add_finished(Tree& tree, int parent, const Branch& branch, Timeline<RecursiveSearch>& timeline,
                    const Folding& folding);

  std::unordered_map<Step, std::vector<Branch>> children_;
};

}  // namespace queens::lesson
