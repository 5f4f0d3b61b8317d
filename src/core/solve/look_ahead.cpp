#include "solve/look_ahead.hpp"

#include <limits>

namespace queens {

float LookAhead::weight_of(int square) const {
  return share_[cover_.lines_of[square].row] + share_[cover_.lines_of[square].column];
}

/// Only the order of the estimates matters. The curve is fitted to CSPLib's instances, and not delicately.
float LookAhead::tree_under(int square) const {
  const auto [row, column, rising, falling] = cover_.lines_of[square];
  const float removed = load_[row] + load_[column] + load_[rising] + load_[falling] - 4 * weight_of(square);
  const float root = 1 + removed / 6;
  return 1 / (root * root * root * root);
}

int LookAhead::choose(std::span<const int> alive) {
  share_.assign(2 * cover_.rows, 0);
  for (const int square : alive) {
    ++share_[cover_.lines_of[square].row];
    ++share_[cover_.lines_of[square].column];
  }
  for (float& share : share_) share = 1 / std::max(share, 1.0F);

  load_.assign(cover_.squares_on.size(), 0);
  for (const int square : alive) {
    const auto [row, column, rising, falling] = cover_.lines_of[square];
    const float weight = weight_of(square);
    for (const int line : {row, column, rising, falling}) load_[line] += weight;
  }

  tree_.assign(2 * cover_.rows, 0);
  for (const int square : alive) {
    const float tree = tree_under(square);
    tree_[cover_.lines_of[square].row] += tree;
    tree_[cover_.lines_of[square].column] += tree;
  }
  const auto unless_closed = [](float tree) { return tree > 0 ? tree : std::numeric_limits<float>::max(); };
  const auto line = std::ranges::min_element(tree_, {}, unless_closed) - tree_.begin();

  int best = alive.front();
  float largest = 0;
  for (const int square : alive) {
    if (cover_.lines_of[square].row != line && cover_.lines_of[square].column != line) continue;
    if (const float tree = tree_under(square); tree > largest) {
      best = square;
      largest = tree;
    }
  }
  return best;
}

}  // namespace queens
