#include "recording/search.hpp"

#include <algorithm>
#include <set>

#include "board/geometry.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

constexpr std::size_t most_nodes = 2'000'000;

bool holds(const std::vector<Square>& queens, Square square) {
  return std::ranges::find(queens, square) != queens.end();
}

}  // namespace

std::uint64_t hash_of(Square square) {
  std::uint64_t bits =
      (static_cast<std::uint64_t>(square.row) * 64 + square.column + 1) * 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 31) * 0xBF58476D1CE4E5B9U;
  return bits ^ bits >> 29;
}

std::vector<Square> Search::queens(Index node) const {
  std::vector<Square> path(nodes[node].depth);
  for (; node != 0; node = nodes[node].parent) path[nodes[node].depth - 1] = nodes[node].square;
  return path;
}

Index Search::node_at(Index step) const {
  const auto next = std::ranges::upper_bound(moves, step, {}, &Move::step);
  return next == moves.begin() ? 0 : std::prev(next)->node;
}

void Search::show(Index step, const std::vector<Square>& squares, Index owner) {
  if (nodes.size() >= most_nodes) return;
  const Index before = moves.empty() ? 0 : moves.back().node;
  std::vector<Square> path = queens(before);
  path.erase(std::ranges::find_if(path, [&](Square queen) { return !holds(squares, queen); }), path.end());
  Index node = before;
  for (; nodes[node].depth > std::ssize(path); node = nodes[node].parent) nodes[node].removed = step;
  for (const Square square : squares) {
    if (holds(path, square)) continue;
    const bool safe = std::ranges::none_of(path, [&](Square queen) { return attack(queen, square); });
    ++nodes[node].children;
    nodes.push_back({.square = square,
                     .parent = node,
                     .placed = step,
                     .owner = owner,
                     .depth = nodes[node].depth + 1,
                     .legal = nodes[node].legal && safe,
                     .hash = nodes[node].hash + hash_of(square)});
    node = static_cast<Index>(nodes.size() - 1);
    path.push_back(square);
  }
  nodes[node].shown = true;
  if (node != before) moves.push_back({step, node});
}

Reached solutions_reached(const Search& search) {
  Reached reached;
  std::set<std::uint64_t> different;
  std::vector<Square> common;
  Index last = 0;
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    if (!search.is_solution(node) || !different.insert(node.hash).second) continue;
    const std::vector<Square> queens = search.queens(index);
    if (different.size() == 1) common = queens;
    std::erase_if(common, [&](Square queen) { return std::ranges::find(queens, queen) == queens.end(); });
    last = index;
  }
  // What happens to the board after the search, such as being freed, is not searching on.
  const Node& solved = search.nodes[last];
  const auto later = std::count_if(search.nodes.begin() + last + 1, search.nodes.end(),
                                   [&](const Node& node) { return node.owner != 0 || solved.owner == 0; });
  // Nor is it if the loops run out, but a flag makes every deeper call return at once.
  const bool goes_deeper = std::any_of(search.nodes.begin() + last + 1, search.nodes.end(),
                                       [](const Node& node) { return node.children > 0; });
  reached.searched_on =
      solved.removed != none && goes_deeper && later >= threshold::placements_of_searching_on;
  reached.count = different.size();
  reached.share_a_queen = !common.empty();
  return reached;
}

}  // namespace queens::homework
