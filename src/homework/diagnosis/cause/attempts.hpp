// The squares that a search considered, also those that it turned down and never wrote to its board.
#pragma once

#include <vector>

#include "diagnosis/calls.hpp"
#include "diagnosis/order.hpp"

namespace queens::homework {

/// One turn of the search's loop. In a search that does not call itself, one queen that was written.
struct Attempt {
  Square square;    ///< It may be off the board.
  Index node = 0;   ///< The board on which it was tried.
  Index frame = 0;  ///< The call that holds the loop.
  Stretch whole;    ///< With all the search that came of it.
  Stretch testing;  ///< Until it was turned down, or the search went on.
  bool went_on = false;
};

struct Attempts {
  explicit Attempts(const Calls& calls);

  Order order;
  std::vector<Attempt> all;  ///< In order of time.
  int loop_line = 0;         ///< 0 if no loop over the squares was seen.
};

/// The call that decided about the square: the last one that only looked. `none` if the test is written out
/// in the search itself.
Index test_of(const Calls& calls, const Attempt& attempt);

}  // namespace queens::homework
