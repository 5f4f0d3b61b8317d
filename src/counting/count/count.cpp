#include "queens/count.hpp"

#include "count/run.hpp"

namespace queens {

std::optional<BigCount> count(const Board& board, const CountOptions& options) {
  return counting::Run(board, options).count();
}

std::optional<CountEstimate> estimate_count(const Board& board, const CountOptions& options) {
  return counting::Run(board, options).estimate();
}

}  // namespace queens
