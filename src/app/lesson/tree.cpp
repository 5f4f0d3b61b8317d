#include "lesson/tree.hpp"

namespace queens::lesson {
namespace {

int add_node(Tree& tree, int parent, const Branch& branch, TreeNode::Status status) {
  tree.nodes.push_back({branch, status, false, parent, tree.nodes[parent].depth + 1});
  return static_cast<int>(tree.nodes.size()) - 1;
}

std::string label_of(Square square, const Names& names, bool with_rows) {
  const std::string column = names.column_label(square.column);
  const std::string row = names.row_label(square.row);
  return !with_rows ? column : names.labels == Labels::chess ? column + row : row + "," + column;
}

}  // namespace

// Leaves take the next free stretch, in the order of the search, and a parent sits midway between its outer
// children. Different subtrees so own different stretches, and nothing can overlap.
void lay_out(Tree& tree, const Names& names, bool with_rows) {
  auto& nodes = tree.nodes;
  for (TreeNode& node : nodes) node.label = label_of(node.branch.square, names, with_rows);
  std::vector<int> last_child(nodes.size());
  for (int index = 1; index < std::ssize(nodes); ++index) last_child[nodes[index].parent] = index;
  tree.width = 0;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    tree.levels = std::max(tree.levels, nodes[index].depth + 1);
    if (last_child[index] != 0) continue;
    const double width = nodes[index].folded ? folded_width : 1;
    nodes[index].x = tree.width + width / 2;
    tree.width += width;
  }
  for (auto index = nodes.size(); index-- > 0;) {
    if (last_child[index] != 0) nodes[index].x = (nodes[index + 1].x + nodes[last_child[index]].x) / 2;
  }
}

const std::vector<Branch>& TreeBuilder::children(Timeline<RecursiveSearch>& timeline, const Branch& branch) {
  if (!children_.contains(branch.placed)) {
    // A call knows all of its branches as it returns. One pass through a modest subtree so yields every
    // level; of a vast one, only the return of the outermost call is replayed.
    const bool modest = branch.nodes <= Folding::most_nodes;
    State state = timeline.at(modest ? branch.placed : branch.removed - 2);
    timeline.run(state, branch.removed - 1 - state.step, [&](const State& now) {
      if (now.event.action == Action::fail) {
        const auto first = now.branches.begin() + static_cast<std::ptrdiff_t>(now.top().first_branch);
        children_[now.frames[now.depth - 2].placed].assign(first, now.branches.end());
      }
      return false;
    });
  }
  return children_[branch.placed];
}

void TreeBuilder::add_finished(Tree& tree, int parent, const Branch& branch,
                               Timeline<RecursiveSearch>& timeline, const Folding& folding) {
  using enum TreeNode::Status;
  const int node = add_node(tree, parent, branch, branch.solutions > 0 ? solved : failed);
  if (branch.nodes == 1) return;
  const bool open_by_default = folding.unfold_all ? tree.nodes.size() + branch.nodes <= Folding::most_nodes
                                                  : branch.nodes <= Folding::small_subtree;
  if (open_by_default == folding.toggled.contains(branch.placed)) {
    tree.nodes[node].folded = true;
    return;
  }
  for (const Branch& child : children(timeline, branch)) add_finished(tree, node, child, timeline, folding);
}

Tree TreeBuilder::build(Timeline<RecursiveSearch>& timeline, const State& state, const Folding& folding) {
  if (children_.size() > 10 * Folding::most_nodes) children_.clear();
  Tree tree{{TreeNode{}}};
  int parent = 0;
  for (std::size_t level = 0; level < state.frames.size(); ++level) {
    const Frame& frame = state.frames[level];
    const bool innermost = level + 1 == state.frames.size();
    const std::size_t end = innermost ? state.branches.size() : state.frames[level + 1].first_branch;
    for (std::size_t index = frame.first_branch; index < end; ++index) {
      add_finished(tree, parent, state.branches[index], timeline, folding);
    }
    if (frame.placed == 0) break;
    Branch branch{{frame.row, frame.column}, frame.placed};
    branch.solutions = state.counters.solutions - frame.solutions_before;
    parent = add_node(tree, parent, branch, TreeNode::Status::on_path);
    // While true is passed up, the mark climbs with it.
    if (std::cmp_less(level + (is_return(state.event.action) ? 1 : 0), state.depth)) tree.current = parent;
  }
  return tree;
}

}  // namespace queens::lesson
