// Proves that there is no room for the queens even in fractions: the linear relaxation, by weights.
//
// Give each line a weight, at most 1 for a diagonal, and each square the product of its four lines' weights.
// A solution uses every row and column and some of the diagonals, so the product of its squares is at least
// the product of all the weights. It is also at most the product of each row's heaviest square. Weights for
// which the second is smaller than the first therefore rule out every solution, however they were found.
//
// They are found by scaling each line in turn so that its squares add up to 1 (Sinkhorn's iteration). This
// sees at once what backtracking sees last, such as fewer free diagonals than there are queens to place.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/cover.hpp"
#include "solve/deadline.hpp"

namespace queens {

class WeightBound {
 public:
  /// Every row and column of the cover must have a square, and it must outlive this.
  explicit WeightBound(const Cover& cover);

  /// Says "impossible", or gives up after this many sweeps; another call then carries on.
  Completion run(std::int64_t sweeps, const Deadline& deadline);

 private:
  void sweep();
  bool is_proof() const;

  const Cover& cover_;
  std::vector<double> log_weights_;  ///< By line.
  std::vector<double> squares_;      ///< Each square's weight, which only steers the sweeps.
};

}  // namespace queens
