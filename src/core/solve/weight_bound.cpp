#include "solve/weight_bound.hpp"

#include <cmath>
#include <limits>
#include <numeric>

namespace queens {

WeightBound::WeightBound(const Cover& cover)
    : cover_(cover), log_weights_(cover.squares_on.size()), squares_(cover.squares.size(), 1) {}

Completion WeightBound::run(std::int64_t sweeps, const Deadline& deadline) {
  for (; sweeps > 0 && !deadline.passed(); --sweeps) {
    sweep();
    if (is_proof()) return {Outcome::impossible};
  }
  return {Outcome::gave_up};
}

void WeightBound::sweep() {
  constexpr double tiny = 1e-100;  // Keeps the logarithms finite and the arithmetic fast.
  for (auto line = std::ssize(log_weights_) - 1; line >= 0; --line) {
    double total = 0;
    for (const int square : cover_.squares_on[line]) total += squares_[square];
    double step = -std::log(total);
    if (line >= 2 * cover_.rows) step = std::min(step, -log_weights_[line]);
    log_weights_[line] += step;
    const double factor = std::exp(step);
    for (const int square : cover_.squares_on[line])
      squares_[square] = std::max(squares_[square] * factor, tiny);
  }
}

bool WeightBound::is_proof() const {
  double slack = -std::reduce(log_weights_.begin(), log_weights_.end());
  for (int line = 0; line < cover_.rows; ++line) {
    double heaviest = std::numeric_limits<double>::lowest();
    for (const int square : cover_.squares_on[line]) {
      const auto [row, column, rising, falling] = cover_.lines_of[square];
      heaviest = std::max(
          heaviest, log_weights_[row] + log_weights_[column] + log_weights_[rising] + log_weights_[falling]);
    }
    slack += heaviest;
  }
  // The margin is thousands of times any rounding error in these sums.
  double scale = 1;
  for (const double weight : log_weights_) scale += std::abs(weight);
  return slack < -1e-7 * scale;
}

}  // namespace queens
