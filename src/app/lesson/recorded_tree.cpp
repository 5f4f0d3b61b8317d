#include "lesson/recorded_tree.hpp"

#include <algorithm>

namespace queens::lesson {

using homework::Index;

RecordedTree::RecordedTree(const homework::Search& search)
    : search_(search), ends_(search.nodes.size()), solutions_before_(1) {
  for (auto index = static_cast<Index>(ends_.size()); index-- > 0;) {
    ends_[index] = std::max(ends_[index], index + 1);
    if (index > 0)
      ends_[search.nodes[index].parent] = std::max(ends_[search.nodes[index].parent], ends_[index]);
  }
  for (const homework::Node& node : search.nodes) {
    solutions_before_.push_back(solutions_before_.back() + (search.is_solution(node) ? 1 : 0));
    with_rows_ = with_rows_ || (node.depth > 0 && node.square.row != node.depth - 1);
  }
}

Index RecordedTree::known_at(Index step) const {
  return static_cast<Index>(std::ranges::upper_bound(search_.nodes, step, {}, &homework::Node::placed) -
                            search_.nodes.begin());
}

Counters RecordedTree::counters(Index step) const {
  const Index known = known_at(step);
  const Index placements = known - 1;
  return {0, placements, placements - search_.nodes[search_.node_at(step)].depth, solutions_before_[known]};
}

void RecordedTree::add_children(Tree& tree, int parent, Index node, Index step,
                                const Folding& folding) const {
  // A search that restarts, or repairs, can give one node any number of children.
  constexpr std::size_t most_children = 64;
  const Index known = known_at(step);
  std::vector<Index> children;
  for (Index child = node + 1; child < std::min(known, ends_[node]); child = ends_[child])
    children.push_back(child);
  for (std::size_t index = children.size() - std::min(children.size(), most_children);
       index < children.size(); ++index) {
    const Index child = children[index];
    const homework::Node& placed = search_.nodes[child];
    const Index end = std::min(known, ends_[child]);
    const Branch branch{placed.square, placed.placed, placed.removed, end - child,
                        solutions_before_[end] - solutions_before_[child]};
    using enum TreeNode::Status;
    const TreeNode::Status status = placed.removed > step ? on_path : branch.solutions > 0 ? solved : failed;
    const bool open_by_default = folding.unfold_all ? tree.nodes.size() + branch.nodes <= Folding::most_nodes
                                                    : branch.nodes <= Folding::small_subtree;
    const bool folded =
        status != on_path && branch.nodes > 1 && open_by_default == folding.toggled.contains(branch.placed);
    tree.nodes.push_back({branch, status, folded, parent, placed.depth});
    const int added = static_cast<int>(tree.nodes.size()) - 1;
    if (status == on_path) tree.current = added;
    if (!folded) add_children(tree, added, child, step, folding);
  }
}

Tree RecordedTree::at(Index step, const Folding& folding, const Names& names) const {
  Tree tree{{TreeNode{}}};
  add_children(tree, 0, 0, step, folding);
  lay_out(tree, names, with_rows_);
  return tree;
}

}  // namespace queens::lesson
